// Compiles a cart's code.
#ifndef FC8_CORE_VM_COMPILE_H
#define FC8_CORE_VM_COMPILE_H

#include "core/vm/vm.h"

#include <lparser.h>

// Makes a main chunk. It takes the scope's locals as its arguments, and, unless it
// returns early, returns a function whose upvalues are the exports. Throws a syntax error, with its
// line in the global state's `errorline`.
//
// With vm->compiles_as_version_1 it makes the functions that save states of that version are of.
Closure *compile_parse(Vm *vm, const char *code, size_t size, const ChunkScope *scope);

// Makes it the cart's: ready to run, in ROOT_CHUNK.
void compile_install(Vm *vm, Closure *chunk);

#endif

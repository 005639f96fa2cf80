// Starts a cart's code, and then calls _init, _update and _draw as PICO-8 does.
#ifndef FC8_CORE_MACHINE_MAIN_LOOP_H
#define FC8_CORE_MACHINE_MAIN_LOOP_H

#include "core/vm/builtin.h"
#include "core/vm/compile.h"

extern const ChunkScope main_loop_scope;

// Compiles the code in a fresh Lua state, or throws.
void main_loop_compile(Vm *vm, const char *code, size_t size);

// Once the globals are set: makes the compiled code the next thing that vm_run() runs.
void main_loop_begin(Vm *vm, size_t characters, size_t tokens);

// Such as _init: the chunk's local of that name, or else the global, with no metamethod.
TValue main_loop_callback(Vm *vm, const char *name);

// The loop's steps, up to a null name.
extern const Builtin main_loop_continuations[];

#endif

// Starts a cart's code, and then calls _init, _update and _draw as PICO-8 does.
#ifndef FC8_API_LOOP_H
#define FC8_API_LOOP_H

#include "vm/builtin.h"

// Compiles the code in a fresh Lua state, or throws.
void loop_compile(Vm *vm, const char *code, size_t size);

// Sets the globals, and makes the compiled code the next thing that vm_run() runs.
void loop_begin(Vm *vm, size_t characters, size_t tokens);

#endif

// Throwing and catching, and where in the cart's code a thread stands.
#ifndef FC8_CORE_VM_ERROR_H
#define FC8_CORE_VM_ERROR_H

#include "core/vm/builtin.h"

// What setjmp() returns at a catcher.
enum { THROWN_ERROR = 1, THROWN_FATAL, THROWN_HALT };

// How PICO-8's messages name the cart's code, which there follows two lines of its own.
#define ERROR_CHUNK_NAME "[string \"-- pico-8 header...\"]"
enum { ERROR_LINES_BEFORE_CART = 2 };

_Noreturn void error_rethrow(Vm *vm, int thrown);

// The line that a Lua function's frame is running.
int error_frame_line(const CallInfo *frame);

// What its caller called the frame's function, or NULL.
const char *error_frame_name(lua_State *thread, CallInfo *frame);

// The innermost frame of a Lua function, or NULL.
const CallInfo *error_lua_frame(const lua_State *thread);

#endif

// The calls of Lua functions that are under way.
#ifndef FC8_CORE_CONSOLE_INSPECT_CALLS_H
#define FC8_CORE_CONSOLE_INSPECT_CALLS_H

#include "core/console/console.h"
#include "fc8/inspect.h"

typedef struct {
    lua_State *thread;
    CallInfo *frame; // NULL where there is no such call
    int pc;          // of the instruction that it is in, or is about to run
} Call;

// Whether there is a Lua state, even one that cannot go on.
bool inspect_has_vm(const fc8_console *console);

Call inspect_call(const fc8_console *console, int number);
Call inspect_innermost_call(const fc8_console *console, lua_State *thread);

// The call of the main chunk, until it returns.
Call inspect_chunk_call(const fc8_console *console);

#endif

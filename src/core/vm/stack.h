// A thread's stack of values. Growing or shrinking it moves it, and interrupts the meter.
#ifndef FC8_CORE_VM_STACK_H
#define FC8_CORE_VM_STACK_H

#include "core/vm/vm.h"

#include <ldo.h>

enum {
    STACK_MIN_SLOTS = 26,
    STACK_MAX_SLOTS = 1 << 19,
    STACK_CHUNK_BASE = 57, // the main thread's slots for passing the chunk its API locals
};

// Makes room for `slots` values from `from` on, and returns where `from` then is.
static inline TValue *stack_reserve(lua_State *thread, TValue *from, int slots)
{
    if (slots <= thread->stack_last - from)
        return from;
    ptrdiff_t place = from - thread->stack;
    luaD_growstack(thread, (int)(from + slots - thread->top));
    return thread->stack + place;
}

#endif

// PICO-8's limit on nested calls: metamethods, the iterators of `for` loops, whatever a builtin
// calls, and coroutines. They are on its C stack, which a yield or the end of a slice unwinds, so
// only those count that a thread has made since it last went on. See cases/limits.txt.
#ifndef FC8_CORE_VM_NESTING_H
#define FC8_CORE_VM_NESTING_H

#include "core/vm/vm.h"

// Whether one more call, by the top frame, is within the limit.
bool nesting_has_room(Vm *vm);

// Counting walks the frames, so it waits until there have been enough calls to reach the limit.
static inline bool nesting_has_sure_room(Vm *vm)
{
    return --vm->nesting_room >= 0;
}

static inline void nesting_mark(const lua_State *thread, CallInfo *caller)
{
    caller->nestedin = thread->stint;
}

// The top frame is about to make a nested call. Raises an error if that is one too many.
void nesting_enter(Vm *vm);

static inline void nesting_unwind(lua_State *thread)
{
    thread->stint += 2; // it stays odd, since 0 marks no call
}

// For the running thread and its resumers, as a slice begins.
void nesting_unwind_all(Vm *vm);

#endif

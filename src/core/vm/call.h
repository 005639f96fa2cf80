// Calls and returns. They only push and pop frames: vm_run() then runs whichever frame is on top.
//
// A Lua function's frame is as in Lua 5.2. A builtin has one only if it outlasts its C call, or no
// instruction called it; the frame's function is then the builtin to call next.
#ifndef FC8_CORE_VM_CALL_H
#define FC8_CORE_VM_CALL_H

#include "core/vm/builtin.h"

// CallInfo.callstatus. Save states hold these.
enum {
    FRAME_LUA = CIST_LUA,
    FRAME_FOR_BUILTIN = 1 << 1,    // its results go to a builtin's frame
    FRAME_FOR_METAMETHOD = 1 << 2, // its result finishes the caller's instruction
    FRAME_NEGATED = 1 << 3,        // it is an __lt that stands in for __le
    FRAME_INTERRUPT = 1 << 4,      // it has no caller; `extra` is the top to restore
    FRAME_TAIL = CIST_TAIL,
    FRAME_WAS_STOPPED = 1 << 7, // a slice ended in it
    FRAME_RETURN_KINDS = FRAME_FOR_BUILTIN | FRAME_FOR_METAMETHOD | FRAME_NEGATED | FRAME_INTERRUPT,
};

// What a builtin returns when it has left a frame to go on from.
enum { BUILTIN_PENDING = -1 };

static inline const Builtin *call_builtin_of(TValue function)
{
    return value_builtin(ttislcf(&function) ? function : clCvalue(&function)->upvalue[0]);
}

// Whether a Lua function can begin at `slot` with no varargs and no more stack.
static inline bool call_fits(const lua_State *thread, const Proto *proto, const TValue *slot)
{
    return !proto->is_vararg && proto->maxstacksize < thread->stack_last - slot;
}

// A vararg function's registers begin above all of its arguments.
static inline int call_skipped(const Proto *proto, int given)
{
    return !proto->is_vararg ? 0 : given > proto->numparams ? given : proto->numparams;
}

// Puts the arguments where the function expects them, and returns its first register.
static inline TValue *call_arrange(const Proto *proto, TValue *arguments, int given)
{
    int skipped = call_skipped(proto, given);
    values_clear(arguments + given, proto->numparams - given);
    if (skipped) {
        values_copy(arguments + skipped, arguments, proto->numparams);
        values_clear(arguments, proto->numparams);
    }
    return arguments + skipped;
}

// Calls `function` with the values between it and the thread's top.
void call_begin(Vm *vm, TValue *function, int wanted, int flags);

// The same in place of the running Lua function.
void call_begin_tail(Vm *vm, TValue *function);

// Returns from the top frame.
void call_end(Vm *vm, const TValue *results, int count);

// Runs the builtin whose frame is on top.
void call_step_builtin(Vm *vm);

// Gives a running builtin a frame of `kept` slots, from which `next` will go on.
void call_keep_frame(Vm *vm, Args args, int kept, const Builtin *next);

// While the cart is stopped: calls `builtin` on top of it, and lets it go on as it was afterwards.
void call_interrupt(Vm *vm, const Builtin *builtin, const TValue *arguments, int count);

#endif

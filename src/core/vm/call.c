#include "core/vm/call.h"

#include "core/vm/instruction.h"
#include "core/vm/nesting.h"
#include "core/vm/stack.h"

#include <ldebug.h>
#include <lfunc.h>

// It is rare, and inlined it would cost every call some registers.
__attribute__((noinline)) static CallInfo *add_frame(lua_State *thread)
{
    return luaE_extendCI(thread);
}

static CallInfo *push_frame(lua_State *thread, TValue *function, int wanted, int flags)
{
    CallInfo *frame = thread->ci->next ? thread->ci->next : add_frame(thread);
    frame->func = function;
    frame->top = thread->top;
    frame->nresults = (short)wanted;
    frame->nestedin = 0;
    frame->callstatus = (lu_byte)flags;
    return thread->ci = frame;
}

// Puts an object's __call in front of it.
static TValue *make_callable(lua_State *thread, TValue *object)
{
    TValue handler = *luaT_gettmbyobj(thread, object, TM_CALL);
    if (!value_is_function(handler))
        luaG_typeerror(thread, object, "call");
    object = stack_reserve(thread, object, (int)(thread->top - object) + 1);
    values_insert(object, (int)(thread->top++ - object), handler);
    return object;
}

static inline __attribute__((always_inline)) void begin_lua(lua_State *thread, TValue *function,
                                                            int wanted, int flags)
{
    const Proto *proto = getproto(function);
    int given = (int)(thread->top - function) - 1;
    function =
        stack_reserve(thread, function, 1 + call_skipped(proto, given) + proto->maxstacksize);
    CallInfo *frame = push_frame(thread, function, wanted, flags | FRAME_LUA);
    frame->u.l.base = call_arrange(proto, function + 1, given);
    frame->u.l.savedpc = proto->ops;
    thread->top = frame->top = frame->u.l.base + proto->maxstacksize;
}

void call_begin(Vm *vm, TValue *function, int wanted, int flags)
{
    lua_State *thread = vm->thread;
    if (!value_is_function(*function))
        function = make_callable(thread, function);
    if (ttisLclosure(function))
        begin_lua(thread, function, wanted, flags);
    else
        push_frame(thread, stack_reserve(thread, function, (int)(thread->top - function)), wanted,
                   flags);
}

void call_begin_tail(Vm *vm, TValue *function)
{
    lua_State *thread = vm->thread;
    if (!value_is_function(*function))
        function = make_callable(thread, function);
    if (!ttisLclosure(function)) {
        call_begin(vm, function, LUA_MULTRET, 0); // the RETURN that follows hands its results on
        return;
    }
    CallInfo *frame = thread->ci;
    luaF_close(thread, frame->u.l.base);
    int size = (int)(thread->top - function);
    values_copy(frame->func, function, size);
    thread->top = frame->func + size;
    thread->ci = frame->previous;
    begin_lua(thread, frame->func, frame->nresults, frame->callstatus | FRAME_TAIL);
}

void call_end(Vm *vm, const TValue *results, int count)
{
    lua_State *thread = vm->thread;
    const CallInfo *frame = thread->ci;
    int wanted = frame->nresults == LUA_MULTRET ? count : frame->nresults;
    values_copy(frame->func, results, count < wanted ? count : wanted);
    values_clear(frame->func + count, wanted - count);
    thread->top = frame->func + wanted;
    thread->ci = frame->previous;
    if (frame->callstatus & FRAME_FOR_METAMETHOD)
        instruction_finish(vm, frame->func, frame->callstatus & FRAME_NEGATED);
    else if (frame->callstatus & FRAME_INTERRUPT)
        thread->top = thread->stack + frame->extra;
}

void call_step_builtin(Vm *vm)
{
    lua_State *thread = vm->thread;
    CallInfo *frame = thread->ci;
    const Builtin *builtin = call_builtin_of(*frame->func);
    stack_reserve(thread, thread->top, 0);
    vm_charge(vm, builtin->cycles);
    Args args = args_of(frame->func + 1, (int)(thread->top - frame->func) - 1);
    int count = builtin->call(vm->machine, args);
    if (count != BUILTIN_PENDING)
        call_end(vm, frame->func, count);
}

void call_keep_frame(Vm *vm, Args args, int kept, const Builtin *next)
{
    lua_State *thread = vm->thread;
    thread->top = args.at + kept;
    if (isLua(thread->ci))
        push_frame(thread, args.at - 1, instruction_wanted_results(thread->ci), 0);
    thread->ci->top = thread->top;
    thread->ci->nestedin = 0;
    args.at[-1] = value_of_builtin(next);
}

void call_interrupt(Vm *vm, const Builtin *builtin, const TValue *arguments, int count)
{
    lua_State *thread = vm->thread;
    ptrdiff_t top = thread->top - thread->stack;
    TValue *function = thread->ci->top > thread->top ? thread->ci->top : thread->top;
    function = stack_reserve(thread, function, 1 + count);
    function[0] = value_of_builtin(builtin);
    for (int index = 0; index < count; index++)
        function[1 + index] = arguments[index];
    thread->top = function + 1 + count;
    push_frame(thread, function, 0, FRAME_INTERRUPT)->extra = top;
}

// The RETURN that follows a builtin's tail call would never run.
void vm_enter_as_lua(Vm *vm)
{
    enum { RETURN_CYCLES = 2 };
    const CallInfo *frame = vm->thread->ci;
    if (!frame->callstatus)
        frame = frame->previous;
    if (isLua(frame) && instruction_is_tail_call(frame))
        vm_charge(vm, -RETURN_CYCLES);
}

void vm_reserve(Vm *vm, Args *args, int slots)
{
    vm->thread->top = args->at + args->count;
    args->at = stack_reserve(vm->thread, args->at, slots);
    vm_strain(vm, (size_t)slots);
}

int give_nothing(Machine *machine, Args args)
{
    (void)machine;
    (void)args;
    return 0;
}

int vm_go_on(Vm *vm, Args args, int kept, const Builtin *next)
{
    call_keep_frame(vm, args, kept, next);
    return BUILTIN_PENDING;
}

int vm_suspend(Vm *vm, Args args, int kept, const Builtin *next)
{
    call_keep_frame(vm, args, kept, next);
    vm->stop = VM_SUSPENDED;
    return BUILTIN_PENDING;
}

static int call_for_builtin(Vm *vm, TValue *function, int count)
{
    vm->thread->top = function + 1 + count;
    call_begin(vm, function, LUA_MULTRET, FRAME_FOR_BUILTIN);
    return BUILTIN_PENDING;
}

int vm_call_then(Vm *vm, Args args, int kept, int count, const Builtin *next)
{
    call_keep_frame(vm, args, kept, next);
    return call_for_builtin(vm, args.at + kept, count);
}

int vm_call_nested_then(Vm *vm, Args args, int kept, int count, const Builtin *next)
{
    call_keep_frame(vm, args, kept, next);
    nesting_enter(vm);
    return call_for_builtin(vm, args.at + kept, count);
}

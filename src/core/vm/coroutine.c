#include "core/vm/coroutine.h"

#include "core/vm/call.h"
#include "core/vm/nesting.h"
#include "core/vm/stack.h"

#include <ldebug.h>

static void push_values(lua_State *thread, const TValue *values, int count)
{
    stack_reserve(thread, thread->top, count);
    for (int index = 0; index < count; index++)
        *thread->top++ = values[index];
}

TValue coroutine_new(Vm *vm, TValue function)
{
    lua_State *thread = vm->thread;
    TValue *top = thread->top;
    // lua_newthread() pushes what it makes, so lend it the last spare slot.
    thread->top = thread->stack + thread->stacksize - 1;
    lua_State *coroutine = lua_newthread(thread);
    thread->top = top;
    coroutine->status = THREAD_FRESH;
    coroutine->nny = 0;
    *coroutine->top++ = function;
    return value_of_object(coroutine);
}

int coroutine_resume(Vm *vm, Args args, const Builtin *next)
{
    lua_State *coroutine = thvalue(args.at);
    call_keep_frame(vm, args, 1, next);
    push_values(coroutine, args.at + 1, args.count - 1);
    bool is_fresh = coroutine->status == THREAD_FRESH;
    coroutine->status = THREAD_ACTIVE;
    coroutine->resumer = vm->thread;
    nesting_unwind(coroutine);
    vm->thread = coroutine;
    if (is_fresh)
        call_begin(vm, coroutine->stack + 1, LUA_MULTRET, FRAME_FOR_BUILTIN);
    return BUILTIN_PENDING;
}

static void leave(Vm *vm, ThreadStatus status, bool succeeded, const TValue *values, int count)
{
    lua_State *coroutine = vm->thread;
    vm->thread = coroutine->resumer;
    coroutine->resumer = NULL;
    coroutine->status = status;
    TValue outcome = value_of_bool(succeeded);
    push_values(vm->thread, &outcome, 1);
    push_values(vm->thread, values, count);
}

int coroutine_yield(Vm *vm, Args args, const Builtin *next)
{
    if (vm->thread->nny)
        vm_error_plain(vm, "attempt to yield across a C-call boundary");
    call_keep_frame(vm, args, 0, next);
    if (vm->thread->resumer)
        leave(vm, THREAD_YIELDED, true, args.at, args.count);
    else
        vm->stop = VM_YIELDED;
    return BUILTIN_PENDING;
}

void coroutine_return(Vm *vm)
{
    lua_State *coroutine = vm->thread;
    int count = (int)(coroutine->top - coroutine->stack) - 1;
    coroutine->top = coroutine->stack + 1;
    leave(vm, THREAD_DEAD, true, coroutine->top, count);
}

// The frames stay, for trace().
void coroutine_fail(Vm *vm)
{
    lua_State *coroutine = vm->thread;
    coroutine->nny = 0;
    coroutine->top = coroutine->ci->top;
    leave(vm, THREAD_DEAD, false, &vm->error, 1);
}

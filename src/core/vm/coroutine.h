// Coroutines. Switching between them only changes which thread the VM runs.
#ifndef FC8_CORE_VM_COROUTINE_H
#define FC8_CORE_VM_COROUTINE_H

#include "core/vm/builtin.h"

// lua_State.status. Save states hold these.
typedef enum {
    THREAD_ACTIVE, // running, or waiting for a coroutine that it resumed
    THREAD_FRESH,
    THREAD_YIELDED,
    THREAD_DEAD,
} ThreadStatus;

enum { COROUTINE_MAX_DEPTH = 199 };

TValue coroutine_new(Vm *vm, TValue function);

// Resumes args.at[0], which must be fresh or yielded, with the other arguments. `next` gets the
// coroutine, true or false, and then its values or its error.
int coroutine_resume(Vm *vm, Args args, const Builtin *next);

// `next` gets the values of the next resume. The main thread stops the cart instead.
int coroutine_yield(Vm *vm, Args args, const Builtin *next);

// The running coroutine has returned what is on its stack, or has failed with vm->error.
void coroutine_return(Vm *vm);
void coroutine_fail(Vm *vm);

#endif

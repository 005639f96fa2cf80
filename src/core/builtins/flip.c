// flip(), t(), and the undocumented parts from which carts build main loops of their own.
#include "core/builtins/flip.h"

#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

enum { FLIP_CYCLES = 2, AFTER_FLIP_CYCLES = 2 };

// The places of the continuations in flip_continuations.
enum { FLIP_NOW, FLIP_DONE, BARE_FLIP_DONE };

int flip_then(Machine *machine, Args args, int kept, const Builtin *next)
{
    args.at[kept] = value_of_builtin(&flip_continuations[FLIP_NOW]);
    vm_charge(&machine->vm, BEFORE_FLIP_CYCLES);
    return vm_call_then(&machine->vm, args, kept, 0, next);
}

static int flip_now(Machine *machine, Args args)
{
    scheduler_flip(&machine->scheduler, &machine->vm);
    return vm_suspend(&machine->vm, args, 0, &flip_continuations[FLIP_DONE]);
}

// The slice may run out on the way, and the flip then comes a frame later.
int api_flip(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    return vm_go_on(&machine->vm, args, 0, &flip_continuations[FLIP_NOW]);
}

int api_bare_flip(Machine *machine, Args args)
{
    scheduler_flip(&machine->scheduler, &machine->vm);
    return vm_suspend(&machine->vm, args, 0, &flip_continuations[BARE_FLIP_DONE]);
}

int api_time(Machine *machine, Args args)
{
    return give_number(args, vm_seconds(&machine->vm));
}

int api_holdframe(Machine *machine, Args args)
{
    (void)args;
    machine->scheduler.is_held = true;
    return 0;
}

int api_set_fps(Machine *machine, Args args)
{
    scheduler_set_rate(&machine->scheduler, arg_int(args, 0));
    return 0;
}

int api_update_buttons(Machine *machine, Args args)
{
    machine_update_buttons(machine, arg_int(args, 0));
    return 0;
}

int api_mark_cpu(Machine *machine, Args args)
{
    Scheduler *scheduler = &machine->scheduler;
    if (arg_int(args, 0) == 0)
        scheduler->update_mark = scheduler_cycles(scheduler, &machine->vm);
    else if (arg_int(args, 0) == 2)
        scheduler->end_mark = scheduler_cycles(scheduler, &machine->vm);
    return 0;
}

int api_update_framerate(Machine *machine, Args args)
{
    (void)args;
    scheduler_adapt_rate(&machine->scheduler);
    return 0;
}

int api_set_mainloop_exists(Machine *machine, Args args)
{
    int kind = arg_int(args, 0);
    machine->scheduler.loop = kind == LOOP_BUILT_IN ? LOOP_BUILT_IN : kind ? LOOP_OWN : LOOP_NONE;
    return 0;
}

const Builtin flip_continuations[] = {
    [FLIP_NOW] = {"flip:now", flip_now, FLIP_CYCLES},
    [FLIP_DONE] = {"flip:done", give_nothing, AFTER_FLIP_CYCLES},
    [BARE_FLIP_DONE] = {"__flip:done", give_nothing, 0},
    {0},
};

// flip(), t(), and the undocumented parts from which carts build main loops of their own.
#include "api/flip.h"

#include "api/machine.h"

// In PICO-8, flip() is a Lua function that first looks for chosen menu items.
enum { BEFORE_FLIP_CYCLES = 60, FLIP_CYCLES = 2, AFTER_FLIP_CYCLES = 2 };

// The places of the continuations in flip_builtins.
enum { FLIP_NOW, FLIP_DONE, BARE_FLIP_DONE };
extern const Builtin flip_builtins[];

void flip_update_buttons(Machine *machine, int ticks)
{
    machine->frame.time += (uint32_t)ticks;
    input_update_buttons(&machine->input, &machine->ram, machine->frame.target_rate);
    machine->events |= FC8_EVENT_BUTTONS;
}

int flip_then(Machine *machine, Args args, int kept, const Builtin *next)
{
    args.at[kept] = value_of_builtin(&flip_builtins[FLIP_NOW]);
    vm_charge(&machine->vm, BEFORE_FLIP_CYCLES);
    return vm_call_then(&machine->vm, args, kept, 0, next);
}

static int flip_now(Machine *machine, Args args)
{
    frame_flip(&machine->frame, &machine->vm);
    return vm_suspend(&machine->vm, args, 0, &flip_builtins[FLIP_DONE]);
}

// The slice may run out on the way, and the flip then comes a frame later.
static int api_flip(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    return vm_go_on(&machine->vm, args, 0, &flip_builtins[FLIP_NOW]);
}

static int api_bare_flip(Machine *machine, Args args)
{
    frame_flip(&machine->frame, &machine->vm);
    return vm_suspend(&machine->vm, args, 0, &flip_builtins[BARE_FLIP_DONE]);
}

static int api_time(Machine *machine, Args args)
{
    return give_number(args, (Fixed)((uint64_t)machine->frame.time * FIXED_ONE / FC8_TICK_RATE));
}

static int api_holdframe(Machine *machine, Args args)
{
    (void)args;
    machine->frame.is_held = true;
    return 0;
}

static int api_set_fps(Machine *machine, Args args)
{
    frame_set_rate(&machine->frame, arg_int(args, 0));
    return 0;
}

static int api_update_buttons(Machine *machine, Args args)
{
    flip_update_buttons(machine, arg_int(args, 0));
    return 0;
}

static int api_mark_cpu(Machine *machine, Args args)
{
    Frame *frame = &machine->frame;
    if (arg_int(args, 0) == 0)
        frame->update_mark = frame_cycles(frame, &machine->vm);
    else if (arg_int(args, 0) == 2)
        frame->end_mark = frame_cycles(frame, &machine->vm);
    return 0;
}

static int api_update_framerate(Machine *machine, Args args)
{
    (void)args;
    frame_adapt_rate(&machine->frame);
    return 0;
}

static int api_set_mainloop_exists(Machine *machine, Args args)
{
    int kind = arg_int(args, 0);
    machine->frame.loop = kind == LOOP_BUILT_IN ? LOOP_BUILT_IN : kind ? LOOP_OWN : LOOP_NONE;
    return 0;
}

const Builtin flip_builtins[] = {
    [FLIP_NOW] = {"flip:now", flip_now, FLIP_CYCLES},
    [FLIP_DONE] = {"flip:done", give_nothing, AFTER_FLIP_CYCLES},
    [BARE_FLIP_DONE] = {"__flip:done", give_nothing, 0},
    {"flip", api_flip, BEFORE_FLIP_CYCLES},
    {"__flip", api_bare_flip, 0},
    {"t", api_time, 0},
    {"time", api_time, 0},
    {"holdframe", api_holdframe, 0},
    {"_startframe", api_holdframe, 0},
    {"_set_fps", api_set_fps, 0},
    {"_update_buttons", api_update_buttons, 0},
    {"_mark_cpu", api_mark_cpu, 0},
    {"_update_framerate", api_update_framerate, 0},
    {"_set_mainloop_exists", api_set_mainloop_exists, 0},
    {0},
};

// What the bindings that draw have in common.
#ifndef FC8_CORE_BUILTINS_DRAWING_H
#define FC8_CORE_BUILTINS_DRAWING_H

#include "core/builtins/arguments.h"
#include "core/machine/machine.h"

static inline Point arg_point(Args args, int index)
{
    return (Point){arg_int(args, index), arg_int(args, index + 1)};
}

// A pair of arguments as a place on the screen.
static inline Point arg_place(const Machine *machine, Args args, int index)
{
    return gfx_place(&machine->ram, arg_point(args, index));
}

// A colour that is given, even as nil, becomes the pen.
static inline void take_colour(Machine *machine, Args args, int index)
{
    if (index < args.count)
        gfx_set_colour(&machine->ram, arg_number(args, index));
}

// Whether there are `count` numbers, and the colour that may follow them is one too.
static inline bool has_numbers_and_colour(Args args, int count)
{
    return has_numbers(args, count) && (args.count == count || value_is_number(args.at[count]));
}

// take_colour(), once has_numbers_and_colour() holds.
static inline void take_checked_colour(Machine *machine, Args args, int index)
{
    if (index < args.count)
        gfx_set_colour(&machine->ram, value_number(args.at[index]));
}

// Returns no results.
static inline int charge_work(Machine *machine, Work work)
{
    vm_charge_system(&machine->vm, work * WORK_CYCLES);
    return 0;
}

// After a write that may have reached the page registers. `before` was Ram.page_moves.
static inline void charge_page_moves(Machine *machine, unsigned before)
{
    charge_work(machine, (Work)(machine->ram.page_moves - before) * WORK_TO_MOVE_PAGE);
}

#endif

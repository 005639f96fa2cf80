// btn() and btnp().
#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

typedef enum { HELD, PRESSED } ButtonState;

static inline unsigned buttons_of(const Machine *machine, int player, ButtonState state)
{
    return state == PRESSED ? machine->input.pads[player].pressed
                            : input_held(&machine->input, &machine->ram, player);
}

static inline int give_buttons(Machine *machine, Args args, ButtonState state)
{
    if (args.count == 0)
        return give_int(args, (int)(buttons_of(machine, 0, state) | buttons_of(machine, 1, state)
                                                                        << INPUT_BUTTONS));
    vm_charge_system(&machine->vm, 8);
    int button = arg_int(args, 0);
    int player = arg_int(args, 1);
    if (player < 0 || player >= FC8_PLAYERS)
        return give_bool(args, false);
    button = button < 0 ? 0 : button;
    button = button < INPUT_BUTTONS ? button : INPUT_BUTTONS - 1;
    return give_bool(args, buttons_of(machine, player, state) >> button & 1);
}

int api_btn(Machine *machine, Args args)
{
    return give_buttons(machine, args, HELD);
}

int api_btnp(Machine *machine, Args args)
{
    return give_buttons(machine, args, PRESSED);
}

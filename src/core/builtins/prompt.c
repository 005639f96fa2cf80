// The commands of PICO-8's prompt. A running cart can call them, and there they do nothing.
#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

int api_login(Machine *machine, Args args)
{
    (void)machine;
    return give(args, value_nil());
}

// Nobody is logged in, so there are no scores.
int api_scoresub(Machine *machine, Args args)
{
    (void)machine;
    set_result(args, 0, value_nil());
    set_result(args, 1, value_of_int(0));
    return 2;
}

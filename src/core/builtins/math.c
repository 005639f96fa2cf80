// The mathematical, bitwise and random functions.
#include "core/builtins/builtins.h"
#include "core/machine/machine.h"
#include "core/vm/random.h"

static inline int give_cheaply(Machine *machine, Args args, Fixed result)
{
    vm_charge(&machine->vm, -vm_refund(&machine->vm, args.count));
    return give_number(args, result);
}

int api_flr(Machine *machine, Args args)
{
    return give_cheaply(machine, args, fixed_floor(arg_number(args, 0)));
}

int api_ceil(Machine *machine, Args args)
{
    return give_cheaply(machine, args, fixed_ceiling(arg_number(args, 0)));
}

int api_bnot(Machine *machine, Args args)
{
    return give_cheaply(machine, args, ~arg_number(args, 0));
}

int api_band(Machine *machine, Args args)
{
    return give_cheaply(machine, args, arg_number(args, 0) & arg_number(args, 1));
}

int api_bor(Machine *machine, Args args)
{
    return give_cheaply(machine, args, arg_number(args, 0) | arg_number(args, 1));
}

int api_bxor(Machine *machine, Args args)
{
    return give_cheaply(machine, args, arg_number(args, 0) ^ arg_number(args, 1));
}

int api_shl(Machine *machine, Args args)
{
    return give_cheaply(machine, args, fixed_shl(arg_number(args, 0), arg_number(args, 1)));
}

int api_shr(Machine *machine, Args args)
{
    return give_cheaply(machine, args, fixed_shr(arg_number(args, 0), arg_number(args, 1)));
}

int api_lshr(Machine *machine, Args args)
{
    return give_cheaply(machine, args, fixed_lshr(arg_number(args, 0), arg_number(args, 1)));
}

int api_rotl(Machine *machine, Args args)
{
    return give_cheaply(machine, args, fixed_rotl(arg_number(args, 0), arg_number(args, 1)));
}

int api_rotr(Machine *machine, Args args)
{
    return give_cheaply(machine, args, fixed_rotr(arg_number(args, 0), arg_number(args, 1)));
}

int api_abs(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args, fixed_abs(arg_number(args, 0)));
}

int api_sgn(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args, fixed_sign(arg_number(args, 0)));
}

int api_min(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args, fixed_min(arg_number(args, 0), arg_number(args, 1)));
}

int api_max(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args, fixed_max(arg_number(args, 0), arg_number(args, 1)));
}

int api_mid(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args,
                       fixed_mid(arg_number(args, 0), arg_number(args, 1), arg_number(args, 2)));
}

int api_sin(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args, fixed_sin(arg_number(args, 0)));
}

int api_cos(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args, fixed_cos(arg_number(args, 0)));
}

int api_atan2(Machine *machine, Args args)
{
    (void)machine;
    return give_number(args, fixed_atan2(arg_number(args, 0), arg_number(args, 1)));
}

int api_sqrt(Machine *machine, Args args)
{
    Fixed number = arg_number(args, 0);
    vm_charge_system(&machine->vm, fixed_sqrt_cycles(number));
    return give_number(args, fixed_sqrt(number));
}

// The length is the raw one of the first argument, but the element is read from the last, with
// __index: see tables/rnd-picks-from-its-last-argument.
static int pick_element(Machine *machine, Args args)
{
    TValue list = args.at[args.count - 1];
    int length = table_length(value_table(args.at[0]));
    int index = length > 0 ? (int)random_pick(&machine->ram, (uint32_t)length) + 1 : 1;
    TValue element =
        value_is_table(list) ? table_get_int(value_table(list), (int16_t)index) : value_nil();
    if (value_is_nil(element))
        element = vm_index_now(&machine->vm, &args, list, value_of_int(index));
    vm_charge_system(&machine->vm, RANDOM_CYCLES);
    return give(args, element);
}

int api_rnd(Machine *machine, Args args)
{
    if (value_is_table(arg_value(args, 0)))
        return pick_element(machine, args);
    vm_charge_system(&machine->vm, RANDOM_CYCLES);
    Fixed limit = args.count > 0 ? arg_number(args, 0) : FIXED_ONE;
    return give_number(args, random_below(&machine->ram, limit));
}

int api_srand(Machine *machine, Args args)
{
    vm_charge_system(&machine->vm, 16);
    random_seed(&machine->ram, arg_number(args, 0));
    return give_int(args, 0);
}

// select(), pack() and unpack().
#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

enum { VALUE_CYCLES = 4, LEAST_PACK_CYCLES = 2 };

static int checked_int(Vm *vm, Args args, int index)
{
    Fixed number = 0;
    if (!value_to_number(arg_value(args, index), &number))
        arg_checked(vm, args, index, LUA_TNUMBER);
    return number >> FIXED_SHIFT;
}

int api_select(Machine *machine, Args args)
{
    TValue selector = arg_value(args, 0);
    if (value_is_string(selector) && value_text(selector)[0] == '#')
        return give_int(args, args.count - 1);
    int first = checked_int(&machine->vm, args, 0);
    first = first < 0 ? args.count + first : first < args.count ? first : args.count;
    if (first < 1)
        vm_argument_error(&machine->vm, args, "index out of range");
    for (int index = first; index < args.count; index++)
        set_result(args, index - first, args.at[index]);
    return args.count - first;
}

int api_pack(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    vm_charge_system(vm, args.count ? VALUE_CYCLES * args.count : LEAST_PACK_CYCLES);
    Table *table = vm_table(vm, args.count, 1);
    vm_table_set(vm, table, vm_c_string(vm, "n"), value_of_int(args.count));
    for (int index = 0; index < args.count; index++)
        vm_table_set_int(vm, table, index + 1, args.at[index]);
    return give(args, value_of_table(table));
}

int api_unpack(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    TValue list = arg_checked(vm, args, 0, LUA_TTABLE);
    int first = value_is_nil(arg_value(args, 1)) ? 1 : checked_int(vm, args, 1);
    int last = value_is_nil(arg_value(args, 2)) ? vm_length_now(vm, &args, list)
                                                : checked_int(vm, args, 2);
    int count = last - first + 1;
    if (count < 1)
        return 0;
    vm_charge_system(vm, VALUE_CYCLES * count);
    vm_reserve(vm, &args, count);
    for (int index = 0; index < count; index++)
        set_result(args, index, table_get_int(value_table(list), first + index));
    return count;
}

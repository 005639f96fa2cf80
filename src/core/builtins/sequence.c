// add(), del(), deli() and count(). They observe __len and __eq, but not __index or __newindex.
#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

enum { ITEM_CYCLES = 2 };

static int length_of(Vm *vm, Args *args)
{
    Table *table = value_table(args->at[0]);
    if (!table->metatable)
        return (int16_t)table_length(table);
    return vm_length_now(vm, args, args->at[0]);
}

// For a table that is the first argument: whether an item equals the second.
static bool matches(Vm *vm, Args *args, int index)
{
    TValue item = table_get_int(value_table(args->at[0]), index);
    TValue sought = args->at[1];
    if (item.bits == sought.bits || !iscollectable(&item) || rttype(&item) != rttype(&sought))
        return item.bits == sought.bits;
    return vm_equal_now(vm, args, item, sought);
}

static void charge_items(Vm *vm, int count)
{
    vm_charge_system(vm, ITEM_CYCLES * (count > 1 ? count : 1));
}

static TValue remove_item(Vm *vm, Table *table, int index, int length)
{
    TValue item = table_get_int(table, index);
    for (; index < length; index++)
        vm_table_set_int(vm, table, index, table_get_int(table, index + 1));
    vm_table_set_int(vm, table, length, value_nil());
    return item;
}

int api_add(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    if (args.count < 1 || !value_is_table(args.at[0]))
        return 0;
    int end = length_of(vm, &args) + 1;
    if (args.count < 2)
        return 0;
    Table *table = value_table(args.at[0]);
    if (args.count > 2) {
        bool is_placed = !value_is_nil(args.at[2]);
        int place = is_placed ? arg_int(args, 2) : end;
        if (is_placed && (place < 1 || place > end))
            vm_argument_error(vm, args, "position out of bounds");
        charge_items(vm, end - place);
        for (; end > place; end--)
            vm_table_set_int(vm, table, end, table_get_int(table, end - 1));
    }
    vm_table_set_int(vm, table, end, args.at[1]);
    return give(args, args.at[1]);
}

int api_del(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    if (args.count < 2 || !value_is_table(args.at[0]))
        return 0;
    int length = length_of(vm, &args);
    charge_items(vm, length);
    for (int index = 1; index <= length; index++)
        if (matches(vm, &args, index))
            return give(args, remove_item(vm, value_table(args.at[0]), index, length));
    return 0;
}

int api_deli(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    if (!value_is_table(arg_value(args, 0)))
        return 0;
    int length = length_of(vm, &args);
    int index = args.count > 1 ? arg_int(args, 1) : length;
    if (index < 1 || index > length)
        return 0;
    charge_items(vm, length - index);
    return give(args, remove_item(vm, value_table(args.at[0]), index, length));
}

int api_count(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    if (!value_is_table(arg_value(args, 0)))
        return 0;
    int length = length_of(vm, &args);
    charge_items(vm, args.count > 1 ? length : 1);
    if (args.count == 1)
        return give_int(args, length);
    int count = 0;
    for (int index = 1; index <= length; index++)
        count += matches(vm, &args, index);
    return give_int(args, count);
}

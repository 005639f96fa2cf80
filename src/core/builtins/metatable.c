// setmetatable(), getmetatable(), and the raw functions that go round a metatable.
#include "core/builtins/builtins.h"
#include "core/machine/machine.h"
#include "core/vm/table_strain.h"

static TValue any_value(Vm *vm, Args args, int index)
{
    if (index >= args.count)
        vm_argument_error(vm, args, "value expected");
    return args.at[index];
}

static TValue protection_of(Vm *vm, TValue object)
{
    return vm_metafield(vm, object, "__metatable");
}

int api_setmetatable(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    TValue object = arg_checked(vm, args, 0, LUA_TTABLE);
    if (args.count < 2 || !(value_is_nil(args.at[1]) || value_is_table(args.at[1])))
        vm_argument_error(vm, args, "nil or table expected");
    if (!value_is_nil(protection_of(vm, object)))
        vm_error(vm, "cannot change a protected metatable");
    Table *metatable = value_is_table(args.at[1]) ? value_table(args.at[1]) : NULL;
    vm_set_metatable(vm, value_table(object), metatable);
    if (fasttm(vm->thread, metatable, TM_MODE))
        vm->heap.has_weak_tables = true;
    return give(args, object);
}

int api_getmetatable(Machine *machine, Args args)
{
    TValue object = any_value(&machine->vm, args, 0);
    if (!value_is_table(object) || !value_table(object)->metatable)
        return give(args, value_nil());
    TValue stand_in = protection_of(&machine->vm, object);
    return give(args,
                value_is_nil(stand_in) ? value_of_table(value_table(object)->metatable) : stand_in);
}

int api_rawget(Machine *machine, Args args)
{
    Table *table = value_table(arg_checked(&machine->vm, args, 0, LUA_TTABLE));
    table_strain_search(&machine->vm, table, arg_value(args, 1));
    return give(args, table_get(table, any_value(&machine->vm, args, 1)));
}

int api_rawset(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    TValue object = arg_checked(vm, args, 0, LUA_TTABLE);
    TValue value = any_value(vm, args, 2);
    if (value_is_nil(args.at[1]))
        vm_error_plain(vm, "table index is nil");
    table_strain_search(vm, value_table(object), args.at[1]);
    vm_table_set(vm, value_table(object), args.at[1], value);
    return give(args, object);
}

int api_rawlen(Machine *machine, Args args)
{
    TValue object = arg_value(args, 0);
    if (value_is_string(object))
        return give_int(args, (int)value_text_size(object));
    if (!value_is_table(object))
        vm_argument_error(&machine->vm, args, "table or string expected");
    return give_int(args, table_length(value_table(object)));
}

int api_rawequal(Machine *machine, Args args)
{
    TValue second = any_value(&machine->vm, args, 1);
    if (value_is_string(second))
        vm_strain(&machine->vm, value_text_size(second) / sizeof(uint64_t));
    return give_bool(args, value_equals(args.at[0], second));
}

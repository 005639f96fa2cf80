#include "core/vm/access.h"

#include "core/vm/table_strain.h"

#include <ldebug.h>

enum { MAX_CHAIN = 100 };

static Access answer(TValue value)
{
    return (Access){value, value_nil()};
}

static TValue handler_of(Vm *vm, const Table *table, TMS event)
{
    const TValue *handler = fasttm(vm->thread, table->metatable, event);
    return handler ? *handler : value_nil();
}

// s[i] is sub(s, i, i), or nil beyond either end.
static TValue character_at(Vm *vm, TValue string, TValue key)
{
    int size = (int)value_text_size(string);
    int index = value_coerced(key) >> FIXED_SHIFT;
    if (index < 0)
        index += size + 1;
    if (index < 1 || index > size)
        return value_nil();
    return vm_string(vm, value_text(string) + index - 1, 1);
}

Access access_get(Vm *vm, const TValue *object, TValue key)
{
    TValue next;
    for (int links = 0; links < MAX_CHAIN; links++, object = &next) {
        if (value_is_string(*object))
            return answer(character_at(vm, *object, key));
        if (!value_is_table(*object))
            luaG_typeerror(vm->thread, object, "index");
        table_strain_search(vm, value_table(*object), key);
        TValue value = table_get(value_table(*object), key);
        if (!value_is_nil(value))
            return answer(value);
        TValue handler = handler_of(vm, value_table(*object), TM_INDEX);
        if (value_is_nil(handler))
            return answer(value);
        if (value_is_function(handler))
            return (Access){*object, handler};
        next = handler;
    }
    vm_error_plain(vm, "loop in gettable");
}

Access access_set(Vm *vm, const TValue *object, TValue key, TValue value)
{
    TValue next;
    for (int links = 0; links < MAX_CHAIN; links++, object = &next) {
        if (!value_is_table(*object))
            luaG_typeerror(vm->thread, object, "index");
        Table *table = value_table(*object);
        table_strain_search(vm, table, key);
        TValue handler = handler_of(vm, table, TM_NEWINDEX);
        if (value_is_nil(handler) || !value_is_nil(table_get(table, key))) {
            vm_table_set(vm, table, key, value);
            return answer(value_nil());
        }
        if (value_is_function(handler))
            return (Access){*object, handler};
        next = handler;
    }
    vm_error_plain(vm, "loop in settable");
}

Access access_length(Vm *vm, const TValue *object)
{
    if (value_is_string(*object))
        return answer(value_of_int((int)value_text_size(*object)));
    if (!value_is_table(*object))
        luaG_typeerror(vm->thread, object, "get length of");
    TValue handler = handler_of(vm, value_table(*object), TM_LEN);
    if (!value_is_nil(handler))
        return (Access){*object, handler};
    return answer(value_of_int(table_length(value_table(*object))));
}

// __eq counts only between two tables that have the same one.
Access access_equal(Vm *vm, TValue a, TValue b)
{
    if (a.bits != b.bits && value_is_table(a) && value_is_table(b)) {
        TValue handler = handler_of(vm, value_table(a), TM_EQ);
        if (!value_is_nil(handler) && value_equals(handler, handler_of(vm, value_table(b), TM_EQ)))
            return (Access){a, handler};
    }
    if (value_is_string(a))
        vm_strain(vm, value_text_size(a) / sizeof(uint64_t));
    return answer(value_of_bool(value_equals(a, b)));
}

// Errors push their message, so the top must lie above the builtin's slots.
static void protect_slots(Vm *vm, const Args *args)
{
    vm->thread->top = args->at + args->count;
}

static TValue finish_now(Vm *vm, Args *args, Access access, TValue second, TValue third, int count)
{
    if (value_is_nil(access.handler))
        return access.value;
    return vm_call_now(vm, args, access.handler, (TValue[]){access.value, second, third}, count);
}

TValue vm_index_now(Vm *vm, Args *args, TValue object, TValue key)
{
    protect_slots(vm, args);
    return finish_now(vm, args, access_get(vm, &object, key), key, value_nil(), 2);
}

void vm_assign_now(Vm *vm, Args *args, TValue object, TValue key, TValue value)
{
    protect_slots(vm, args);
    finish_now(vm, args, access_set(vm, &object, key, value), key, value, 3);
}

int vm_length_now(Vm *vm, Args *args, TValue object)
{
    protect_slots(vm, args);
    TValue answer = finish_now(vm, args, access_length(vm, &object), object, value_nil(), 2);
    Fixed length = 0;
    if (!value_to_number(answer, &length))
        vm_error(vm, "object length is not a number");
    return length >> FIXED_SHIFT;
}

bool vm_equal_now(Vm *vm, Args *args, TValue a, TValue b)
{
    return value_is_true(finish_now(vm, args, access_equal(vm, a, b), b, value_nil(), 2));
}

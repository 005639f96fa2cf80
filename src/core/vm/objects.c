#include "core/vm/objects.h"

#include "core/vm/table_strain.h"

#include <lstring.h>
#include <string.h>

TValue vm_string(Vm *vm, const char *bytes, size_t size)
{
    if (size != 1)
        return value_of_object(luaS_newlstr(vm->thread, size ? bytes : "", size));
    TValue *known = &vm->recent.characters[(uint8_t)*bytes];
    if (value_is_nil(*known))
        *known = value_of_object(luaS_newlstr(vm->thread, bytes, 1));
    return *known;
}

TValue vm_c_string(Vm *vm, const char *text)
{
    return vm_string(vm, text, strlen(text));
}

TValue vm_name(Vm *vm, const char *literal)
{
    enum { NAMES = sizeof vm->recent.names / sizeof *vm->recent.names };
    struct RecentName *name = &vm->recent.names[(uint32_t)(uintptr_t)literal % NAMES];
    if (name->literal != literal)
        *name = (struct RecentName){literal, vm_c_string(vm, literal)};
    return name->string;
}

char *vm_scratch(Vm *vm, size_t size)
{
    if (size >= vm->scratch_size) {
        vm->scratch = luaM_realloc_(vm->thread, vm->scratch, vm->scratch_size, 2 * size + 1, 0);
        vm->scratch_size = 2 * size + 1;
    }
    return vm->scratch;
}

Table *vm_table(Vm *vm, int array_size, int hash_size)
{
    return luaH_newsized(vm->thread, array_size, hash_size);
}

void vm_table_set(Vm *vm, Table *table, TValue key, TValue value)
{
    *luaH_set(vm->thread, table, &key) = value;
    invalidateTMcache(table);
}

bool vm_table_next(Vm *vm, Table *table, TValue entry[2])
{
    if (ttislngstring(entry))
        table_strain_search(vm, table, *entry);
    return luaH_next(vm->thread, table, entry);
}

TValue vm_global(Vm *vm, const char *name)
{
    return table_get(vm->globals, vm_c_string(vm, name));
}

void vm_set_global(Vm *vm, const char *name, TValue value)
{
    vm_table_set(vm, vm->globals, vm_c_string(vm, name), value);
}

TValue vm_metafield(Vm *vm, TValue value, const char *literal)
{
    if (!value_is_table(value) || !value_table(value)->metatable)
        return value_nil();
    return table_get(value_table(value)->metatable, vm_name(vm, literal));
}

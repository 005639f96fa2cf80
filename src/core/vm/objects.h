// Making and reading strings and tables. None of these calls a metamethod.
#ifndef FC8_CORE_VM_OBJECTS_H
#define FC8_CORE_VM_OBJECTS_H

#include "core/vm/globals.h"
#include "core/vm/value.h"
#include "core/vm/vm.h"

#include <ltable.h>

TValue vm_string(Vm *vm, const char *bytes, size_t size);
TValue vm_c_string(Vm *vm, const char *text);

// The same, but quicker, for a short text that never changes or moves.
TValue vm_name(Vm *vm, const char *literal);

// For a string that is written piece by piece: fill the buffer, then pass it to vm_string(). It is
// good until the next call.
char *vm_scratch(Vm *vm, size_t size);

Table *vm_table(Vm *vm, int array_size, int hash_size);
void vm_table_set(Vm *vm, Table *table, TValue key, TValue value);

// Advances entry[0], the key, and sets entry[1]. Start from a nil key. False after the last.
bool vm_table_next(Vm *vm, Table *table, TValue entry[2]);

TValue vm_global(Vm *vm, const char *name);
void vm_set_global(Vm *vm, const char *name, TValue value);

static inline void vm_set_metatable(Vm *vm, Table *table, Table *metatable)
{
    globals_before_change(vm, table);
    table->metatable = metatable;
}

// A field of the value's metatable, or nil.
TValue vm_metafield(Vm *vm, TValue value, const char *literal);

static inline TValue table_get(Table *table, TValue key)
{
    return *luaH_get(table, &key);
}

static inline TValue table_get_int(Table *table, int index)
{
    if ((unsigned)index - 1 < (unsigned)table->sizearray)
        return table->array[index - 1];
    return *luaH_getint(table, index);
}

static inline void vm_table_set_int(Vm *vm, Table *table, int index, TValue value)
{
    if ((unsigned)index - 1 < (unsigned)table->sizearray)
        table->array[index - 1] = value;
    else
        luaH_setint(vm->thread, table, index, &value);
}

static inline int table_length(Table *table)
{
    return luaH_getn(table);
}

#endif

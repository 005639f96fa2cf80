// The interpreter's quick ways into tables. Each gives up, by returning NULL, where a metamethod
// would have to be called or the way is long.
#ifndef FC8_CORE_VM_LOOKUP_H
#define FC8_CORE_VM_LOOKUP_H

#include "core/vm/op.h"
#include "core/vm/vm.h"

#include <ltm.h>

// The key less one if it is a positive whole number, and otherwise beyond any table's `sizekeyed`.
static inline uint64_t lookup_array_index(TValue key)
{
    uint64_t bits = key.bits - value_of_int(1).bits;
    return bits >> 48 | bits << 16;
}

// Whether the node has a value for the field.
static inline bool lookup_holds(const Node *node, TValue field)
{
    return node->i_key.tvk.bits == field.bits && !value_is_nil(node->i_val);
}

// Adds the field if its main node has never been used, as in a new table, and returns its slot.
static inline TValue *lookup_vacant_slot(Table *table, TValue field)
{
    if (!ttisshrstring(&field) || table->metatable || table->lastfree == table->node)
        return NULL;
    Node *node = &table->node[tsvalue(&field)->hash & table->nodemask];
    if (!value_is_nil(node->i_key.tvk))
        return NULL;
    node->i_key.tvk = field;
    table->flags = 0;
    return &node->i_val;
}

// The node with this key, or NULL if there is none or it is not near at hand.
const Node *lookup_node(const Table *table, TValue key);

// A table's metamethod. Only a function that it gives can be trusted.
TValue lookup_handler(Vm *vm, TValue object, TMS event);

// These follow __index tables. The Op remembers the node of its field.
const TValue *lookup_global(Vm *vm, Op *op);
const TValue *lookup_field(Vm *vm, Table *table, Op *op);
const TValue *lookup_key(Vm *vm, Table *table, TValue key);

// Where to store the key's value. They may add the key.
TValue *lookup_global_slot(Vm *vm, Op *op);
TValue *lookup_field_slot(Vm *vm, Table *table, Op *op);
TValue *lookup_key_slot(Vm *vm, Table *table, TValue key);

#endif

#include "core/vm/lookup.h"

#include "core/vm/globals.h"

#include <ltable.h>

// Longer ways are left to the instruction in full, which counts the strain.
enum { QUICK_TABLES = 8, QUICK_LINKS = 32 };

static const Node no_node;

// Gives `no_node` if the chain lacks the key.
static inline Node *find_in_chain(Node *node, TValue key)
{
    for (int links = QUICK_LINKS; node->i_key.tvk.bits != key.bits;) {
        node = gnext(node);
        if (!node)
            return (Node *)&no_node;
        if (--links == 0)
            return NULL;
    }
    return node;
}

static inline Node *find_string(const Table *table, TValue key)
{
    return find_in_chain(&table->node[tsvalue(&key)->hash & table->nodemask], key);
}

// Zero, the commonest number here, is always in the first chain.
static inline __attribute__((always_inline)) Node *find_node(const Table *table, TValue key)
{
    if (ttisshrstring(&key))
        return find_string(table, key);
    if (ttislngstring(&key))
        return NULL;
    if (value_is_nil(key))
        return (Node *)&no_node;
    bool is_first = table->nodemask == 0 || key.bits == value_of_int(0).bits;
    return find_in_chain(is_first ? table->node : luaH_mainposition(table, &key), key);
}

static inline TValue *find_value(Table *table, TValue key)
{
    if (lookup_array_index(key) < table->sizekeyed)
        return &table->array[lookup_array_index(key)];
    Node *node = find_node(table, key);
    return node ? &node->i_val : NULL;
}

// Nil if there is none. Past a long chain it is `true`, which no quick way can follow.
static inline TValue handler_of(Vm *vm, const Table *table, TMS event)
{
    Table *metatable = table->metatable;
    bool is_noted = event <= TM_EQ;
    if (!metatable || (is_noted && metatable->flags & 1U << event))
        return value_nil();
    TValue name = {POINTER_BITS(G(vm->thread)->tmname[event], ctb(LUA_TSHRSTR))};
    const Node *node = find_string(metatable, name);
    if (!node)
        return value_of_bool(true);
    if (is_noted && value_is_nil(node->i_val))
        metatable->flags |= (lu_byte)(1U << event);
    return node->i_val;
}

TValue lookup_handler(Vm *vm, TValue object, TMS event)
{
    return value_is_table(object) ? handler_of(vm, value_table(object), event) : value_nil();
}

const Node *lookup_node(const Table *table, TValue key)
{
    const Node *node = find_node(table, key);
    return node == &no_node ? NULL : node;
}

const TValue *lookup_key(Vm *vm, Table *table, TValue key)
{
    for (int tables = 0; tables < QUICK_TABLES; tables++) {
        const TValue *value = find_value(table, key);
        if (!value || !value_is_nil(*value))
            return value;
        TValue handler = handler_of(vm, table, TM_INDEX);
        if (!value_is_table(handler))
            return value_is_nil(handler) ? value : NULL;
        table = value_table(handler);
    }
    return NULL;
}

const TValue *lookup_field(Vm *vm, Table *table, Op *op)
{
    for (int tables = 0; tables < QUICK_TABLES; tables++) {
        const Node *node = find_node(table, op->constant);
        if (!node)
            break;
        if (!value_is_nil(node->i_val)) {
            if (tables == 0)
                op->field = (uint32_t)(node - table->node);
            return &node->i_val;
        }
        TValue handler = handler_of(vm, table, TM_INDEX);
        if (!value_is_table(handler))
            return value_is_nil(handler) ? &node->i_val : NULL;
        table = value_table(handler);
    }
    return NULL;
}

const TValue *lookup_global(Vm *vm, Op *op)
{
    Node *node = find_node(vm->globals, op->constant);
    if (!node)
        return NULL;
    if (node != &no_node)
        globals_bind(vm, op, &node->i_val);
    if (value_is_nil(node->i_val) && vm->globals->metatable)
        return lookup_key(vm, vm->globals, op->constant);
    return &node->i_val;
}

// `slot` is what the table has for the key.
static inline TValue *claim(Vm *vm, Table *table, TValue key, TValue *slot)
{
    if (value_is_nil(*slot) && !value_is_nil(handler_of(vm, table, TM_NEWINDEX)))
        return NULL;
    invalidateTMcache(table);
    return slot == &no_node.i_val ? luaH_newkey(vm->thread, table, &key) : slot;
}

TValue *lookup_global_slot(Vm *vm, Op *op)
{
    Node *node = find_node(vm->globals, op->constant);
    if (!node)
        return NULL;
    if (node != &no_node)
        globals_bind(vm, op, &node->i_val);
    return claim(vm, vm->globals, op->constant, &node->i_val);
}

TValue *lookup_field_slot(Vm *vm, Table *table, Op *op)
{
    Node *node = find_node(table, op->constant);
    if (!node)
        return NULL;
    if (node != &no_node)
        op->field = (uint32_t)(node - table->node);
    return claim(vm, table, op->constant, &node->i_val);
}

TValue *lookup_key_slot(Vm *vm, Table *table, TValue key)
{
    TValue *slot = value_is_nil(key) ? NULL : find_value(table, key);
    return slot ? claim(vm, table, key, slot) : NULL;
}

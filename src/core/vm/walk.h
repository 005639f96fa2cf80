// The iterator of all(). It is the VM's only kind of C closure, so that a loop can step it in line.
//
// It moves on only if the item that it last gave is still in place, so deleting that is safe.
#ifndef FC8_CORE_VM_WALK_H
#define FC8_CORE_VM_WALK_H

#include "core/vm/lookup.h"

// Its upvalues.
enum { WALK_BUILTIN, WALK_SEQUENCE, WALK_INDEX, WALK_LAST, WALK_UPVALUES };

// In PICO-8 it is a Lua function with a refund. These add to the cost of calling it.
enum { WALK_STEP_CYCLES = -5, WALK_ADVANCE_CYCLES = 5, WALK_HOLE_CYCLES = 21, WALK_END_CYCLES = 8 };

// Steps to the next item of an array if nothing is in the way, which costs no cycles. Gives nil,
// and changes nothing, otherwise.
static inline __attribute__((always_inline)) TValue walk_quickly(CClosure *walk)
{
    TValue *state = walk->upvalue;
    if (!value_is_table(state[WALK_SEQUENCE]))
        return value_nil();
    const Table *table = value_table(state[WALK_SEQUENCE]);
    uint64_t index = lookup_array_index(state[WALK_INDEX]);
    if (index >= table->sizekeyed || index + 1 == table->sizekeyed ||
        table->array[index].bits != state[WALK_LAST].bits || value_is_nil(state[WALK_LAST]) ||
        value_is_nil(table->array[index + 1]))
        return value_nil();
    state[WALK_INDEX] = value_of_int((int)index + 2);
    return state[WALK_LAST] = table->array[index + 1];
}

// Any step through a table that has no metatable, with its cost. Gives a dead key, and changes
// nothing, where a metamethod might take part.
TValue walk_plainly(CClosure *walk, Meter *meter);

#endif

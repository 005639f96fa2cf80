#include "core/vm/walk.h"

#include "core/vm/objects.h"

TValue walk_plainly(CClosure *walk, Meter *meter)
{
    enum { STRAIN = 100 }; // a step that does not advance costs less than nothing
    TValue *state = walk->upvalue;
    TValue item = walk_quickly(walk);
    if (!value_is_nil(item))
        return item;
    if (!value_is_table(state[WALK_SEQUENCE]) || value_table(state[WALK_SEQUENCE])->metatable)
        return value_of_dead_key(0);

    Table *table = value_table(state[WALK_SEQUENCE]);
    int index = value_number(state[WALK_INDEX]) >> FIXED_SHIFT;
    item = table_get_int(table, index);
    bool advances = item.bits == state[WALK_LAST].bits;
    if (!advances && rttype(&item) == rttype(&state[WALK_LAST]) &&
        (ttislngstring(&item) || (value_is_table(item) && value_table(item)->metatable)))
        return value_of_dead_key(0);

    int cycles = WALK_STEP_CYCLES;
    if (advances) {
        cycles += WALK_ADVANCE_CYCLES;
        index = (int16_t)(index + 1);
        item = table_get_int(table, index);
    }
    int length = value_is_nil(item) ? (int16_t)table_length(table) : 0;
    for (; value_is_nil(item) && index <= length; cycles += WALK_HOLE_CYCLES)
        item = table_get_int(table, ++index);
    meter->left -= cycles + (value_is_nil(item) ? WALK_END_CYCLES : 0);
    meter_strain(meter, STRAIN);
    state[WALK_INDEX] = value_of_int(index);
    return state[WALK_LAST] = item;
}

#include "core/vm/concat.h"

#include "core/vm/objects.h"

#include <lvm.h>
#include <string.h>

TValue concat_values(Vm *vm, const TValue *values, int count)
{
    size_t room = 0;
    for (int index = 0; index < count; index++)
        room += value_is_number(values[index]) ? FIXED_TEXT_SIZE : value_text_size(values[index]);

    char *text = vm_scratch(vm, room);
    size_t size = 0;
    for (const TValue *value = values; value < values + count; value++) {
        if (value_is_number(*value)) {
            size += fixed_format(text + size, value_number(*value));
        } else {
            memcpy(text + size, value_text(*value), value_text_size(*value));
            size += value_text_size(*value);
        }
    }
    return vm_string(vm, text, size);
}

TValue concat_charged(Vm *vm, const TValue *values, int count)
{
    enum { BYTES_PER_CYCLE = 32 };
    const TValue *only = values;
    int parts = 0;
    size_t cycles = 0;
    for (const TValue *value = values; value < values + count; value++) {
        size_t size = value_is_number(*value) ? 1 : value_text_size(*value);
        cycles += size / BYTES_PER_CYCLE;
        if (size > 0) {
            only = value;
            parts++;
        }
    }
    if (parts < 2 && value_is_string(*only))
        return *only;
    vm_charge(vm, (int)cycles);
    return concat_values(vm, values, count);
}

// For upstream's messages, which are made of strings alone.
void luaV_concat(lua_State *L, int total)
{
    L->top -= total - 1;
    L->top[-1] = concat_values(vm_of(L), L->top - 1, total);
}

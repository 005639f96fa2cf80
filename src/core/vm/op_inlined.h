// The terms of inlined.h's table, and the step that each of its rows becomes.
#ifndef FC8_CORE_VM_OP_INLINED_H
#define FC8_CORE_VM_OP_INLINED_H

#include "core/gfx/map.h"
#include "core/gfx/shapes.h"
#include "core/gfx/sprites.h"
#include "core/vm/op_steps.h"
#include "core/vm/random.h"
#include "core/vm/vm.h"

#define INLINE static inline __attribute__((always_inline))

INLINE uint16_t address_of(Fixed number)
{
    return (uint16_t)(number >> FIXED_SHIFT);
}

INLINE Point point_of(Fixed x, Fixed y)
{
    return (Point){x >> FIXED_SHIFT, y >> FIXED_SHIFT};
}

INLINE Fixed inlined_pget(Ram *ram, Fixed x, Fixed y)
{
    return fixed_of_int(shape_pixel_colour(ram, gfx_place(ram, point_of(x, y))));
}

INLINE Fixed inlined_pset(Ram *ram, Fixed x, Fixed y, Fixed colour)
{
    Point at = gfx_place(ram, point_of(x, y));
    gfx_set_colour(ram, colour);
    shape_pixel(ram, at);
    return 0;
}

INLINE Fixed inlined_sget(Ram *ram, Fixed x, Fixed y)
{
    return fixed_of_int(sheet_get(ram, point_of(x, y)));
}

INLINE Fixed inlined_mget(Ram *ram, Fixed x, Fixed y)
{
    return fixed_of_int(map_get(ram, map_layout(ram), x >> FIXED_SHIFT, y >> FIXED_SHIFT));
}

INLINE int system_cycles(Vm *vm, int cycles)
{
    vm->meter.system += cycles;
    return cycles;
}

#define CYCLES_FREE(count) 0
#define CYCLES_REFUND(count) (-vm_refund(vm, count))
#define CYCLES_ROOT(count) system_cycles(vm, fixed_sqrt_cycles(z))
#define CYCLES_RANDOM(count) system_cycles(vm, RANDOM_CYCLES)
#define CYCLES_PEEK(count) (system_cycles(vm, 2) - 2)

// Does as the call would with the values from `slot` on, of which the last is in `last` too. False,
// with nothing changed, unless they are numbers.
#define INLINED_FUNCTION(name, builtin, count, charge, result)                                     \
    INLINE bool run_inlined_##name(Vm *vm, TValue *slot, TValue *last, int32_t *left)              \
    {                                                                                              \
        TValue first = slot[(count) > 2], second = slot[(count) > 1 ? (count)-1 : 0];              \
        if (UNLIKELY((count) > 2 && !value_is_number(first)) ||                                    \
            UNLIKELY((count) > 1 && !values_are_numbers(second, *last)) ||                         \
            UNLIKELY((count) == 1 && !value_is_number(*last)))                                     \
            return false;                                                                          \
        Fixed x = value_number(first), y = value_number(second), z = value_number(*last);          \
        (void)x, (void)y, (void)z;                                                                 \
        *left -= CYCLES_##charge(count);                                                           \
        vm->thread->top = slot + 1;                                                                \
        *slot = *last = value_of_number(result);                                                   \
        return true;                                                                               \
    }
EACH_INLINED(INLINED_FUNCTION)

#define STEP_INLINED(name)                                                                         \
    slot = &A;                                                                                     \
    UNLESS_GO(slot->bits == vm->shortcuts.inlined[INLINED_##name].bits, forget_callee);            \
    UNLESS_GO(run_inlined_##name(vm, slot, &last, &left), call_not_inlined);                       \
    BEGIN_RUN(op + 1)

#endif

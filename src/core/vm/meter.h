// Counts the cycles of PICO-8's 8 MHz clock, and the slice of them that the cart may still spend.
//
// The interpreter watches only `left`. Whatever needs its attention, such as a due collection or a
// moved stack, drives `left` below zero and puts the difference in `held`.
#ifndef FC8_CORE_VM_METER_H
#define FC8_CORE_VM_METER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { METER_STRAIN_LIMIT = 50 * 1000 * 1000 };

// Years of running: a bound for save states.
#define METER_MOST_CYCLES ((int64_t)1 << 50)

typedef struct {
    int32_t left;
    int32_t held;
    int64_t due;    // cycles used, plus `left`
    int64_t system; // the part of the cycles used that builtins charged as system time
    int64_t strain; // host work in this slice that cycles did not pay for
    int32_t owed;   // by the next slice, for a builtin in whose middle this one ended
} Meter;

static inline int64_t meter_used(const Meter *meter)
{
    return meter->due - meter->left;
}

// What remains of the slice.
static inline int32_t meter_rest(const Meter *meter)
{
    return meter->left + meter->held;
}

// Changes neither the cycles used nor what remains of the slice.
static inline void meter_set_left(Meter *meter, int32_t left)
{
    meter->held += meter->left - left;
    meter->due += left - meter->left;
    meter->left = left;
}

static inline void meter_interrupt(Meter *meter)
{
    enum { BEYOND_ANY_REFUND = -0x100000 };
    meter_set_left(meter, BEYOND_ANY_REFUND);
}

// The first thing that the VM then does is to look at the meter.
static inline void meter_begin_slice(Meter *meter, int32_t cycles)
{
    meter->owed = 0;
    meter_set_left(meter, 0);
    meter->held = cycles;
    meter->strain = 0;
}

static inline void meter_strain(Meter *meter, size_t work)
{
    meter->strain += (int64_t)work;
    if (meter->strain > METER_STRAIN_LIMIT)
        meter_interrupt(meter);
}

#endif

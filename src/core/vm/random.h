// The generator behind rnd(). Its state is the two words at RAM_RNG.
#ifndef FC8_CORE_VM_RANDOM_H
#define FC8_CORE_VM_RANDOM_H

#include "core/memory/ram.h"
#include "core/vm/fixed.h"

enum { RNG_HIGH = RAM_RNG, RNG_LOW = RAM_RNG + 4 };
enum { RANDOM_CYCLES = 8 }; // of rnd()

// As srand() does.
void random_seed(Ram *ram, Fixed seed);

static inline uint32_t random_step(Ram *ram)
{
    uint32_t high = load32(ram->bytes + RNG_HIGH);
    uint32_t low = load32(ram->bytes + RNG_LOW);
    high = (high << 16 | high >> 16) + low;
    store32(ram->bytes + RNG_HIGH, high);
    store32(ram->bytes + RNG_LOW, low + high);
    return high;
}

// A number below `limit`, taken as unsigned. Zero gives zero, and leaves the state as it is.
static inline Fixed random_below(Ram *ram, Fixed limit)
{
    if (limit == 0)
        return 0;
    uint32_t number = random_step(ram), mask = (uint32_t)limit - 1;
    return (Fixed)((uint32_t)limit & mask ? number % (uint32_t)limit : number & mask);
}

// An index below `count`, as rnd() picks from a table.
static inline uint32_t random_pick(Ram *ram, uint32_t count)
{
    return (random_step(ram) >> 8) % count;
}

#endif

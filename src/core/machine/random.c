#include "core/machine/random.h"

enum { RNG_HIGH = RAM_RNG, RNG_LOW = RAM_RNG + 4, WARM_UP_STEPS = 32 };

static uint32_t step(Ram *ram)
{
    uint32_t high = load32(ram->bytes + RNG_HIGH);
    uint32_t low = load32(ram->bytes + RNG_LOW);
    high = (high << 16 | high >> 16) + low;
    store32(ram->bytes + RNG_HIGH, high);
    store32(ram->bytes + RNG_LOW, low + high);
    return high;
}

void random_seed(Ram *ram, Fixed seed)
{
    uint32_t low = (uint32_t)seed & INT32_MAX;
    if (low == 0)
        low = 0xdeadbeef;
    store32(ram->bytes + RNG_HIGH, low ^ 0xbead29ba);
    store32(ram->bytes + RNG_LOW, low);
    for (int i = 0; i < WARM_UP_STEPS; i++)
        step(ram);
}

uint32_t random_below(Ram *ram, uint32_t limit)
{
    return limit ? step(ram) % limit : 0;
}

uint32_t random_pick(Ram *ram, uint32_t count)
{
    return (step(ram) >> 8) % count;
}

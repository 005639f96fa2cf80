#include "core/vm/random.h"

void random_seed(Ram *ram, Fixed seed)
{
    enum { WARM_UP_STEPS = 32 };
    uint32_t low = (uint32_t)seed & INT32_MAX;
    if (low == 0)
        low = 0xdeadbeef;
    store32(ram->bytes + RNG_HIGH, low ^ 0xbead29ba);
    store32(ram->bytes + RNG_LOW, low);
    for (int i = 0; i < WARM_UP_STEPS; i++)
        random_step(ram);
}

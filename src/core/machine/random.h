// The generator behind rnd(). Its state is the two words at RAM_RNG.
#ifndef FC8_CORE_MACHINE_RANDOM_H
#define FC8_CORE_MACHINE_RANDOM_H

#include "core/memory/ram.h"
#include "core/vm/fixed.h"

// As srand() does.
void random_seed(Ram *ram, Fixed seed);

// A number below `limit`. A limit of zero gives zero, and leaves the state as it is.
uint32_t random_below(Ram *ram, uint32_t limit);

// An index below `count`, as rnd() picks from a table.
uint32_t random_pick(Ram *ram, uint32_t count);

#endif

// At which of its hits a breakpoint acts.
#ifndef FC8_DEBUG_HIT_COUNT_H
#define FC8_DEBUG_HIT_COUNT_H

#include "fc8/cart.h"

// Hits are counted from 1.
typedef struct {
    uint64_t least, most, divisor;
} HitCount;

// No text is every hit.
bool hit_count_parse(const char *text, HitCount *count, fc8_message *why);

bool hit_count_includes(HitCount count, uint64_t hit);

#endif

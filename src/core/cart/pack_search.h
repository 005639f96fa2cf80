// Looks for the cheapest way to spell code in pxa's literals, copies and raw runs.
#ifndef FC8_CORE_CART_PACK_SEARCH_H
#define FC8_CORE_CART_PACK_SEARCH_H

#include "core/cart/matches.h"

typedef enum { STEP_LITERAL, STEP_COPY, STEP_RAW } StepKind;

typedef struct {
    uint16_t length;
    uint8_t kind;
    uint8_t reach; // of a copy: which of the matches where it begins
} PackStep;

// Returns the bits that the way takes if a raw byte is reckoned at `raw_price`, or 0 if there is no
// memory. `steps` has an entry for each character, and gets each step at the place where it begins.
uint32_t pack_search(const uint8_t *code, size_t size, const Matches *matches, unsigned raw_price,
                     PackStep *steps);

#endif

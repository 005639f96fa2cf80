// For each place in the code, the longest earlier copy within each of pxa's three reaches.
#ifndef FC8_CORE_CART_MATCHES_H
#define FC8_CORE_CART_MATCHES_H

#include <stddef.h>
#include <stdint.h>

enum { MATCH_REACHES = 3 };

typedef struct {
    uint16_t offset, length;
} Match;

typedef struct {
    Match within[MATCH_REACHES];
} Matches;

static inline unsigned match_offset_bits(int reach)
{
    return 5 + 5 * (unsigned)reach;
}

// `size` is below 65,536. Returns an entry a character, from malloc(), or NULL.
Matches *matches_find(const uint8_t *code, size_t size);

#endif

#include "core/cart/matches.h"

#include "core/cart/pxa.h"

#include <stdlib.h>

enum {
    HASH_BITS = 15,
    // These two bound the time that very repetitive code takes.
    MAX_CANDIDATES = 2048,
    LONG_ENOUGH = 256,
};

// Chains of the places that begin with the same three characters. Places count from 1 here.
typedef struct {
    uint16_t latest[1 << HASH_BITS];
    uint16_t earlier[UINT16_MAX];
} Chains;

static uint32_t hash_at(const uint8_t *text)
{
    return (uint32_t)(text[0] << 16 | text[1] << 8 | text[2]) * 2654435761U >> (32 - HASH_BITS);
}

static void improve(Matches *matches, const uint8_t *text, size_t room, size_t offset)
{
    int reach = 0;
    while (offset > 1U << match_offset_bits(reach))
        reach++;
    const uint8_t *earlier = text - offset;
    size_t known = matches->within[reach].length;
    if (known >= room || known >= LONG_ENOUGH || text[known] != earlier[known])
        return;
    size_t length = 0;
    while (length < room && text[length] == earlier[length])
        length++;
    for (; reach < MATCH_REACHES && length > matches->within[reach].length; reach++)
        matches->within[reach] = (Match){(uint16_t)offset, (uint16_t)length};
}

// A copy that began one place earlier goes on here.
static Matches continued(Matches matches)
{
    for (int reach = 0; reach < MATCH_REACHES; reach++) {
        if (matches.within[reach].length)
            matches.within[reach].length--;
    }
    return matches;
}

Matches *matches_find(const uint8_t *code, size_t size)
{
    Matches *matches = calloc(size + 1, sizeof *matches);
    Chains *chains = calloc(1, sizeof *chains);
    if (!matches || !chains) {
        free(matches);
        free(chains);
        return NULL;
    }
    const size_t furthest = 1U << match_offset_bits(MATCH_REACHES - 1);
    for (size_t at = 0; at + PXA_MIN_COPY <= size; at++) {
        if (at)
            matches[at] = continued(matches[at - 1]);
        uint16_t *latest = &chains->latest[hash_at(code + at)];
        size_t place = *latest;
        int tries = matches[at].within[0].length < LONG_ENOUGH ? MAX_CANDIDATES : 0;
        for (; tries > 0 && place && at + 1 - place <= furthest; tries--) {
            improve(&matches[at], code + at, size - at, at + 1 - place);
            place = chains->earlier[place - 1];
        }
        chains->earlier[at] = *latest;
        *latest = (uint16_t)(at + 1);
    }
    free(chains);
    return matches;
}

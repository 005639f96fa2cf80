// The "pxa" packing of PICO-8 0.2.0 and later: a header, then bits, each byte's lowest first.
//
//     1, N ones, 0, RANK (4 + N bits)   a literal, by its rank among those most recently used
//     0, 11 | 10 | 0, OFFSET - 1, LENGTH   a copy; the offset has 5, 10 or 15 bits, and the length
//                                       is 3 plus groups of 3 bits, up to the first below 7
//     0, 10, ten zeros, BYTES, 0        bytes as they are
#ifndef FC8_CORE_CART_PXA_H
#define FC8_CORE_CART_PXA_H

#include <stdint.h>
#include <string.h>

#define PXA_MAGIC "\0pxa"

enum {
    PXA_MAGIC_SIZE = 4,
    PXA_HEADER_SIZE = 8, // the magic, then the unpacked and the packed size, high byte first
    PXA_MIN_COPY = 3,
    PXA_MIN_RANK_BITS = 4,
    PXA_MAX_RANK_BITS = 8,
};

// All bytes, the one last used as a literal first.
typedef struct {
    uint8_t bytes[256];
} PxaRecent;

static inline void pxa_recent_init(PxaRecent *recent)
{
    for (int i = 0; i < 256; i++)
        recent->bytes[i] = (uint8_t)i;
}

static inline unsigned pxa_rank_of(const PxaRecent *recent, uint8_t byte)
{
    const uint8_t *found = memchr(recent->bytes, byte, sizeof recent->bytes);
    return (unsigned)(found - recent->bytes);
}

static inline uint8_t pxa_recent_use(PxaRecent *recent, unsigned rank)
{
    uint8_t byte = recent->bytes[rank];
    memmove(recent->bytes + 1, recent->bytes, rank);
    recent->bytes[0] = byte;
    return byte;
}

// The lowest rank that is written with so many bits.
static inline unsigned pxa_first_rank(unsigned bits)
{
    return (1U << bits) - 16;
}

static inline unsigned pxa_rank_bits(unsigned rank)
{
    unsigned bits = PXA_MIN_RANK_BITS;
    while (rank >= pxa_first_rank(bits + 1))
        bits++;
    return bits;
}

#endif

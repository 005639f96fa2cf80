// Thirty-two pixels at a time, in the compiler's own vectors: SSE2, NEON, WebAssembly's SIMD or
// pairs of words.
#ifndef FC8_CORE_GFX_LANES_H
#define FC8_CORE_GFX_LANES_H

#include "core/gfx/gfx.h"

enum { LANES_SIZE = 16, LANES_PIXELS = 2 * LANES_SIZE };

typedef uint64_t Lanes __attribute__((vector_size(LANES_SIZE)));
typedef uint8_t Pairs __attribute__((vector_size(LANES_SIZE))); // the same, a byte at a time

// On 32-bit ARM, gcc would take vectors of words apart to shift them, and build them on the stack.
#if defined(__ARM_NEON) && !defined(__aarch64__)

#include <arm_neon.h>

static inline Lanes lanes_of_words(uint64_t first, uint64_t second)
{
    return (Lanes)vcombine_u64(vcreate_u64(first), vcreate_u64(second));
}

static inline Lanes lanes_load_words(const uint8_t *first, const uint8_t *second)
{
    return (Lanes)vcombine_u8(vld1_u8(first), vld1_u8(second));
}

static inline void lanes_store_words(uint8_t *first, uint8_t *second, Lanes lanes)
{
    vst1_u8(second, vget_high_u8((uint8x16_t)lanes));
    vst1_u8(first, vget_low_u8((uint8x16_t)lanes));
}

static inline Lanes lanes_up(Lanes lanes, int bits)
{
    return (Lanes)vshlq_u64((uint64x2_t)lanes, (int64x2_t)vdupq_n_s8((int8_t)bits));
}

static inline Lanes lanes_down(Lanes lanes, int bits)
{
    return lanes_up(lanes, -bits);
}

#else

static inline Lanes lanes_of_words(uint64_t first, uint64_t second)
{
    return (Lanes){first, second};
}

static inline Lanes lanes_load_words(const uint8_t *first, const uint8_t *second)
{
    return (Lanes){load64(first), load64(second)};
}

// Where the two places are one, the first word stays.
static inline void lanes_store_words(uint8_t *first, uint8_t *second, Lanes lanes)
{
    store64(second, lanes[1]);
    store64(first, lanes[0]);
}

// Shifts each word by less than 64 bits.
static inline Lanes lanes_up(Lanes lanes, int bits)
{
    return lanes << bits;
}

static inline Lanes lanes_down(Lanes lanes, int bits)
{
    return lanes >> bits;
}

#endif

static inline Lanes lanes_of(uint64_t sixteen)
{
    return lanes_of_words(sixteen, sixteen);
}

// Two words, each with its pixels in the opposite order.
static inline Lanes lanes_reversed(uint64_t first, uint64_t second)
{
    const uint64_t left = GFX_EVERY_BYTE * 15;
    Lanes lanes = lanes_of_words(__builtin_bswap64(first), __builtin_bswap64(second));
    return lanes_up(lanes & left, 4) | (lanes_down(lanes, 4) & left);
}

static inline Lanes lanes_load(const uint8_t *at)
{
    Lanes lanes;
    memcpy(&lanes, at, sizeof lanes);
    return lanes;
}

static inline void lanes_store(uint8_t *at, Lanes lanes)
{
    memcpy(at, &lanes, sizeof lanes);
}

// Writes the bits that `mask` selects.
static inline void lanes_blend(uint8_t *at, Lanes pixels, Lanes mask)
{
    lanes_store(at, (lanes_load(at) & ~mask) | (pixels & mask));
}

// A row in which the pixels from `x` on have all bits set. `x` is from 0 to GFX_SIZE.
static inline const uint8_t *lanes_edge(int x)
{
    static const uint8_t edges[2][2 * GFX_PITCH] = {
        {[GFX_PITCH... 2 * GFX_PITCH - 1] = 0xff},
        {[GFX_PITCH] = 0xf0, [GFX_PITCH + 1 ... 2 * GFX_PITCH - 1] = 0xff},
    };
    return &edges[(unsigned)x % 2][GFX_PITCH - (unsigned)x / 2];
}

// Selects the pixels from `left` to before `right`, among those that begin at a byte of their row.
static inline Lanes lanes_between(int left, int right, size_t offset)
{
    return lanes_load(lanes_edge(left) + offset) & ~lanes_load(lanes_edge(right) + offset);
}

#endif

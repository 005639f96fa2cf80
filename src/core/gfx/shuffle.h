// Sixteen look-ups at once in a table of sixteen bytes, with SSSE3 or NEON. SHUFFLING is defined
// where the processor may have them, and marks a function to call only if shuffle_is_there().
#ifndef FC8_CORE_GFX_SHUFFLE_H
#define FC8_CORE_GFX_SHUFFLE_H

#include "core/gfx/lanes.h"

#if defined(__x86_64__) || defined(__i386__)

#include <tmmintrin.h>

#define SHUFFLING __attribute__((target("ssse3")))

static inline bool shuffle_is_there(void)
{
    return __builtin_cpu_supports("ssse3");
}

SHUFFLING static inline Pairs shuffle(Pairs table, Pairs indices)
{
    return (Pairs)_mm_shuffle_epi8((__m128i)table, (__m128i)indices);
}

#elif defined(__ARM_NEON)

#include <arm_neon.h>

#define SHUFFLING

static inline bool shuffle_is_there(void)
{
    return true;
}

static inline Pairs shuffle(Pairs table, Pairs indices)
{
    uint8x16_t bytes = (uint8x16_t)table, places = (uint8x16_t)indices;
#ifdef __aarch64__
    return (Pairs)vqtbl1q_u8(bytes, places);
#else
    uint8x8x2_t halves = {{vget_low_u8(bytes), vget_high_u8(bytes)}};
    return (Pairs)vcombine_u8(vtbl2_u8(halves, vget_low_u8(places)),
                              vtbl2_u8(halves, vget_high_u8(places)));
#endif
}

#endif

#endif

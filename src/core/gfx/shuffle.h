// Sixteen look-ups at once in a table of sixteen bytes, with SSSE3, NEON or WebAssembly's SIMD.
// SHUFFLING is defined where the processor may have them, and marks a function to call only if
// shuffle_is_there().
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
#ifdef __aarch64__
    return (Pairs)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)indices);
#else
    // With vtbl2_u8(), gcc copies the table for every look-up, often by way of the stack.
    Pairs found;
    __asm__("vtbl.8 %e0, {%e1, %f1}, %e2\n\tvtbl.8 %f0, {%e1, %f1}, %f2"
            : "=&w"(found)
            : "w"(table), "w"(indices));
    return found;
#endif
}

#elif defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define SHUFFLING

static inline bool shuffle_is_there(void)
{
    return true;
}

static inline Pairs shuffle(Pairs table, Pairs indices)
{
    return (Pairs)wasm_i8x16_swizzle((v128_t)table, (v128_t)indices);
}

#endif

#endif

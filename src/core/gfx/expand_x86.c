// expand_pixels() with SSSE3 and AVX2.
#include "core/gfx/expand.h"

#include "core/gfx/shuffle.h"

#if defined(__x86_64__) || defined(__i386__)

#include <immintrin.h>

SHUFFLING static inline void store_pixels(uint8_t *out, __m128i colours, const __m128i planes[4],
                                          size_t pixel_size)
{
    __m128i *to = (__m128i *)out;
    __m128i first = _mm_shuffle_epi8(planes[0], colours);
    if (pixel_size == 1) {
        _mm_storeu_si128(to, first);
        return;
    }
    __m128i second = _mm_shuffle_epi8(planes[1], colours);
    __m128i low[2] = {_mm_unpacklo_epi8(first, second), _mm_unpackhi_epi8(first, second)};
    if (pixel_size == 2) {
        _mm_storeu_si128(to, low[0]);
        _mm_storeu_si128(to + 1, low[1]);
        return;
    }
    __m128i third = _mm_shuffle_epi8(planes[2], colours);
    __m128i fourth = _mm_shuffle_epi8(planes[3], colours);
    __m128i high[2] = {_mm_unpacklo_epi8(third, fourth), _mm_unpackhi_epi8(third, fourth)};
    for (size_t half = 0; half < 2; half++) {
        _mm_storeu_si128(to + 2 * half, _mm_unpacklo_epi16(low[half], high[half]));
        _mm_storeu_si128(to + 2 * half + 1, _mm_unpackhi_epi16(low[half], high[half]));
    }
}

SHUFFLING static inline void shuffle_as(uint8_t *out, const uint8_t *packed, size_t size,
                                        const HostPalette *palette, size_t pixel_size)
{
    __m128i planes[4];
    memcpy(planes, palette->planes, sizeof planes);
    const __m128i nibble = _mm_set1_epi8(15);
    for (const uint8_t *end = packed + size; packed < end; packed += LANES_SIZE) {
        __m128i pairs = _mm_loadu_si128((const __m128i *)packed);
        __m128i left = _mm_and_si128(pairs, nibble);
        __m128i right = _mm_and_si128(_mm_srli_epi16(pairs, 4), nibble);
        store_pixels(out, _mm_unpacklo_epi8(left, right), planes, pixel_size);
        out += LANES_SIZE * pixel_size;
        store_pixels(out, _mm_unpackhi_epi8(left, right), planes, pixel_size);
        out += LANES_SIZE * pixel_size;
    }
}

SHUFFLING static void expand_by_shuffle(uint8_t *out, const uint8_t *packed, size_t size,
                                        const HostPalette *palette)
{
    if (palette->pixel_size == 1)
        shuffle_as(out, packed, size, palette, 1);
    else if (palette->pixel_size == 2)
        shuffle_as(out, packed, size, palette, 2);
    else
        shuffle_as(out, packed, size, palette, 4);
}

// AVX2 interleaves within each half of a register, so the halves take turns at four pixels.
__attribute__((target("avx2"))) static void expand_to_words(uint8_t *out, const uint8_t *packed,
                                                            size_t size, const HostPalette *palette)
{
    const __m256i turns = _mm256_setr_epi16(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
    __m256i planes[4];
    for (int i = 0; i < 4; i++)
        planes[i] = _mm256_broadcastsi128_si256((__m128i)lanes_load(palette->planes[i]));
    __m256i *to = (__m256i *)out;
    for (const uint8_t *end = packed + size; packed < end; packed += LANES_SIZE, to += 4) {
        __m256i pairs = _mm256_broadcastsi128_si256((__m128i)lanes_load(packed));
        pairs = _mm256_shuffle_epi8(pairs, turns | _mm256_set1_epi16(INT16_MIN));
        __m256i colours = (pairs | _mm256_slli_epi16(pairs, 4)) & _mm256_set1_epi8(15), bytes[4];
        for (int i = 0; i < 4; i++)
            bytes[i] = _mm256_shuffle_epi8(planes[i], colours);
        __m256i low = _mm256_unpacklo_epi8(bytes[0], bytes[1]);
        __m256i high = _mm256_unpacklo_epi8(bytes[2], bytes[3]);
        _mm256_storeu_si256(to, _mm256_unpacklo_epi16(low, high));
        _mm256_storeu_si256(to + 1, _mm256_unpackhi_epi16(low, high));
        low = _mm256_unpackhi_epi8(bytes[0], bytes[1]);
        high = _mm256_unpackhi_epi8(bytes[2], bytes[3]);
        _mm256_storeu_si256(to + 2, _mm256_unpacklo_epi16(low, high));
        _mm256_storeu_si256(to + 3, _mm256_unpackhi_epi16(low, high));
    }
}

void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette)
{
    if (palette->pixel_size == 4 && size > GFX_PITCH && __builtin_cpu_supports("avx2"))
        expand_to_words(out, packed, size, palette);
    else if (shuffle_is_there())
        expand_by_shuffle(out, packed, size, palette);
    else
        expand_pixels_portably(out, packed, size, palette);
}

#endif

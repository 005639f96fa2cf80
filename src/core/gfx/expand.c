#include "core/gfx/expand.h"

#include "core/gfx/shuffle.h"

static inline void expand_as(uint8_t *out, const uint8_t *packed, size_t size,
                             const uint32_t colours[GFX_COLOURS], size_t pixel_size)
{
    for (size_t i = 0; i < size; i++, out += 2 * pixel_size) {
        memcpy(out, &colours[packed[i] & 15], pixel_size);
        memcpy(out + pixel_size, &colours[packed[i] >> 4], pixel_size);
    }
}

void expand_pixels_portably(uint8_t *out, const uint8_t *packed, size_t size,
                            const HostPalette *palette)
{
    uint32_t colours[GFX_COLOURS] = {0};
    for (int plane = 0; plane < palette->pixel_size; plane++) {
        for (int colour = 0; colour < GFX_COLOURS; colour++)
            colours[colour] |= (uint32_t)palette->planes[plane][colour] << 8 * plane;
    }
    if (palette->pixel_size == 1)
        expand_as(out, packed, size, colours, 1);
    else if (palette->pixel_size == 2)
        expand_as(out, packed, size, colours, 2);
    else
        expand_as(out, packed, size, colours, 4);
}

#if defined(__x86_64__) || defined(__i386__)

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

void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette)
{
    if (shuffle_is_there())
        expand_by_shuffle(out, packed, size, palette);
    else
        expand_pixels_portably(out, packed, size, palette);
}

#elif defined(__ARM_NEON)

static inline uint8x16_t look_up(uint8x16_t plane, uint8x16_t colours)
{
    return (uint8x16_t)shuffle((Pairs)plane, (Pairs)colours);
}

static inline void store_pixels(uint8_t *out, uint8x16_t colours, const uint8x16_t planes[4],
                                size_t pixel_size)
{
    uint8x16_t first = look_up(planes[0], colours);
    if (pixel_size == 1)
        vst1q_u8(out, first);
    else if (pixel_size == 2)
        vst2q_u8(out, ((uint8x16x2_t){{first, look_up(planes[1], colours)}}));
    else
        vst4q_u8(out, ((uint8x16x4_t){{first, look_up(planes[1], colours),
                                       look_up(planes[2], colours), look_up(planes[3], colours)}}));
}

void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette)
{
    uint8x16_t planes[4];
    memcpy(planes, palette->planes, sizeof planes);
    size_t pixel_size = (size_t)palette->pixel_size;
    for (const uint8_t *end = packed + size; packed < end; packed += LANES_SIZE) {
        uint8x16_t pairs = vld1q_u8(packed);
        uint8x16x2_t colours = vzipq_u8(vandq_u8(pairs, vdupq_n_u8(15)), vshrq_n_u8(pairs, 4));
        store_pixels(out, colours.val[0], planes, pixel_size);
        out += LANES_SIZE * pixel_size;
        store_pixels(out, colours.val[1], planes, pixel_size);
        out += LANES_SIZE * pixel_size;
    }
}

#else

void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette)
{
    expand_pixels_portably(out, packed, size, palette);
}

#endif

// expand_pixels() with NEON.
#include "core/gfx/expand.h"

#include "core/gfx/shuffle.h"

#ifdef __ARM_NEON

static inline uint8x16_t look_up(uint8x16_t plane, uint8x16_t colours)
{
    return (uint8x16_t)shuffle((Pairs)plane, (Pairs)colours);
}

#ifdef __aarch64__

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

#else

static inline void store_zipped(uint8_t *out, uint8x16_t low, uint8x16_t high)
{
    uint16x8x2_t words = vzipq_u16((uint16x8_t)low, (uint16x8_t)high);
    vst1q_u8(out, (uint8x16_t)words.val[0]);
    vst1q_u8(out + LANES_SIZE, (uint8x16_t)words.val[1]);
}

// Here gcc would gather the operands of an interleaving store on the stack.
static inline void store_pixels(uint8_t *out, uint8x16_t colours, const uint8x16_t planes[4],
                                size_t pixel_size)
{
    uint8x16_t first = look_up(planes[0], colours);
    if (pixel_size == 1) {
        vst1q_u8(out, first);
        return;
    }
    uint8x16x2_t low = vzipq_u8(first, look_up(planes[1], colours));
    if (pixel_size == 2) {
        vst1q_u8(out, low.val[0]);
        vst1q_u8(out + LANES_SIZE, low.val[1]);
        return;
    }
    uint8x16x2_t high = vzipq_u8(look_up(planes[2], colours), look_up(planes[3], colours));
    store_zipped(out, low.val[0], high.val[0]);
    store_zipped(out + 2 * LANES_SIZE, low.val[1], high.val[1]);
}

#endif

static GFX_SPECIALISED void shuffle_as(uint8_t *out, const uint8_t *packed, size_t size,
                                       const HostPalette *palette, size_t pixel_size)
{
    const uint8x16_t planes[4] = {vld1q_u8(palette->planes[0]), vld1q_u8(palette->planes[1]),
                                  vld1q_u8(palette->planes[2]), vld1q_u8(palette->planes[3])};
    for (const uint8_t *end = packed + size; packed < end; packed += LANES_SIZE) {
        uint8x16_t pairs = vld1q_u8(packed);
        uint8x16x2_t colours = vzipq_u8(vandq_u8(pairs, vdupq_n_u8(15)), vshrq_n_u8(pairs, 4));
        store_pixels(out, colours.val[0], planes, pixel_size);
        out += LANES_SIZE * pixel_size;
        store_pixels(out, colours.val[1], planes, pixel_size);
        out += LANES_SIZE * pixel_size;
    }
}

void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette)
{
    if (palette->pixel_size == 1)
        shuffle_as(out, packed, size, palette, 1);
    else if (palette->pixel_size == 2)
        shuffle_as(out, packed, size, palette, 2);
    else
        shuffle_as(out, packed, size, palette, 4);
}

#endif

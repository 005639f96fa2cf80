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

// Otherwise the instruction set has a file of its own.
#ifndef SHUFFLING

void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette)
{
    expand_pixels_portably(out, packed, size, palette);
}

#endif

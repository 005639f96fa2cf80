// Turns packed 4-bit pixels into the host's, through a palette.
#ifndef FC8_CORE_GFX_EXPAND_H
#define FC8_CORE_GFX_EXPAND_H

#include "core/gfx/gfx.h"

// A host pixel is 1, 2 or 4 bytes. `planes[n][c]` is byte n of colour c.
typedef struct {
    uint8_t planes[4][GFX_COLOURS];
    int pixel_size;
} HostPalette;

// Expands `size` bytes, a multiple of 16, with the processor's byte shuffle if it has one.
void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette);

void expand_pixels_portably(uint8_t *out, const uint8_t *packed, size_t size,
                            const HostPalette *palette);

#endif

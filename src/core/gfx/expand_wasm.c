// expand_pixels() with WebAssembly's SIMD.
#include "core/gfx/expand.h"

#include "core/gfx/shuffle.h"

#ifdef __wasm_simd128__

// The page asks only for indices.
void expand_pixels(uint8_t *out, const uint8_t *packed, size_t size, const HostPalette *palette)
{
    if (palette->pixel_size != 1) {
        expand_pixels_portably(out, packed, size, palette);
        return;
    }
    Pairs plane = (Pairs)lanes_load(palette->planes[0]);
    for (size_t i = 0; i < size; i += LANES_SIZE) {
        Pairs pairs = (Pairs)lanes_load(packed + i);
        Pairs left = shuffle(plane, pairs & 15), right = shuffle(plane, pairs >> 4);
        wasm_v128_store(out + 2 * i, wasm_i8x16_shuffle(left, right, 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                                        20, 5, 21, 6, 22, 7, 23));
        wasm_v128_store(out + 2 * i + LANES_SIZE,
                        wasm_i8x16_shuffle(left, right, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13,
                                           29, 14, 30, 15, 31));
    }
}

#endif

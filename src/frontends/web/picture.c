#include "frontends/web/picture.h"

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

enum { LANES = 16 };

// A swizzle gives 0 past its sixteen entries, so each half of the palette answers for its own.
static inline v128_t look_up(const uint8_t levels[FC8_COLOURS], v128_t indices)
{
    v128_t hidden = wasm_v128_xor(indices, wasm_i8x16_splat(LANES));
    return wasm_v128_or(wasm_i8x16_swizzle(wasm_v128_load(levels), indices),
                        wasm_i8x16_swizzle(wasm_v128_load(levels + LANES), hidden));
}

static inline void store_eight(uint8_t *rgba, v128_t red_green, v128_t blue_alpha)
{
    wasm_v128_store(rgba, wasm_i16x8_shuffle(red_green, blue_alpha, 0, 8, 1, 9, 2, 10, 3, 11));
    wasm_v128_store(rgba + LANES,
                    wasm_i16x8_shuffle(red_green, blue_alpha, 4, 12, 5, 13, 6, 14, 7, 15));
}

static inline v128_t zip_low(v128_t a, v128_t b)
{
    return wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

static inline v128_t zip_high(v128_t a, v128_t b)
{
    return wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

void picture_to_rgba(uint8_t rgba[FC8_PIXELS * 4], const uint8_t pixels[FC8_PIXELS])
{
    uint8_t levels[3][FC8_COLOURS];
    for (int colour = 0; colour < FC8_COLOURS; colour++)
        for (int channel = 0; channel < 3; channel++)
            levels[channel][colour] = (uint8_t)(fc8_palette[colour] >> (16 - 8 * channel));
    const v128_t alpha = wasm_i8x16_splat(-1);
    for (size_t i = 0; i < FC8_PIXELS; i += LANES) {
        v128_t indices =
            wasm_v128_and(wasm_v128_load(pixels + i), wasm_i8x16_splat(FC8_COLOURS - 1));
        v128_t red = look_up(levels[0], indices), green = look_up(levels[1], indices);
        v128_t blue = look_up(levels[2], indices);
        store_eight(rgba + 4 * i, zip_low(red, green), zip_low(blue, alpha));
        store_eight(rgba + 4 * (i + 8), zip_high(red, green), zip_high(blue, alpha));
    }
}

#else

#include "base/little_endian.h"

void picture_to_rgba(uint8_t rgba[FC8_PIXELS * 4], const uint8_t pixels[FC8_PIXELS])
{
    for (size_t i = 0; i < FC8_PIXELS; i++)
        store32(rgba + 4 * i, __builtin_bswap32(fc8_palette[pixels[i] % FC8_COLOURS] << 8 | 0xff));
}

#endif

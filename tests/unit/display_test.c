#include "core/gfx/display.h"
#include "core/gfx/expand.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static void scatter(void *target, size_t size, uint32_t seed)
{
    uint8_t *bytes = target;
    for (size_t i = 0; i < size; i++) {
        seed = seed * 1664525 + 1013904223;
        bytes[i] = seed >> 24;
    }
}

static void shuffles_equal_the_portable_path(void **state)
{
    (void)state;
    enum { SIZE = 1024 };
    uint8_t packed[SIZE + 1];
    for (int pixel_size = 1; pixel_size <= 4; pixel_size *= 2) {
        HostPalette palette = {.pixel_size = pixel_size};
        scatter(palette.planes, sizeof palette.planes, pixel_size);
        scatter(packed, sizeof packed, 7 * pixel_size);
        // Odd addresses, and room after the end that must stay untouched.
        uint8_t fast[8 * SIZE + 64] = {0}, portable[8 * SIZE + 64] = {0};
        expand_pixels(fast + 1, packed + 1, SIZE, &palette);
        expand_pixels_portably(portable + 1, packed + 1, SIZE, &palette);
        assert_memory_equal(fast, portable, sizeof fast);
        assert_int_equal(fast[1], palette.planes[0][packed[1] & 15]);
    }
}

static void assert_formats_agree(const Display *display)
{
    static uint8_t indexed[FC8_PIXELS];
    static uint32_t xrgb[FC8_PIXELS];
    static uint16_t rgb565[FC8_PIXELS];
    display_indexed(display, indexed);
    display_xrgb(display, xrgb);
    display_rgb565(display, rgb565);
    for (int i = 0; i < FC8_PIXELS; i++) {
        uint32_t rgb = fc8_palette[indexed[i]];
        assert_int_equal(xrgb[i], rgb);
        assert_int_equal(rgb565[i], (rgb >> 19) << 11 | (rgb >> 10 & 63) << 5 | (rgb >> 3 & 31));
    }
}

static void every_format_shows_the_same_picture(void **state)
{
    (void)state;
    static const uint8_t modes[] = {0, 3, 5, 131, 133}, scanline_modes[] = {0, 0x10, 0x35};
    static Display display;
    for (size_t i = 0; i < 30; i++) { // each combination once
        scatter(&display, sizeof display, i);
        display.settings.mode = modes[i % sizeof modes];
        display.settings.scanline_mode = scanline_modes[i % sizeof scanline_modes];
        display.settings.scramble = i % 2;
        assert_formats_agree(&display);
    }
}

static void only_a_change_counts_as_one(void **state)
{
    (void)state;
    static Display display;
    static Ram ram;
    ram_reset_registers(&ram);
    display_latch(&display, &ram);
    ram_poke(&ram, RAM_PEN, 9);
    assert_false(display_latch(&display, &ram));
    ram_poke(&ram, RAM_UPPER - 1, 1);
    assert_true(display_latch(&display, &ram));
    ram_poke(&ram, RAM_DISPLAY_PALETTE, 1);
    assert_true(display_latch(&display, &ram));
    assert_false(display_latch(&display, &ram));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shuffles_equal_the_portable_path),
        cmocka_unit_test(every_format_shows_the_same_picture),
        cmocka_unit_test(only_a_change_counts_as_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

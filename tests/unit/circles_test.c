#include "core/gfx/shapes.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static void assert_equals_the_oval(const Ram *start, Point centre, int radius, ShapeStyle style)
{
    static Ram circle, oval;
    circle = oval = *start;
    Box box = {centre.x - radius, centre.y - radius, centre.x + radius + 1, centre.y + radius + 1};
    assert_int_equal(shape_circle(&circle, centre, radius, style), shape_oval(&oval, box, style));
    assert_int_equal(memcmp(circle.bytes, oval.bytes, RAM_SIZE), 0);
}

static void assert_all_equal_ovals(const Ram *start)
{
    for (int radius = 0; radius < 260; radius++) {
        // Within the screen, touching its edges, across them and beyond them.
        const Point centres[] = {{64, 63},   {41, 70},      {radius, radius},  {127 - radius, 9},
                                 {126, 120}, {-radius, 50}, {-radius - 1, 50}, {70, radius + 100}};
        for (size_t i = 0; i < sizeof centres / sizeof *centres; i++) {
            assert_equals_the_oval(start, centres[i], radius, SHAPE_OUTLINE);
            assert_equals_the_oval(start, centres[i], radius, SHAPE_FILLED);
        }
    }
}

static void solid_circles_equal_ovals(void **state)
{
    (void)state;
    static Ram ram;
    ram_reset_registers(&ram);
    assert_all_equal_ovals(&ram);
}

static void clipped_and_patterned_circles_equal_ovals(void **state)
{
    (void)state;
    static Ram ram;
    ram_reset_registers(&ram);
    ram_write(&ram, RAM_CLIP, (uint8_t[]){13, 7, 101, 122}, 4);
    ram_write(&ram, RAM_FILL_PATTERN, (uint8_t[]){0x5c, 0x93, FILL_TRANSPARENT}, 3);
    assert_all_equal_ovals(&ram);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solid_circles_equal_ovals),
        cmocka_unit_test(clipped_and_patterned_circles_equal_ovals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

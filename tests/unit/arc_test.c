#include "core/gfx/arc.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// Whether a point, in half pixels, lies on or within the ellipse.
static bool is_inside(const Arc *arc, int64_t x, int64_t y)
{
    return arc->height_squared * x * x <= arc->width_squared * (4 * arc->height_squared - y * y);
}

// Steps along the curve one pixel at a time, as PICO-8's pictures and costs show that it does.
static void assert_equals_the_walk(int width, int height)
{
    Arc arc = arc_of(width, height);
    int x = 0, pixels = 0, reach = -1;
    for (int y = height; y >= 0; y--) {
        int start = x, above = reach;
        while (x < width &&
               (is_inside(&arc, 2 * x + 2, 2 * y - 1) || is_inside(&arc, 2 * x + 1, 2 * y)))
            x++;
        reach = arc_reach(&arc, y, above);
        assert_int_equal(reach, x);
        assert_int_equal(arc_search(&arc, y, 0), x);
        assert_int_equal(arc_start(above, reach), start);
        if (y == 0)
            assert_int_equal(arc_level_pixels(&arc), x - start + 1);
        pixels += x - start + 1;
        x += is_inside(&arc, 2 * x + 1, 2 * y - 2);
    }
    assert_int_equal(arc_pixels(&arc), pixels);
}

static void small_arcs_equal_the_walk(void **state)
{
    (void)state;
    for (int width = 1; width <= 70; width++) {
        for (int height = 1; height <= 70; height++)
            assert_equals_the_walk(width, height);
    }
}

static void extreme_arcs_equal_the_walk(void **state)
{
    (void)state;
    static const int sizes[] = {1, 2, 3, 181, 1025, 20000, 32767};
    enum { COUNT = sizeof sizes / sizeof *sizes };
    for (int i = 0; i < COUNT * COUNT; i++)
        assert_equals_the_walk(sizes[i / COUNT], sizes[i % COUNT]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_arcs_equal_the_walk),
        cmocka_unit_test(extreme_arcs_equal_the_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "core/gfx/recolour.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static void shuffles_equal_the_portable_path(void **state)
{
    (void)state;
    enum { COUNT = 256 / LANES_SIZE };
    const Recolouring recolouring = {{3, 9, 14, 0, 7, 7, 12, 1, 15, 2, 8, 5, 11, 4, 13, 6},
                                     {0, 15, 15, 3, 0, 15, 8, 15, 15, 1, 0, 15, 6, 15, 15, 12}};
    uint8_t every_pair[256];
    for (int i = 0; i < 256; i++)
        every_pair[i] = (uint8_t)i;
    Lanes pixels[COUNT];
    memcpy(pixels, every_pair, sizeof pixels);
    Ink fast[COUNT], portable[COUNT];
    recolour(fast, pixels, COUNT, &recolouring);
    recolour_portably(portable, pixels, COUNT, &recolouring);
    assert_memory_equal(fast, portable, sizeof fast);
    // Colour 3 on the left and 2 on the right.
    assert_int_equal(((Pairs)fast[2].pixels)[3], 0xe0);
    assert_int_equal(((Pairs)fast[2].mask)[3], 0xf3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(shuffles_equal_the_portable_path)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

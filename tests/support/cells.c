#include "support/cells.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// As the manual lays memory out, and not by way of the grid that is being tested.
static int cell_at(const uint8_t *rom, GridKind kind, int x, int y)
{
    if (kind == GRID_PIXELS)
        return rom[y * 64 + x / 2] >> (x & 1) * 4 & 15;
    if (kind == GRID_FLAGS)
        return rom[0x3000 + y * 16 + x];
    return y < 32 ? rom[0x2000 + y * 128 + x] : rom[0x1000 + (y - 32) * 128 + x];
}

void cells_expect(const uint8_t *rom, GridKind kind, int x, int y, const char *picture)
{
    char found[256] = {0};
    int stride = (int)strcspn(picture, " ") + 1;
    assert_true(strlen(picture) < sizeof found);
    for (int at = 0; picture[at]; at++) {
        int value = picture[at] == ' ' ? 17 : cell_at(rom, kind, x + at % stride, y + at / stride);
        found[at] = ".123456789abcdef? "[picture[at] != ' ' && value > 15 ? 16 : value];
    }
    assert_string_equal(found, picture);
}

int cells_count(const uint8_t *rom, GridKind kind, int value)
{
    Box bounds = grid_bounds(kind);
    int count = 0;
    for (int at = 0; at < bounds.width * bounds.height; at++)
        count += cell_at(rom, kind, at % bounds.width, at / bounds.width) == value;
    return count;
}

// Checks a cart's pixels or tiles against a picture in text.
#ifndef FC8_TESTS_CELLS_H
#define FC8_TESTS_CELLS_H

#include "studio/sheet/grid.h"

// The picture has a hex digit for each cell from that corner, '.' for 0, and ' ' between rows.
void cells_expect(const uint8_t *rom, GridKind kind, int x, int y, const char *picture);

int cells_count(const uint8_t *rom, GridKind kind, int value);

#endif

// A row of the map's tiles, gathered so that it reaches the screen thirty-two pixels at a time.
// Not for STAMP_PATTERNED, or a sheet that is the screen.
#ifndef FC8_CORE_GFX_TILE_ROW_H
#define FC8_CORE_GFX_TILE_ROW_H

#include "core/gfx/sprites.h"

enum {
    TILE_BYTES = GFX_TILE / 2,
    TILES_ACROSS = GFX_SIZE / GFX_TILE + 1, // with a part of one at each edge
    TILE_ROW_PITCH = TILES_ACROSS * TILE_BYTES,
};

// Starts as all zeroes. Tile 0 is the one that covers the screen's left edge.
typedef struct {
    uint8_t pixels[GFX_TILE * TILE_ROW_PITCH];
    uint8_t filled[TILE_ROW_PITCH]; // all bits set where there is a tile
} TileRow;

static inline void tile_row_add(TileRow *row, size_t tile, const uint8_t *corner)
{
    store32(row->filled + tile * TILE_BYTES, UINT32_MAX);
#pragma GCC unroll 8
    for (size_t y = 0; y < GFX_TILE; y++)
        store32(row->pixels + y * TILE_ROW_PITCH + tile * TILE_BYTES,
                load32(corner + y * GFX_PITCH));
}

// Draws what lies within `shown`, and empties the row. Tile 0 is at `at`, whose x is -7 to 0.
void tile_row_draw(TileRow *row, const Stamp *stamp, Point at, Box shown);

#endif

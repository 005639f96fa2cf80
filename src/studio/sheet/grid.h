// A cart's sprites, map and flags, each seen as a grid of cells.
#ifndef FC8_STUDIO_SHEET_GRID_H
#define FC8_STUDIO_SHEET_GRID_H

#include "studio/sheet/geometry.h"

enum { SPRITE_SIZE = 8, SPRITES_ACROSS = 16, SPRITE_COUNT = 256, MAP_UPPER_ROWS = 32 };
enum {
    SHARED_ADDRESS = 0x1000,
    MAP_ADDRESS = 0x2000,
    FLAGS_ADDRESS = 0x3000,
    GRAPHICS_SIZE = 0x3100
};

// A band of the shared half is a row of sprites, and also four rows of the map.
enum { BANDS = 8, BAND_SIZE = 0x200, BAND_MAP_ROWS = 4 };

typedef enum { GRID_PIXELS, GRID_TILES, GRID_FLAGS, GRID_KINDS } GridKind;

typedef struct {
    uint8_t bytes[GRAPHICS_SIZE];       // the start of the ROM
    unsigned changed_bands[GRID_KINDS]; // a bit for each, by the kind of cell that changed it
} Graphics;

typedef struct {
    Graphics *graphics;
    GridKind kind;
} Grid;

Box grid_bounds(GridKind kind);

// Outside the bounds there are zeroes, which cannot be set.
uint8_t grid_get(Grid grid, int x, int y);
void grid_set(Grid grid, int x, int y, uint8_t value);

// The band that a row lies in, or -1.
int grid_band(GridKind kind, int y);

// The box around the cells that differ in those bytes, which may be an empty one.
Box grid_difference(Grid grid, const uint8_t *rom, size_t at, size_t size);

#endif

// The map's cells, wherever the cart has put them, and map().
#ifndef FC8_CORE_GFX_MAP_H
#define FC8_CORE_GFX_MAP_H

#include "core/gfx/gfx.h"

// Cells run in rows from `start`. Below upper memory, those from RAM_SPRITE_FLAGS on are the
// shared ones.
typedef struct {
    int start, width, size;
} MapLayout;

enum { MAP_LOWER_END = RAM_SPRITE_FLAGS + RAM_SHARED_SIZE };

static inline MapLayout map_layout(const Ram *ram)
{
    int start = ram->bytes[RAM_MAP_PAGE] << 8;
    int width = ram->bytes[RAM_MAP_WIDTH] ? ram->bytes[RAM_MAP_WIDTH] : 256;
    if (start >= RAM_UPPER)
        return (MapLayout){start, width, RAM_SIZE - start};
    if (start < RAM_SHARED || start >= MAP_LOWER_END)
        start = RAM_MAP;
    else if (start < RAM_MAP)
        start += RAM_SPRITE_FLAGS - RAM_SHARED;
    return (MapLayout){start, width, MAP_LOWER_END - start};
}

// A last row that does not fit whole is left out.
static inline bool map_holds(MapLayout map, int x, int y)
{
    return (unsigned)x < (unsigned)map.width && y >= 0 && (y + 1) * map.width <= map.size;
}

static inline int map_get(const Ram *ram, MapLayout map, int x, int y)
{
    if (!map_holds(map, x, y))
        return gfx_outside(ram, RAM_MAP_OUTSIDE);
    int address = map.start + y * map.width + x;
    unsigned shared = (unsigned)(address - RAM_SPRITE_FLAGS);
    return shared < RAM_SHARED_SIZE ? ram->shared_map[shared] : ram->bytes[address];
}

void map_set(Ram *ram, int x, int y, uint8_t sprite);

// Whether a cell's sprite is drawn. No layers means all.
static inline bool map_shows(const Ram *ram, int sprite, int layers)
{
    if (sprite == 0 && !(ram->bytes[RAM_MISC_FLAGS] & MISC_DRAW_SPRITE_0))
        return false;
    return layers == 0 || ram->bytes[RAM_SPRITE_FLAGS + sprite] & layers;
}

// `to` is on the screen: the camera is already subtracted.
Work map_draw(Ram *ram, Box cells, Point to, int layers);

#endif

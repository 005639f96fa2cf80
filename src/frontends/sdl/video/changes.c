#include "frontends/sdl/video/changes.h"

#include <string.h>

enum { TILES_ACROSS = FC8_WIDTH / CHANGE_TILE };

// A bit for each tile of the band that starts at row `top`.
static unsigned changed_tiles(const Canvas *before, const Canvas *after, int top)
{
    uint64_t differences[TILES_ACROSS] = {0};
    _Static_assert(sizeof *differences == CHANGE_TILE, "a tile's row is one word");
    for (int y = top; y < top + CHANGE_TILE; y++) {
        for (int tile = 0; tile < TILES_ACROSS; tile++) {
            uint64_t one, other;
            memcpy(&one, &before->pixels[y * FC8_WIDTH + tile * CHANGE_TILE], sizeof one);
            memcpy(&other, &after->pixels[y * FC8_WIDTH + tile * CHANGE_TILE], sizeof other);
            differences[tile] |= one ^ other;
        }
    }
    unsigned tiles = 0;
    for (int tile = 0; tile < TILES_ACROSS; tile++)
        tiles |= (differences[tile] ? 1U : 0U) << tile;
    return tiles;
}

// A box right under one of its own width only lengthens that. Returns the new count.
static int add_box(Box *boxes, int count, Box box)
{
    for (int i = count - 1; i >= 0; i--) {
        Box *above = &boxes[i];
        if (above->x == box.x && above->width == box.width && above->y + above->height == box.y) {
            above->height += box.height;
            return count;
        }
    }
    boxes[count] = box;
    return count + 1;
}

int changes_find(const Canvas *before, const Canvas *after, Box boxes[MAX_CHANGES])
{
    int count = 0;
    for (int top = 0; top < FC8_HEIGHT; top += CHANGE_TILE) {
        for (unsigned tiles = changed_tiles(before, after, top); tiles;) {
            int first = __builtin_ctz(tiles);
            int run = __builtin_ctz(~(tiles >> first));
            count = add_box(boxes, count,
                            (Box){first * CHANGE_TILE, top, run * CHANGE_TILE, CHANGE_TILE});
            tiles &= ~0U << (first + run);
        }
    }
    return count;
}

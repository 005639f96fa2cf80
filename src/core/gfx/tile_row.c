#include "core/gfx/tile_row.h"

// Thirty-two pixels from a byte's left one, or from its right one.
static GFX_SPECIALISED Lanes load_pixels(const uint8_t *at, bool is_odd)
{
    return is_odd ? lanes_down(lanes_load(at), 4) | lanes_up(lanes_load(at + 1), 4)
                  : lanes_load(at);
}

// Draws `height` rows of a column of lanes.
static GFX_SPECIALISED void put_column(uint8_t *to, const Stamp *stamp, const uint8_t *from,
                                       size_t height, Lanes wanted, bool is_odd)
{
    if (stamp->kind == STAMP_KEYED) {
        Key key = stamp->key;
        for (size_t y = 0; y < height; y++) {
            Lanes pixels = load_pixels(from + y * TILE_ROW_PITCH, is_odd);
            lanes_blend(to + y * GFX_PITCH, pixels, wanted & ~key_holes(key, pixels));
        }
        return;
    }
    Lanes rows[GFX_TILE];
    Ink inks[GFX_TILE];
    for (size_t y = 0; y < height; y++)
        rows[y] = load_pixels(from + y * TILE_ROW_PITCH, is_odd);
    recolour(inks, rows, height, &stamp->recolourings[0]);
    for (size_t y = 0; y < height; y++)
        lanes_blend(to + y * GFX_PITCH, inks[y].pixels, wanted & inks[y].mask);
}

static GFX_SPECIALISED void draw(const TileRow *row, const Stamp *stamp, Point at, Box shown,
                                 bool is_odd)
{
    uint8_t *to = &stamp->screen[shown.top * GFX_PITCH];
    const uint8_t *first = &row->pixels[(shown.top - at.y) * TILE_ROW_PITCH];
    for (size_t offset = 0; offset < GFX_PITCH; offset += LANES_SIZE) {
        size_t from = offset + (size_t)-at.x / 2;
        Lanes wanted = load_pixels(row->filled + from, is_odd) &
                       lanes_between(shown.left, shown.right, offset);
        if (wanted[0] | wanted[1])
            put_column(to + offset, stamp, first + from, shown.bottom - shown.top, wanted, is_odd);
    }
}

void tile_row_draw(TileRow *row, const Stamp *stamp, Point at, Box shown)
{
    if (at.x & 1)
        draw(row, stamp, at, shown, true);
    else
        draw(row, stamp, at, shown, false);
    memset(row->filled, 0, sizeof row->filled);
}

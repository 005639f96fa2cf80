// Drawing from the sprite sheet. Coordinates are the screen's: the camera is already subtracted.
#ifndef FC8_CORE_GFX_SPRITES_H
#define FC8_CORE_GFX_SPRITES_H

#include "core/gfx/stamp.h"

enum { SPRITES = 256, SPRITES_ACROSS = GFX_SIZE / GFX_TILE };

static inline Point sprite_corner(int sprite)
{
    return (Point){(sprite & (SPRITES_ACROSS - 1)) * GFX_TILE, (sprite >> 4) * GFX_TILE};
}

static inline const uint8_t *sprite_rows(const uint8_t *sheet, Point corner)
{
    return &sheet[corner.y * GFX_PITCH + (corner.x >> 1)];
}

static inline int sheet_get(Ram *ram, Point at)
{
    if (!gfx_holds(at))
        return gfx_outside(ram, RAM_SHEET_OUTSIDE);
    return gfx_sheet_hides(ram, at) ? 0 : gfx_get(gfx_sheet(ram), at.x, at.y);
}

static inline void sheet_set(Ram *ram, Point at, int colour)
{
    if (!gfx_holds(at))
        return;
    uint16_t address = (uint16_t)(RAM_SHEET + at.y * GFX_PITCH + at.x / 2);
    uint8_t pair = ram_peek(ram, address);
    gfx_put(&pair, at.x & 1, 0, colour & 15);
    ram_poke(ram, address, pair);
}

// spr() and sspr(). `to` is not empty.
Work sprite_draw(Ram *ram, Point from, Box to, Flip flip);
Work sprite_stretch(Ram *ram, Box from, Box to, Flip flip);

// spr() of one sprite.
static inline Work sprite_draw_one(Ram *ram, Point from, Point at, Flip flip)
{
    Box to = {at.x, at.y, at.x + GFX_TILE, at.y + GFX_TILE};
    if (!box_encloses(gfx_clip(ram), to))
        return sprite_draw(ram, from, to, flip);
    Stamp stamp;
    stamp_begin(&stamp, ram);
    stamp_tile(&stamp, sprite_rows(stamp.sheet, from), at.x, at.y, flip);
    return box_area(to);
}

#endif

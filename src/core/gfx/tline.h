// tline(): a line whose pixels come from the map.
#ifndef FC8_CORE_GFX_TLINE_H
#define FC8_CORE_GFX_TLINE_H

#include "core/gfx/gfx.h"

// Where the first pixel samples the map, and what each further pixel adds.
typedef struct {
    uint32_t x, y, step_x, step_y;
    int layers;
} Texture;

// The ends are on the screen: the camera is already subtracted.
Work tline_draw(const Gfx *gfx, Ram *ram, Point from, Point to, const Texture *texture);

#endif

// Changes to the draw state. Each returns what it replaces.
#ifndef FC8_CORE_GFX_DRAW_STATE_H
#define FC8_CORE_GFX_DRAW_STATE_H

#include "core/gfx/gfx.h"

Box gfx_swap_clip(Ram *ram, Box box, bool stays_within_old);

// A 16.16 number, as fillp() takes it.
int32_t gfx_swap_pattern(Ram *ram, int32_t pattern);

// Does nothing, and returns 0, if there is no such palette.
int gfx_swap_colour(Ram *ram, int palette, int index, int colour);

bool gfx_swap_transparency(Ram *ram, int colour, bool is_transparent);

// A bit for each colour, with colour 0 in the highest.
int gfx_swap_transparencies(Ram *ram, int bits);

#endif

// Moving sprites in the sheet without breaking the map.
#ifndef FC8_STUDIO_SHEET_SPRITE_MOVE_H
#define FC8_STUDIO_SHEET_SPRITE_MOVE_H

#include "studio/sheet/grid.h"

// `from` and `to` count sprites. Their flags go with them, and so do the tiles in `area` of the
// map, but for tile 0, which is nothing. Returns how many tiles changed.
int sprite_move(Graphics *graphics, Box from, Point to, Box area);

#endif

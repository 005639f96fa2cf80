// Where an easel looks: its layout and zoom, and in the sprite editor how that follows the sprites.
#ifndef FC8_STUDIO_SHEET_FRAMING_H
#define FC8_STUDIO_SHEET_FRAMING_H

#include "studio/sheet/easel.h"

// The cells that tools reach when there is no selection.
Box framing_work_area(const Easel *easel);
// The pixels that flipping, copying and the like act on when there is no selection.
Box framing_sprite_area(const Easel *easel);
// The cells over which a selection may be moved.
Box framing_reach(const Easel *easel);
// How many sprites a step to the next one passes.
Point framing_stride(const Easel *easel);

void framing_go_to_sprites(Easel *easel);
void framing_bring_into_view(Easel *easel, Box cells); // zooms out if need be
void framing_pan(Easel *easel, Point camera);
void framing_set_scale(Easel *easel, int scale, Point fixed);
void framing_set_layout(Easel *easel, Layout layout);

// Tab, zooming and the grid.
void framing_take_keys(Easel *easel, Gui *gui);

#endif

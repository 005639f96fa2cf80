// The keys that select all, and that flip, turn, shift or clear the selection or else the sprites.
#ifndef FC8_STUDIO_SHEET_AREA_KEYS_H
#define FC8_STUDIO_SHEET_AREA_KEYS_H

#include "studio/sheet/easel.h"

void area_keys_take(Easel *easel, Gui *gui);

// What Delete does. Whole sprites lose their flags too.
void area_keys_erase(Easel *easel);

// The sprites that those pixels are exactly, or an empty box.
Box area_keys_whole_sprites(Box pixels);

#endif

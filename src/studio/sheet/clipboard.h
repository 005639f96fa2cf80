// Copying, cutting and pasting pixels, sprites and tiles.
#ifndef FC8_STUDIO_SHEET_CLIPBOARD_H
#define FC8_STUDIO_SHEET_CLIPBOARD_H

#include "studio/sheet/easel.h"

void clipboard_take_keys(Easel *easel, Gui *gui);

#endif

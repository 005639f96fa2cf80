// Imports a PNG file that is dropped on the window, at the chosen sprite.
#ifndef FC8_STUDIO_SHEET_PICTURE_DROP_H
#define FC8_STUDIO_SHEET_PICTURE_DROP_H

#include "studio/sheet/sheet.h"
#include "studio/widgets/gui.h"

// Leaves a cart, and any other file, to the studio.
void picture_drop_take(Sheet *sheet, Gui *gui);

#endif

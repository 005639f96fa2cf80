// The strip of the sprite sheet in which sprites are chosen, with its pages and its keys.
#ifndef FC8_STUDIO_SHEET_NAVIGATOR_H
#define FC8_STUDIO_SHEET_NAVIGATOR_H

#include "studio/sheet/sheet.h"
#include "studio/widgets/gui.h"

enum { TOOLBAR_Y = 79, TOOLBAR_HEIGHT = 9, NAVIGATOR_Y = TOOLBAR_Y + TOOLBAR_HEIGHT };

// Both return whether sprites were chosen. `marked` is the pixels that are being worked on.
bool navigator_show(Sheet *sheet, Gui *gui, Box marked);
bool navigator_take_keys(Sheet *sheet, Gui *gui, Point stride);

// The format of a sprite's number.
const char *navigator_number_format(const Sheet *sheet);

#endif

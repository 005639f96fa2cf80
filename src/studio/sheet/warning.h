// Warnings about the half of the sprite sheet that is also the lower half of the map.
#ifndef FC8_STUDIO_SHEET_WARNING_H
#define FC8_STUDIO_SHEET_WARNING_H

#include "studio/sheet/sheet.h"
#include "studio/widgets/gui.h"

// Says what else that row of cells is, if it is shared.
void warning_show_row(const Sheet *sheet, Canvas *canvas, Point at, GridKind kind, int y);

// Asks whether the draft may be committed.
void warning_ask(Sheet *sheet, Gui *gui);

#endif

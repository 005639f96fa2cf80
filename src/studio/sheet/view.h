// The picture of an easel's grid with its marks, and what the bars say about the mouse's cell.
#ifndef FC8_STUDIO_SHEET_VIEW_H
#define FC8_STUDIO_SHEET_VIEW_H

#include "studio/sheet/easel.h"

void view_show(const Easel *easel, Gui *gui);

// Lines before every `step`th column and row, for an EaselClass's draw_cells().
void view_draw_lines(const Viewport *viewport, Canvas *canvas, int step, int colour);

#endif

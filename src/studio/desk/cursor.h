// The mouse cursor, which is drawn in the canvas's own pixels.
#ifndef FC8_STUDIO_DESK_CURSOR_H
#define FC8_STUDIO_DESK_CURSOR_H

#include "studio/widgets/gui.h"

void cursor_draw(Canvas *canvas, int x, int y, CursorShape shape);

#endif

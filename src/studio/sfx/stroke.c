#include "studio/sfx/parts.h"

#include <stdlib.h>

void sfx_stroke(SfxEditor *editor, Gui *gui, Box box, StrokePoint point, StrokeDraw *draw)
{
    bool begins = gui->event.kind == EVENT_PRESS;
    if (gui_hovers(gui, box))
        gui->cursor = CURSOR_CROSS;
    if (gui_drag(gui, box) != MOUSE_LEFT)
        return;
    StrokePoint from = begins ? point : editor->stroke;
    int steps = abs(point.index - from.index), way = point.index < from.index ? -1 : 1;
    for (int step = 1; step < steps; step++) {
        int value = (from.value * (steps - step) + point.value * step) / steps;
        draw(editor, gui, (StrokePoint){from.index + step * way, value});
    }
    draw(editor, gui, point);
    editor->stroke = point;
}

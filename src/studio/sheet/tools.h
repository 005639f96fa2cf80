// What the mouse does in an easel's view.
#ifndef FC8_STUDIO_SHEET_TOOLS_H
#define FC8_STUDIO_SHEET_TOOLS_H

#include "studio/sheet/easel.h"

// That of the drag, or else the one that a held key or the toolbar chooses.
DrawingTool tools_current(const Easel *easel, const Gui *gui);

// During a drag it takes every key too: Escape gives the drag up.
void tools_take_mouse(Easel *easel, Gui *gui);

// Draws what a press would begin with.
void tools_preview(const Easel *easel, const Gui *gui, Graphics *graphics);

#endif

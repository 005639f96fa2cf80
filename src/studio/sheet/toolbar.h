// The buttons and keys that choose an easel's tool, and the buttons for its layout.
#ifndef FC8_STUDIO_SHEET_TOOLBAR_H
#define FC8_STUDIO_SHEET_TOOLBAR_H

#include "studio/sheet/easel.h"

void toolbar_show(Easel *easel, Gui *gui, Point corner);
void toolbar_take_keys(Easel *easel, Gui *gui);
void toolbar_show_layouts(Easel *easel, Gui *gui);

#endif

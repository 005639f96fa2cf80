// Buttons, numbers and outlines. A hint is P8SCII, and shows while the mouse is over its widget.
#ifndef FC8_STUDIO_WIDGETS_BUTTONS_H
#define FC8_STUDIO_WIDGETS_BUTTONS_H

#include "studio/widgets/gui.h"

// A picture in one colour, written as it looks: '#' is drawn, and ' ' ends a row.
typedef const char *Icon;

void gui_draw_icon(Canvas *canvas, int x, int y, Icon icon, int colour);
void gui_draw_outline(Canvas *canvas, Box box, int colour);

// These return the mouse button that was pressed on them, or 0. The first draws nothing.
unsigned gui_area(Gui *gui, Box box, const char *hint);
unsigned gui_icon_button(Gui *gui, Box box, Icon icon, bool is_on, const char *hint);
unsigned gui_text_button(Gui *gui, Box box, const char *label, bool is_on, const char *hint);

typedef struct {
    int least, most;
    const char *format; // such as "%02d"
    const char *hint;
} NumberStyle;

// A left click adds one and a right click takes one, or four with Shift or Ctrl. The wheel and a
// drag change it too. Returns the new value.
int gui_number(Gui *gui, Box box, int value, NumberStyle style);

#endif

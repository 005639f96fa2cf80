// One line of P8SCII that is being typed, with a cursor and a selection.
#ifndef FC8_STUDIO_WIDGETS_TEXT_FIELD_H
#define FC8_STUDIO_WIDGETS_TEXT_FIELD_H

#include "studio/widgets/gui.h"
#include "studio/workspace.h"

enum { TEXT_FIELD_ROOM = 1024 };

// Starts as all zeroes.
typedef struct {
    char text[TEXT_FIELD_ROOM]; // with a zero after it
    size_t size;
    size_t cursor, anchor; // the selection lies between them
    int scroll;            // in pixels
} TextField;

// The text is cut to fit, and the cursor goes to its end.
void text_field_set(TextField *field, const char *p8scii);
void text_field_select_all(TextField *field);
// In place of the selection. False, with nothing changed, if it does not fit.
bool text_field_insert(TextField *field, Span p8scii);

// Takes typing, pasting, Left, Right, Home, End, Backspace, Delete, and Ctrl with A, W and E, or
// with C and X if something is selected. Returns whether the text changed.
bool text_field_edit(TextField *field, Gui *gui, Workspace *workspace);

// Draws it with no ground, in a box 7 pixels high, and takes the mouse.
void text_field_show(TextField *field, Gui *gui, Box box, int colour);

#endif

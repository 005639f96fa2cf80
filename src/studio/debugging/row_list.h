// A list of one-line rows, with a cursor and a scroll bar.
#ifndef FC8_STUDIO_DEBUGGING_ROW_LIST_H
#define FC8_STUDIO_DEBUGGING_ROW_LIST_H

#include "studio/widgets/gui.h"

// Starts as all zeroes.
typedef struct {
    int cursor, top;
    int end;             // of the rows on show
    int revealed_cursor; // the last that was brought on show
} RowList;

// Draws all but the rows' text. Returns the button that was pressed on the cursor's row, or 0.
unsigned row_list_show(RowList *list, Gui *gui, Box box, int count);

// Where a row's glyphs begin.
int row_list_y(const RowList *list, Box box, int row);

#endif

// Drawing on a grid, whether of pixels or of tiles.
#ifndef FC8_STUDIO_SHEET_PEN_H
#define FC8_STUDIO_SHEET_PEN_H

#include "studio/sheet/piece.h"

enum { PEN_WIDEST = 5 };

typedef struct {
    Grid grid;
    Box clip;
    const Piece *ink; // repeated over the grid, with a corner at the origin
    Point origin;
    int width;
    bool skips_zero;
} Pen;

// An ink of several cells is laid in whole copies side by side, so that a stroke does not smear it.
void pen_line(const Pen *pen, Point from, Point to);
void pen_rectangle(const Pen *pen, Box box, bool is_filled);
void pen_oval(const Pen *pen, Box box, bool is_filled);

// Both change the cells that are like the one at `start`: those that join it, or all in the clip.
void pen_fill(const Pen *pen, Point start);
void pen_replace(const Pen *pen, Point start);

void pen_erase(Grid grid, Box box);

// The nearest end for a square, or for a line of slope 0, 1:2, 1, 2 or none.
Point pen_snap_square(Point from, Point to);
Point pen_snap_line(Point from, Point to);

#endif

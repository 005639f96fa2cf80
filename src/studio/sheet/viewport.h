// Which part of a grid is on the screen, and how large.
#ifndef FC8_STUDIO_SHEET_VIEWPORT_H
#define FC8_STUDIO_SHEET_VIEWPORT_H

#include "studio/sheet/grid.h"

enum { LARGEST_SCALE = 8 };

typedef struct {
    GridKind kind;
    Box frame;    // on the screen
    Point camera; // the frame's corner, in screen pixels from the grid's
    int scale;    // screen pixels to a cell: a power of two
    bool is_snug; // it shows only whole cells, and zooms about its corner
} Viewport;

Point viewport_cell_at(const Viewport *viewport, int x, int y);
Box viewport_place(const Viewport *viewport, Box cells);
Box viewport_visible(const Viewport *viewport);

// Each keeps some of the grid in the frame.
void viewport_set_camera(Viewport *viewport, Point camera);
void viewport_centre(Viewport *viewport, Box cells);
// What is at that point of the screen stays there, unless zooming out would leave a margin.
void viewport_set_scale(Viewport *viewport, int scale, Point fixed);

#endif

// A box of cells. Once moved or pasted it floats, and what it covers comes back when it moves on.
#ifndef FC8_STUDIO_SHEET_SELECTION_H
#define FC8_STUDIO_SHEET_SELECTION_H

#include "studio/sheet/piece.h"

// Starts as all zeroes.
typedef struct {
    Box box; // empty if there is none; a floating one may reach outside the grid

    bool is_floating;
    Piece piece;
    Graphics beneath;
    Box clip; // outside which the piece is kept, but not put down
    bool skips_zero;
} Selection;

void selection_set(Selection *selection, Box box);
void selection_paste(Selection *selection, Grid grid, const Piece *piece, Point corner, Box clip);

// The first move leaves zeroes behind. `clip` is added to that of the moves before.
void selection_move(Selection *selection, Grid grid, Point corner, Box clip, bool skips_zero);
void selection_transform(Selection *selection, Grid grid, Transform transform);
void selection_erase(Selection *selection, Grid grid);
void selection_take(Selection *selection, Grid grid, Piece *piece);

#endif

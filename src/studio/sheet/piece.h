// A rectangle of cells that has been taken off a grid.
#ifndef FC8_STUDIO_SHEET_PIECE_H
#define FC8_STUDIO_SHEET_PIECE_H

#include "studio/sheet/grid.h"

enum { PIECE_SIDE = 128 };

typedef struct {
    int width, height;
    uint8_t cells[PIECE_SIDE * PIECE_SIDE]; // row after row, with no gaps
} Piece;

typedef enum { FLIP_ACROSS, FLIP_DOWN, TURN_CLOCKWISE } Transform;

void piece_take(Piece *piece, Grid grid, Box box);
void piece_put(const Piece *piece, Grid grid, Point corner, Box clip, bool skips_zero);
bool piece_equals(const Piece *a, const Piece *b);

// As if the piece were repeated in every direction.
uint8_t piece_get(const Piece *piece, int x, int y);

void piece_transform(Piece *piece, Transform transform);
// What leaves at one edge comes in at the other.
void piece_shift(Piece *piece, Point by);
// Makes each cell four, and cuts what passes PIECE_SIDE.
void piece_enlarge(Piece *piece);

#endif

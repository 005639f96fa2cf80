// What the sprite and map editors share: a draft of the graphics, and the sprites that are chosen.
//
// Edits change the draft, and sheet_commit() makes one splice of them. So a drag reaches the
// document when it ends, and one that would spoil the shared half can wait for an answer.
#ifndef FC8_STUDIO_SHEET_SHEET_H
#define FC8_STUDIO_SHEET_SHEET_H

#include "studio/sheet/piece.h"
#include "studio/sheet/shared_half.h"
#include "studio/workspace.h"

enum { ROWS_ON_A_PAGE = 4 };

typedef struct Sheet {
    Workspace *workspace;
    int users;

    Graphics draft;
    uint64_t revision; // of the ROM that it began as
    SharedHalf shared_half;
    bool is_asking; // whether the draft may be committed

    Point block; // how many sprites across and down are chosen, from the workspace's sprite
    int page;    // of the navigator
    int loop_first, loop_last; // stepping goes round between these, where they differ
    bool is_loop_begun;
    bool shows_hex;

    // The last that were copied or pasted, which the stamp uses.
    Piece copies[GRID_TILES + 1];
    Piece copied_flags; // of no size, unless the pixels are whole sprites of this cart
    Box moving;         // the sprites that were cut in the map editor, and wait for a paste
} Sheet;

// NULL if there is no memory.
Sheet *sheet_open(Workspace *workspace);
void sheet_close(Sheet *sheet);

// Begins the draft anew.
void sheet_revert(Sheet *sheet);
// The same, if the document has changed from elsewhere. Returns whether it had.
bool sheet_follow_document(Sheet *sheet);
void sheet_commit(Sheet *sheet);

// These boxes count sprites.
Box sheet_chosen(const Sheet *sheet);
void sheet_choose(Sheet *sheet, Box sprites);
void sheet_choose_one(Sheet *sheet, int sprite);

#endif

// The model test's cart, and its files as another program sees them. The cart's save is one number:
// pressing O with the mouse at x saves x.
#ifndef FC8_TESTS_MODEL_GAME_H
#define FC8_TESTS_MODEL_GAME_H

#include "support/play.h"

typedef enum { BY_CARTDATA, IN_OWN_OVERLAY, IN_OTHER_CART, IN_PLACE, SAVE_KINDS } SaveKind;

enum { SHOWN_SAVE, SHOWN_SPRITE };

typedef struct {
    SaveKind kind;
    int renames;
    int sprite;
} Game;

Path game_path(const Game *game);
Session *game_open(const Game *game);

// Writes the cart's file. Only IN_PLACE does that hold the save.
void game_write(const Game *game, int save);

// 0 where nothing was saved.
int game_read_save(const Game *game);
int game_read_sprite(const Game *game);
int game_read_copy(const Game *game, const char *path);

// False if the cart has yet to make the file.
bool game_edit_save(const Game *game, int save);

#endif

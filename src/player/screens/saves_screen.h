// A cart's earlier saves, a page at a time.
#ifndef FC8_PLAYER_SCREENS_SAVES_SCREEN_H
#define FC8_PLAYER_SCREENS_SAVES_SCREEN_H

#include "player/screens/stack.h"
#include "session/session.h"

// Starts as all zeroes.
typedef struct {
    Screen screen;
    Session *session;
    EarlierSaves list;
    int page;
} SavesScreen;

// Reads the list anew.
void saves_screen_open(SavesScreen *saves, ScreenStack *stack, Session *session);

// At a place in the list that it last had, if it has had one.
void saves_screen_reopen(SavesScreen *saves, ScreenStack *stack, Session *session, int page,
                         int cursor);

void saves_screen_free(SavesScreen *saves);

#endif

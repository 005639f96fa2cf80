// Asks each player in turn to press a button on their pad.
#ifndef FC8_PLAYER_SCREENS_ASSIGN_SCREEN_H
#define FC8_PLAYER_SCREENS_ASSIGN_SCREEN_H

#include "player/screens/stack.h"

typedef struct {
    Screen screen;
    Settings *settings;
    int next_player;
    uint32_t seated; // a bit for each seat that has been given a player
} AssignScreen;

void assign_screen_open(AssignScreen *assign, ScreenStack *stack, Settings *settings);

#endif

// The list of hotkeys, for players who have no manual at hand.
#ifndef FC8_PLAYER_SCREENS_HOTKEYS_SCREEN_H
#define FC8_PLAYER_SCREENS_HOTKEYS_SCREEN_H

#include "player/screens/stack.h"

typedef struct {
    Screen screen;
    bool lists_keys; // and not pad buttons
} HotkeysScreen;

void hotkeys_screen_open(HotkeysScreen *list, ScreenStack *stack);

#endif

// Which pad is which player, and the way to the other settings of the controls.
#ifndef FC8_PLAYER_SCREENS_CONTROLS_SCREEN_H
#define FC8_PLAYER_SCREENS_CONTROLS_SCREEN_H

#include "player/screens/assign_screen.h"
#include "player/screens/bindings_screen.h"
#include "player/screens/hotkeys_screen.h"

typedef struct {
    Screen screen;
    Settings *settings;
    Controls *controls;
    Notice *notice;
    bool has_cart;
    Scope scope;
    AssignScreen assign;
    BindingsScreen bindings;
    HotkeysScreen hotkeys;
} ControlsScreen;

void controls_screen_init(ControlsScreen *page, Settings *settings, Controls *controls,
                          Notice *notice, const char *(*key_name)(int scancode));
void controls_screen_open(ControlsScreen *page, ScreenStack *stack, bool has_cart);

#endif

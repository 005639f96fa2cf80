// Rebinding keys and pad buttons.
#ifndef FC8_PLAYER_SCREENS_BINDINGS_SCREEN_H
#define FC8_PLAYER_SCREENS_BINDINGS_SCREEN_H

#include "player/screens/stack.h"
#include "ui/notice.h"

typedef struct BindingsScreen BindingsScreen;

// Asks for the new key or button.
typedef struct {
    Screen screen;
    BindingsScreen *list;
    int action;
} BindingPrompt;

// Its owner sets the three fields after the screen, once.
struct BindingsScreen {
    Screen screen;
    Settings *settings;
    Notice *notice;
    const char *(*key_name)(int scancode);

    Scope scope;
    bool is_for_keys;
    int keyboard_player;
    BindingPrompt prompt;
};

void bindings_screen_open(BindingsScreen *list, ScreenStack *stack, Scope scope, bool is_for_keys);

#endif

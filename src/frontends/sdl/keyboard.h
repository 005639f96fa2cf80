// Keys: as buttons, as hotkeys and as typed text.
#ifndef FC8_SDL_KEYBOARD_H
#define FC8_SDL_KEYBOARD_H

#include "player/shell.h"

#include <SDL.h>

void keyboard_handle_event(Shell *shell, const SDL_Event *event);

// What is printed on the key in the player's layout.
const char *keyboard_key_name(int scancode);

#endif

// Keys: as buttons, as hotkeys and as typed text.
#ifndef FC8_SDL_KEYBOARD_H
#define FC8_SDL_KEYBOARD_H

#include "player/shell.h"

#include <SDL.h>

void keyboard_handle_event(Shell *shell, const SDL_Event *event);

// A letter is the one printed on the key. Digits, and layouts with no Latin letters, go by place.
int keyboard_character(const SDL_Keysym *key);

// A Mac's Cmd works as Ctrl, but Cmd+M minimises. Elsewhere that key is the desktop's own.
bool keyboard_holds_control(const SDL_Keysym *key);
bool keyboard_is_mac(void);

// The HOTKEY bit that the press means, or 0.
unsigned keyboard_hotkey(Shell *shell, const SDL_Keysym *key);

// What is printed on the key in the player's layout.
const char *keyboard_key_name(int scancode);

#endif

// SDL's key and mouse events, as the studio's.
#ifndef FC8_SDL_EVENTS_H
#define FC8_SDL_EVENTS_H

#include "frontends/sdl/window.h"
#include "player/shell.h"

// What SDL's events leave out, as of the last of them. Starts as all zeroes.
typedef struct {
    unsigned modifiers;
    bool is_shortcut; // the last key's text is not meant as such
    int x, y;
} EventMaker;

// Returns true if the event is for nobody else.
bool events_offer_to_studio(EventMaker *maker, Shell *shell, const Window *window,
                            const SDL_Event *event);

#endif

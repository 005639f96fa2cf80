// Game controllers, and joysticks that SDL has no mapping for.
#ifndef FC8_SDL_PADS_H
#define FC8_SDL_PADS_H

#include "frontends/sdl/log.h"
#include "player/shell.h"

#include <SDL.h>

typedef struct {
    SDL_Joystick *joystick;         // NULL for an empty seat
    SDL_GameController *controller; // NULL without a mapping
} Pad;

typedef struct {
    Shell *shell;
    const Log *log;
    Pad by_seat[MAX_SEATS];
} Pads;

// Reads sdl_controllers.txt, and opens the pads that are there.
void pads_open(Pads *pads, Shell *shell, const Home *home, const Log *log);
void pads_close(Pads *pads);
void pads_handle_event(Pads *pads, const SDL_Event *event);

#endif

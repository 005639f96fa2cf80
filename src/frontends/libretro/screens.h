// The pause menu, its earlier saves and the error screen. Volume, controls and states are the front
// end's business.
#ifndef FC8_LIBRETRO_SCREENS_H
#define FC8_LIBRETRO_SCREENS_H

#include "host/session.h"
#include "shell/report.h"
#include "shell/save_menu.h"

// Starts as all zeroes.
typedef struct {
    int is_paused, shows_saves;
    SaveMenu saves;
    Nav nav;
    Menu menu;
    Report report;
} Screens;

// Whether a screen has the buttons and the picture, and the cart waits.
bool screens_are_open(const Screens *screens, const Session *session);

void screens_pause(Screens *screens, Session *session);
void screens_close(Screens *screens);

// One tick of the open screen, after nav_update(). Returns whether the player chose to shut down.
bool screens_update(Screens *screens, Session *session);

void screens_draw(Screens *screens, const Session *session, const char *cart_name, Canvas *canvas);

#endif

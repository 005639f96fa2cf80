// The screens that stop a game, for every front end: the pause menu, the error screen, and the
// slots and earlier saves that they lead to.
#ifndef FC8_PLAYER_SCREENS_PAUSE_CONTROLLER_H
#define FC8_PLAYER_SCREENS_PAUSE_CONTROLLER_H

#include "player/screens/message_page.h"
#include "player/screens/saves_screen.h"
#include "player/screens/slots_screen.h"
#include "ui/notice.h"

typedef struct PauseController PauseController;

typedef struct {
    Screen screen;
    PauseController *controller;
    bool has_offer, is_favourite;
} PauseMenu;

typedef struct {
    PageScreen base;
    PauseController *controller;
} ErrorScreen;

struct PauseController {
    ScreenStack *stack;
    Session *session;  // the owner sets these for each game
    bool is_in_studio; // the cart is a document, which may have no file

    // NULL where the front end has states, options and a browser of its own. The menus then leave
    // those out, and keep no more than a PausePlace holds.
    const Settings *settings;

    // The owner may set these once.
    const char *title; // in place of the cart's name
    const Home *home;  // with the favourites, or NULL for none
    Notice *notice;    // needed with a home

    PauseMenu menu;
    ErrorScreen error;
    SavesScreen saves;
    SlotsScreen slots;
};

void pause_init(PauseController *pause, ScreenStack *stack, const Settings *settings);
void pause_free(PauseController *pause);

void pause_open_menu(PauseController *pause);

// With no screen open: opens the error screen if the game has failed, and returns whether it has.
bool pause_show_failure(PauseController *pause);

// Where the player is in these screens, for a front end whose states hold that too.
typedef struct {
    int is_paused, shows_saves;
    int cursor, scroll, page;
} PausePlace;

PausePlace pause_place(const PauseController *pause);
void pause_go_to(PauseController *pause, const PausePlace *place);

// For the controller's own screens.
void pause_menu_open(PauseController *pause, int cursor);
bool error_screen_open(PauseController *pause);
void pause_reset_cart(PauseController *pause);
void pause_open_saves(PauseController *pause);

#endif

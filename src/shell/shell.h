// The whole player but for its devices: a cart or the browser, with menus and notices on top.
//
//     Shell *shell = shell_open(options, &desktop);
//     shell_start(shell);
//     while (!shell->has_quit) { // sixty times a second
//         controls_key_down(&shell->controls, ...);
//         shell_tick(shell);
//         show(shell_draw(shell));
//     }
//     return shell_close(shell);
#ifndef FC8_SHELL_SHELL_H
#define FC8_SHELL_SHELL_H

#include "host/session.h"
#include "shell/browser.h"
#include "shell/controls.h"
#include "shell/meter.h"
#include "shell/overlay.h"
#include "shell/report.h"
#include "shell/save_menu.h"

// What the front end does for the shell. Text is UTF-8.
typedef struct {
    void *user;
    void (*set_title)(void *user, const char *title);
    void (*set_clipboard)(void *user, const char *text);
    const char *(*key_name)(int scancode);
    bool has_windows; // so that full screen is a choice
} Desktop;

typedef struct Screen Screen;

typedef struct {
    const Screen *screen;
    Menu menu;
    int age; // in ticks
} OpenScreen;

enum { MAX_OPEN_SCREENS = 6, BUSY_TICKS = 2 * FC8_TICK_RATE, FAST_FORWARD_TICKS = 4 };

typedef enum { MOTION_NONE, MOTION_PLAY, MOTION_REWIND, MOTION_FAST_FORWARD } Motion;

// The cart being played.
typedef struct {
    Session *session; // NULL where there is none
    Path path;
    bool is_from_browser;
    bool has_told_of_end, has_told_of_mouse;
    int ticks_since_frame;
    Notice banner; // the offer to continue
    char *pasted;  // for the next tick
} Game;

// What the screens keep between ticks.
typedef struct {
    bool has_offer;
    KeptSlot slots[SESSION_MOST_KEPT_SLOTS];
    int slot_count;
    int previewed_slot; // or -1
    bool has_preview;
    SlotPreview preview;
    SaveMenu saves;
    Scope scope;
    int keyboard_player;
    int action;      // that is being bound
    int next_player; // to be given a pad
    uint32_t seated; // a bit for each seat that has been given a player
    bool lists_keys; // among the hotkeys, and not pad buttons
    Report report;
} ScreenState;

typedef struct {
    const Options *options;
    Desktop desktop;
    Settings settings;
    Controls controls;
    Game game;
    Browser *browser; // shown while there is no game; NULL until it is first wanted

    OpenScreen screens[MAX_OPEN_SCREENS]; // only the last is shown
    int screen_count;
    ScreenState state;
    Notice notice;
    Meter meter;
    bool shows_meter;
    int slot; // of the hotkeys
    Canvas canvas;

    // For the front end to follow.
    Motion motion; // of the last tick; under MOTION_PLAY the console has sound to be heard
    bool is_full_screen, is_muted, has_quit;

    bool cart_was_unreadable, lost_output; // for the exit status
} Shell;

// Reads the settings. The options must outlive the shell. Returns NULL if there is no memory.
Shell *shell_open(const Options *options, const Desktop *desktop);
// Once there is a window: opens the cart or the browser.
void shell_start(Shell *shell);
// Returns the exit status.
int shell_close(Shell *shell);

void shell_tick(Shell *shell);
const Canvas *shell_draw(Shell *shell);

// A cart is played, a folder is browsed, and any other file is offered to the cart.
void shell_drop(Shell *shell, const char *path);
void shell_paste(Shell *shell, const char *text);

__attribute__((format(printf, 2, 3))) void shell_notify(Shell *shell, const char *format, ...);

#endif

// The inside of the shell, for the files of this folder.
#ifndef FC8_PLAYER_SHELL_PARTS_H
#define FC8_PLAYER_SHELL_PARTS_H

#include "player/browser/browser.h"
#include "player/cart_keyboard.h"
#include "player/cpu_graph.h"
#include "player/debugging.h"
#include "player/screens/controls_screen.h"
#include "player/screens/online_screen.h"
#include "player/screens/options_screen.h"
#include "player/screens/part_screen.h"
#include "player/screens/pause_controller.h"
#include "player/screens/refusal_screen.h"
#include "player/studio_link.h"
#include "storage/lists/last_play.h"

enum { BUSY_TICKS = 2 * FC8_TICK_RATE, FAST_FORWARD_TICKS = 4 };

typedef enum { MOTION_NONE, MOTION_PLAY, MOTION_REWIND, MOTION_FAST_FORWARD } Motion;

// The cart being played.
typedef struct {
    Session *session; // NULL where there is none
    bool is_from_browser;
    bool is_lent; // the session is the studio's
    bool has_told_of_end, has_told_of_mouse;
    int ticks_since_frame;
    Notice banner; // the offer to continue
    Buffer pasted; // for the next tick
    CartKeyboard keyboard;
    LastPlay last_play;
} Game;

struct Shell {
    ShellConfig config;
    Desktop desktop;
    Settings settings;
    Controls controls;
    Bbs *bbs; // the one client, for the browser and every game
    Game game;
    Browser *browser;  // shown while there is no game; NULL until it is first wanted
    Studio *studio;    // likewise, in place of the browser while `is_in_studio`
    bool is_in_studio; // also while its cart is played

    ScreenStack screens;
    PauseController pause;
    OptionsScreen options_screen;
    ControlsScreen controls_screen;
    RefusalScreen refusal_screen;
    OnlineScreen online_screen;
    PartScreen part_screen;

    Notice notice;
    CpuGraph cpu_graph;
    bool shows_meter;
    Canvas canvas;

    Motion motion; // of the last tick
    bool is_full_screen, is_muted, has_quit;
    bool uses_mouse; // it has moved since a button was last pressed
    bool cart_was_unreadable, lost_output;
};

// game.c. If the cart is unreadable, starting says so and leaves the present one as it is.
bool game_start(Shell *shell, const char *path, bool is_from_browser);
SessionSetup game_setup(const Shell *shell);
void game_close(Shell *shell);
void game_leave(Shell *shell, const char *folder); // for the browser; NULL for where that was
void game_pause(Shell *shell);
fc8_status game_status(const Shell *shell);

// game_tick.c
void game_tick(Shell *shell); // with no screen open
void game_draw(const Shell *shell, Canvas *canvas);
void game_show_keyboard(Shell *shell, bool is_open);
void game_tell_of_pad_mouse(Shell *shell);

// browsing.c. It opens at a folder, or else on a cart in that cart's folder, or else where it was.
void browsing_open(Shell *shell, const char *folder, const char *cart);
void browsing_close(Shell *shell);
bool browsing_tick(Shell *shell); // with no game or screen; returns whether keys are to type
void browsing_draw(Shell *shell, Canvas *canvas);

// debugging.c. Returns whether the debugger has taken this tick.
Grip debugging_grip(const Shell *shell);
bool debugging_tick(Shell *shell);

// editing.c
bool editing_is_on_show(const Shell *shell);
bool editing_has_input(const Shell *shell); // and no screen is over it
void editing_edit_game(Shell *shell);

// shell.c. False after -online 0.
bool shell_may_go_online(const Shell *shell);

// hotkeys.c, for HOTKEY bits. The menu, rewind and fast-forward keys are read where they apply.
void hotkeys_obey(Shell *shell, unsigned hotkeys);

#endif

// The whole player but for its devices: a cart, the browser or the studio, under menus and notices.
//
//     Shell *shell = shell_open(&config, &desktop);
//     shell_start(shell, is_full_screen);
//     while (!shell_status(shell).has_quit) { // sixty times a second: see pacing/stepper.h
//         controls_key_down(shell_controls(shell), ...);
//         shell_tick(shell);
//         show(shell_draw(shell));
//     }
//     shell_close(shell);
#ifndef FC8_PLAYER_SHELL_H
#define FC8_PLAYER_SHELL_H

#include "player/controls/controls.h"
#include "session/config.h"
#include "ui/event.h"

typedef struct Shell Shell;
typedef struct StudioLink StudioLink;

// What it points to must outlive the shell.
typedef struct {
    SessionConfig session;               // the files of its run belong to `cart` alone
    const char *cart;                    // a cart, a folder or a zip; NULL for none
    const StudioLink *studio;            // or NULL for none
    const struct DebuggerLink *debugger; // or NULL: see debugging.h
    bool starts_in_browser, starts_in_studio;
    bool is_kiosk; // the browser shows only the favourites
    // A web page has no cart browser, and has its own title, shortcuts and place for the picture.
    bool is_in_page;
    bool is_exported;                 // a game as a program of its own, with no other carts
    const char *title;                // such a game's own name, or NULL
    bool cannot_quit;                 // the menus do not offer it
    fc8_pins_callback *exchange_pins; // or NULL
    SettingsBase settings;
} ShellConfig;

// What the front end does for the shell. Text is UTF-8.
typedef struct {
    void *user;
    void (*set_title)(void *user, const char *title);
    void (*set_clipboard)(void *user, const char *text);
    const char *(*key_name)(int scancode);
    bool has_windows;                      // so that full screen is a choice
    void (*paste)(void *user);             // calls shell_paste() with the clipboard; or NULL
    void (*show_folder)(const char *path); // in the file manager; or NULL
} Desktop;

// Reads the settings. Returns NULL if there is no memory.
Shell *shell_open(const ShellConfig *config, const Desktop *desktop);

// Once there is a window: opens the cart, the browser or the studio.
void shell_start(Shell *shell, bool is_full_screen);

typedef enum {
    SHELL_ENDED_WELL,
    SHELL_CART_FAILED, // its error was on show
    SHELL_FILE_FAILED, // the cart could not be read, or an output not written
} ShellEnding;

ShellEnding shell_close(Shell *shell);

// For the front end to report its devices to, and to keep its pads and window in.
Controls *shell_controls(Shell *shell);
Settings *shell_settings(Shell *shell);

void shell_tick(Shell *shell);
const Canvas *shell_draw(Shell *shell);

// The last tick's samples, or NULL where neither an editor played nor a game at its own speed.
const int16_t *shell_sound(const Shell *shell, size_t *count);

// For the front end to follow.
typedef struct {
    bool has_quit;
    bool is_moving; // in the last tick the game ran or was rewound, or an editor played
    bool is_full_screen, is_muted;
    int volume; // percent, and 0 while muted
    bool is_browsing;
    bool is_editing; // the studio has the keyboard and the mouse, and draws a cursor
    bool wants_devkit, wants_pointer_lock;
    bool wants_text;   // for controls_type_text()
    bool wants_cursor; // the mouse is in use in a menu
} ShellStatus;

ShellStatus shell_status(const Shell *shell);

// Offers the studio an event, before the controls hear of it. `hotkey` is what a key means to
// those, or 0. A press or a text that is taken is not for them. Releases and moves always are.
bool shell_send(Shell *shell, const Event *event, unsigned hotkey);

void shell_ask_to_quit(Shell *shell); // unsaved work comes first
void shell_quit(Shell *shell);
void shell_lose_focus(Shell *shell);
// Opens the pause menu, if a game is going on.
void shell_pause(Shell *shell);

// For a pad that seating_connect() has seated. The game pauses when the first player's goes.
void shell_pad_arrived(Shell *shell, int seat);
void shell_pad_gone(Shell *shell, int seat);

// For a button outside the picture: obeys HOTKEY bits now, and not at the next tick. Those for the
// menu, rewinding and fast-forward go to controls_hotkey().
void shell_obey(Shell *shell, unsigned hotkeys);

// The front end has entered or left full screen by itself, or could not.
void shell_note_full_screen(Shell *shell, bool is_full_screen);

// A cart is played, a folder or a zip is browsed, and any other file is offered to the cart. In the
// studio a cart is opened, and any other file is offered to the editor.
void shell_drop(Shell *shell, const char *path);
void shell_paste(Shell *shell, const char *text);

__attribute__((format(printf, 2, 3))) void shell_notify(Shell *shell, const char *format, ...);

#endif

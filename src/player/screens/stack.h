// The screens that are open over a game or the browser. While one is, the game stands still.
//
// A screen's struct begins with a Screen, and holds all that it keeps. Whoever opens it owns it.
#ifndef FC8_PLAYER_SCREENS_STACK_H
#define FC8_PLAYER_SCREENS_STACK_H

#include "player/controls/controls.h"
#include "ui/menu.h"

typedef struct Screen Screen;
typedef struct ScreenStack ScreenStack;

typedef struct {
    unsigned pressed; // NAV bits
    unsigned hotkeys;
    RawPress press;
    const Nav *nav; // for its mouse
} ScreenInput;

// Only `fill` is required.
typedef struct {
    // Gives the menu its title and rows, each tick.
    void (*fill)(Screen *screen);
    // A row was chosen (step 1), or an adjustable one was moved left (-1) or right (1).
    void (*choose)(Screen *screen, int id, int step);
    // For one that draws itself: as menu_point().
    unsigned (*point)(Screen *screen, const Nav *nav);
    // Sees the tick first. Returns true if the menu is to ignore it.
    bool (*intercept)(Screen *screen, const ScreenInput *input);
    void (*draw)(const Screen *screen, Canvas *canvas);
} ScreenType;

struct Screen {
    const ScreenType *type;
    ScreenStack *stack;
    Menu menu;
    const char *hint;      // along the bottom
    int age;               // in ticks
    const char *copy_text; // what the player can copy from it, or NULL
    bool takes_any_press;  // so hotkeys do nothing
};

// What the stack's owner hears of.
typedef enum {
    SCREENS_OPENED,
    SCREENS_CLOSED,
    SCREENS_JUMPED, // after a reset, a loaded state or the like: the game goes on from elsewhere
    SCREENS_WANT_OPTIONS,
    SCREENS_WANT_CONTROLS,
    SCREENS_WANT_ONLINE, // the player is to be asked
    SCREENS_WANT_KEYBOARD,
    SCREENS_WANT_BROWSER,
    SCREENS_WANT_STUDIO, // for the game's cart
    SCREENS_WANT_SHUTDOWN,
} ScreenEvent;

enum { MAX_OPEN_SCREENS = 8 };

struct ScreenStack {
    void (*hear)(void *user, ScreenEvent event);
    void *user;
    bool has_browser, cannot_quit;
    bool offers_studio;             // there is one, and a keyboard has been seen
    Screen *open[MAX_OPEN_SCREENS]; // only the last is shown
    int count;
};

void screens_open(ScreenStack *stack, Screen *screen, const ScreenType *type, int cursor);
void screens_close(ScreenStack *stack);
void screens_close_all(ScreenStack *stack);
void screens_tell(ScreenStack *stack, ScreenEvent event);

// Closes them all, and tells the owner.
void screens_note_jump(ScreenStack *stack);

// The screen on show, or NULL.
Screen *screens_top(const ScreenStack *stack);

// These need an open screen.
void screens_tick(ScreenStack *stack, const ScreenInput *input);
void screens_draw(const ScreenStack *stack, Canvas *canvas);

// A panel that asks for a press, with a bar for the time that is left. Any click goes back.
enum { PROMPT_TICKS = 8 * FC8_TICK_RATE };
void screens_draw_prompt(const Screen *screen, Canvas *canvas, const char *text);
unsigned screens_point_prompt(Screen *screen, const Nav *nav);

// A player who was in mid-game is still pressing buttons when a screen opens by itself.
enum { DEAF_TICKS = FC8_TICK_RATE / 2 };

static inline int screens_cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

static inline const char *screens_on_off(bool on)
{
    return on ? "on" : "off";
}

#endif

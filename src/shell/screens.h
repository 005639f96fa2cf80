// The stack of screens over a game or the browser. While one is open the game stands still.
#ifndef FC8_SHELL_SCREENS_H
#define FC8_SHELL_SCREENS_H

#include "shell/shell.h"

// Only `fill` is required.
struct Screen {
    // Reads what is too slow to read each tick.
    void (*enter)(Shell *shell);
    // Gives the menu its title and rows, each tick.
    void (*fill)(Shell *shell, Menu *menu);
    // A row was chosen (step 1), or an adjustable one was moved left (-1) or right (1).
    void (*choose)(Shell *shell, int id, int step);
    // Sees the tick first. Returns true if the menu is to ignore it.
    bool (*intercept)(Shell *shell, OpenScreen *open);
    void (*draw)(const Shell *shell, const OpenScreen *open, Canvas *canvas);
};

extern const Screen pause_screen, save_screen, load_screen, earlier_saves_screen;
extern const Screen error_screen, refusal_screen;
extern const Screen options_screen, controls_screen, assign_screen, hotkeys_screen;
extern const Screen buttons_screen, keys_screen;

void screens_open(Shell *shell, const Screen *screen);
void screens_close(Shell *shell);
void screens_close_all(Shell *shell);

// The screen on show, or NULL.
const Screen *screens_top(const Shell *shell);

// These need an open screen.
Menu *screens_menu(Shell *shell);
void screens_tick(Shell *shell);
void screens_draw(const Shell *shell, Canvas *canvas);

// A panel that asks for a press, with a bar for the time that is left.
enum { PROMPT_TICKS = 8 * FC8_TICK_RATE };
void screens_draw_prompt(const OpenScreen *open, Canvas *canvas, const char *text,
                         const char *hint);

static inline int screens_cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

static inline const char *screens_on_off(bool on)
{
    return on ? "on" : "off";
}

#endif

// The shell joined to SDL's devices. It keeps no time: see sdl_main.c.
#ifndef FC8_SDL_APP_H
#define FC8_SDL_APP_H

#include "frontends/sdl/audio.h"
#include "frontends/sdl/pads.h"
#include "frontends/sdl/window.h"

typedef struct {
    Log log;
    Window window;
    Shell *shell;
    Pads pads;
    Speaker *speaker;
    int idle_ticks;
    bool has_started, has_locked_pointer;
    bool has_stuck_card; // after closing: see speaker_close()
} App;

// False, with a message on standard error, if there can be no window. Close it either way.
bool app_open(App *app, const Options *options);
// Returns the exit status.
int app_close(App *app);

// Returns whether there were any.
bool app_take_events(App *app);
void app_tick(App *app);
// If it returns true, call SDL_RenderPresent().
bool app_draw(App *app);

#endif

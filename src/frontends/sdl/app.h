// The shell joined to SDL's devices.
#ifndef FC8_SDL_APP_H
#define FC8_SDL_APP_H

#include "frontends/sdl/events.h"
#include "frontends/sdl/pads.h"
#include "frontends/sdl/speaker.h"
#include "frontends/sdl/window.h"
#include "player/pacing/stepper.h"

typedef struct {
    const Terminal *terminal;
    Log log;
    Window window;
    Shell *shell;
    Stepper stepper; // to be stepped until the shell has quit
    Pads pads;
    Speaker *speaker;
    int idle_ticks;
    EventMaker event_maker;
    bool is_closing_window;
    bool has_started, has_locked_pointer;
    bool has_stuck_device; // after closing: see speaker_close()
} App;

// False, with a message on the terminal, if there can be no window. Close it either way.
bool app_open(App *app, const ShellConfig *shell, const WindowConfig *window);
// Returns the exit status.
int app_close(App *app);

#endif

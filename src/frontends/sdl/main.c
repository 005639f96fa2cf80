// The fc8 program, with SDL for its window.
#include "cli/main.h"
#include "cli/debug_adapter.h"
#include "cli/exported_game.h"
#include "cli/options.h"
#include "frontends/sdl/app.h"
#include "frontends/sdl/icon.h"
#include "platform/clock.h"

#include <stdlib.h>

// Or a desktop would show the game under fc8's name and icon.
static void take_class_of_game(void)
{
    GameStamp stamp = game_stamp_of_this_program();
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", stamp.name.text, false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", stamp.name.text, false);
}

static int window_main(const ShellConfig *shell, const WindowConfig *window)
{
    if (shell->is_exported)
        take_class_of_game();
    App app;
    bool is_open = app_open(&app, shell, window);
    if (is_open && shell->is_exported)
        icon_set_from_file(app.window.window, exported_game_file(GAME_ICON_FILE).text);
    // SDL_Delay() counts whole milliseconds, and SDL_WaitEvent() polls each one while a pad is
    // open.
    for (int64_t due = 0; is_open && !shell_status(app.shell).has_quit;
         due = stepper_step(&app.stepper)) {
        if (!window->wait)
            clock_sleep_until(due);
        else if (!window->wait(due))
            break;
    }
    int status = app_close(&app);
    if (app.has_stuck_device) {
        shell->session.terminal->flush();
        _Exit(status);
    }
    SDL_Quit();
    return status;
}

int main(int count, char **arguments)
{
    options_use_slashes(count, arguments);
    GameStamp stamp = game_stamp_of_this_program();
    const char *const *words = (const char *const *)arguments;
    return *stamp.name.text ? exported_game_main(&stamp, count, words, window_main)
                            : cli_main(count, words, window_main, debug_adapter_main);
}

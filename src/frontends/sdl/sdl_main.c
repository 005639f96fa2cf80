#include "frontends/sdl/sdl_main.h"

#include "frontends/sdl/app.h"
#include "frontends/sdl/metronome.h"

#include <stdlib.h>
#include <time.h>

// While nothing moves, fc8 wakes for several ticks at a time.
enum { TICKS_BEFORE_DOZING = FC8_TICK_RATE, DOZE_TICKS = 3, MICROSECONDS = 1000000 };

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * MICROSECONDS + time.tv_nsec / 1000;
}

// SDL_Delay() counts whole milliseconds, and SDL_WaitEvent() polls each one while a pad is open.
static void sleep_until(int64_t moment)
{
    int64_t left = moment - now();
    if (left > 0)
        nanosleep(&(struct timespec){left / MICROSECONDS, left % MICROSECONDS * 1000}, NULL);
}

static void run(App *app)
{
    Metronome metronome = {.next_tick = now()};
    int still_ticks = 0;
    while (!app->shell->has_quit) {
        bool is_dozing = still_ticks >= TICKS_BEFORE_DOZING;
        sleep_until(metronome.next_tick + (is_dozing ? (DOZE_TICKS - 1) * METRONOME_PERIOD : 0));
        bool has_moved = app_take_events(app);
        int ticks = metronome_take_ticks(&metronome, now());
        for (int tick = 0; tick < ticks && !app->shell->has_quit; tick++)
            app_tick(app);
        if (app_draw(app)) {
            int64_t began = now();
            SDL_RenderPresent(app->window.renderer);
            metronome_note_present(&metronome, began, now(), window_refresh_rate(&app->window));
            has_moved = true;
        }
        if (has_moved || app->shell->motion != MOTION_NONE)
            still_ticks = 0;
        else if (!is_dozing)
            still_ticks += ticks;
    }
}

int sdl_main(const Options *options)
{
    App app;
    if (app_open(&app, options))
        run(&app);
    int status = app_close(&app);
    if (app.has_stuck_card) {
        fflush(stdout);
        _Exit(status);
    }
    SDL_Quit();
    return status;
}

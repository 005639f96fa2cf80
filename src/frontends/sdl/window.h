// The window, and the picture in it.
#ifndef FC8_SDL_WINDOW_H
#define FC8_SDL_WINDOW_H

#include "cli/window_config.h"
#include "frontends/sdl/video/blitter.h"
#include "player/settings/settings.h"

#include <SDL.h>

typedef struct {
    Scaling scaling;
    int quarter_turns;
    Look look;
} View;

typedef struct {
    WindowConfig config;
    SDL_Window *window;
    Blitter blitter;
    bool is_full_screen;
    bool has_been_windowed;
    int windowed_size[2];          // as it was made, or as last reported
    int resize_ticks;              // for how long it has had another size
    int first_width, first_height; // the config's picture means nothing at another size

    // What is on show.
    bool is_stale;
    Canvas canvas;
    View view;
    Orientation orientation;
    Box place; // in pixels, which may be smaller than points
} Window;

// Whether the video driver has windows that the player can move and resize.
bool window_has_desktop(void);

// False if it fails, with the reason in SDL_GetError(). Close it either way.
bool window_open(Window *window, const WindowConfig *config, const Settings *settings);
void window_close(Window *window);

void window_handle_event(Window *window, const SDL_Event *event);
void window_set_full_screen(Window *window, bool on);

// Call once a tick. True when the player has given it a new `windowed_size`.
bool window_was_resized(Window *window, bool is_closing);

// Draws, unless just that is on show. If it returns true, call blitter_present().
bool window_draw(Window *window, const Canvas *canvas, View view);

// From a mouse event's point to a pixel of the picture.
void window_find_pixel(const Window *window, int *x, int *y);

// In Hz, or 0 where it is unknown.
int window_refresh_rate(const Window *window);

#endif

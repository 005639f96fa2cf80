#include "frontends/sdl/window.h"

#include <string.h>

enum { RESIZE_SETTLE_TICKS = FC8_TICK_RATE / 2 };

bool window_has_desktop(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !strcmp(driver, "x11") || !strcmp(driver, "wayland") || !strcmp(driver, "cocoa") ||
           !strcmp(driver, "windows");
}

static int chosen_display(const WindowConfig *config)
{
    bool exists = config->display > 0 && config->display < SDL_GetNumVideoDisplays();
    return exists ? config->display : 0;
}

static void choose_windowed_size(Window *window, const Settings *settings)
{
    const WindowConfig *config = &window->config;
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(chosen_display(config), &bounds);
    int side = SDL_max(SDL_min(bounds.w, bounds.h) * 3 / 4 / FC8_WIDTH, 2) * FC8_WIDTH;
    const int *last = settings->window_size;
    bool takes_last = !config->insists_on_size && last[0] > 0 && last[1] > 0 &&
                      last[0] <= bounds.w && last[1] <= bounds.h;
    const int *size = takes_last ? last : config->size;
    for (int axis = 0; axis < 2; axis++)
        window->windowed_size[axis] = size[axis] > 0 ? size[axis] : side;
}

static Box windowed_box(const Window *window)
{
    const WindowConfig *config = &window->config;
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)chosen_display(config));
    return (Box){config->has_position[0] ? config->position[0] : centre,
                 config->has_position[1] ? config->position[1] : centre, window->windowed_size[0],
                 window->windowed_size[1]};
}

static bool starts_full_screen(const WindowConfig *config, const Settings *settings)
{
    if (!window_has_desktop())
        return true;
    if (!config->insists_on_mode && settings->full_screen >= 0)
        return settings->full_screen;
    return config->is_full_screen;
}

bool window_open(Window *window, const WindowConfig *config, const Settings *settings)
{
    bool is_full_screen = starts_full_screen(config, settings);
    *window = (Window){.config = *config,
                       .is_full_screen = is_full_screen,
                       .has_been_windowed = !is_full_screen,
                       .is_stale = true};

    choose_windowed_size(window, settings);
    Box box = windowed_box(window);
    SDL_Rect bounds;
    if (is_full_screen && SDL_GetDisplayBounds(chosen_display(config), &bounds) == 0 && bounds.w)
        box = (Box){bounds.x, bounds.y, bounds.w, bounds.h};
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    flags |= config->is_frameless ? SDL_WINDOW_BORDERLESS : 0;
    window->window = SDL_CreateWindow("fc8", box.x, box.y, box.width, box.height, flags);
    if (!window->window || !blitter_open(&window->blitter, window->window, config->blit_method))
        return false;
    SDL_GetWindowSize(window->window, &window->first_width, &window->first_height);
    return true;
}

void window_close(Window *window)
{
    blitter_close(&window->blitter);
    if (window->window)
        SDL_DestroyWindow(window->window);
}

// When HDMI is plugged in, not every driver makes a full-screen window follow.
static void follow_display(const Window *window)
{
    SDL_Rect bounds;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    if (SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->window), &bounds) != 0 ||
        (bounds.w == width && bounds.h == height))
        return;
    SDL_SetWindowFullscreen(window->window, 0);
    SDL_SetWindowSize(window->window, bounds.w, bounds.h);
    SDL_SetWindowFullscreen(window->window, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_handle_event(Window *window, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET)
        gpu_blitter_drop_textures(&window->blitter.gpu);
    if (event->type == SDL_DISPLAYEVENT && window->is_full_screen)
        follow_display(window);
    window->is_stale |= event->type == SDL_WINDOWEVENT || event->type == SDL_DISPLAYEVENT ||
                        event->type == SDL_RENDER_DEVICE_RESET ||
                        event->type == SDL_RENDER_TARGETS_RESET;
}

void window_set_full_screen(Window *window, bool on)
{
    if (on == window->is_full_screen)
        return;
    window->is_full_screen = on;
    window->is_stale = true;
    SDL_SetWindowFullscreen(window->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!window->has_been_windowed) {
        Box box = windowed_box(window);
        SDL_SetWindowSize(window->window, box.width, box.height);
        SDL_SetWindowPosition(window->window, box.x, box.y);
        window->has_been_windowed = true;
    }
}

// A drag passes through many sizes, and leaving full screen through one that nobody chose.
bool window_was_resized(Window *window, bool is_closing)
{
    int size[2];
    SDL_GetWindowSize(window->window, &size[0], &size[1]);
    bool fills_display =
        window->is_full_screen || SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
    bool differs = !fills_display && memcmp(size, window->windowed_size, sizeof size) != 0;
    window->resize_ticks = differs ? window->resize_ticks + 1 : 0;
    if (!differs || (window->resize_ticks < RESIZE_SETTLE_TICKS && !is_closing))
        return false;
    memcpy(window->windowed_size, size, sizeof size);
    return true;
}

// A choice in the options menu overrules the launcher's flags, which a player cannot reach.
static Box find_place(const Window *window, Scaling scaling)
{
    const WindowConfig *config = &window->config;
    SDL_Point pixels = blitter_size(&window->blitter);
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    Box box = config->picture;
    if (scaling == SCALING_AUTO && box.width > 0 && width == window->first_width &&
        height == window->first_height) {
        double density = (double)pixels.x / width;
        return (Box){(int)(box.x * density), (int)(box.y * density), (int)(box.width * density),
                     (int)(box.height * density)};
    }
    return layout_place(scaling == SCALING_AUTO ? config->scaling : scaling, pixels.x, pixels.y);
}

bool window_draw(Window *window, const Canvas *canvas, View view)
{
    if (!window->is_stale && view.scaling == window->view.scaling &&
        view.quarter_turns == window->view.quarter_turns && view.look == window->view.look &&
        !memcmp(canvas, &window->canvas, sizeof *canvas))
        return false;
    window->canvas = *canvas;
    window->view = view;
    window->orientation = window->config.orientation;
    window->orientation.quarter_turns += view.quarter_turns;
    window->place = find_place(window, view.scaling);

    Placement placement = {.box = window->place,
                           .enlargement =
                               placement_enlargement(window->place, window->config.enlargement),
                           .look = view.look,
                           .is_sideways = window->orientation.quarter_turns % 2};
    Canvas turned;
    blitter_draw(&window->blitter, layout_turn(window->orientation, canvas, &turned), &placement,
                 window->is_stale);
    window->is_stale = false;
    return true;
}

void window_find_pixel(const Window *window, int *x, int *y)
{
    int pixels_wide = blitter_size(&window->blitter).x;
    int width = 0;
    SDL_GetWindowSize(window->window, &width, NULL);
    *x = *x * pixels_wide / SDL_max(width, 1);
    *y = *y * pixels_wide / SDL_max(width, 1);
    layout_point(window->place, window->orientation, x, y);
}

int window_refresh_rate(const Window *window)
{
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(window->window);
    return SDL_GetCurrentDisplayMode(display, &mode) == 0 ? mode.refresh_rate : 0;
}

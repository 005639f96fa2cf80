#include "frontends/sdl/app.h"

#include "frontends/sdl/keyboard.h"
#include "host/message.h"
#include "shell/game.h"

#include <string.h>

enum { SPEAKER_IDLE_TICKS = 5 * FC8_TICK_RATE };

static void set_title(void *user, const char *title)
{
    const App *app = user;
    SDL_SetWindowTitle(app->window.window, title);
}

static void set_clipboard(void *user, const char *text)
{
    (void)user;
    SDL_SetClipboardText(text);
}

static bool start_video(void)
{
    // The desktop finds fc8's icon by this name, whatever the binary is called.
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "fc8", false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "fc8", false);
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    // With no display, SDL falls back on a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_blind = !strcmp(driver, "offscreen") || !strcmp(driver, "dummy");
    if (is_blind && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_SetError("there is no display; -headless needs none");
        return false;
    }
    return true;
}

static void log_video(const App *app)
{
    SDL_version version;
    SDL_GetVersion(&version);
    SDL_RendererInfo renderer = {.name = ""};
    SDL_GetRendererInfo(app->window.renderer, &renderer);
    log_print(&app->log, "SDL %d.%d.%d, video driver %s, renderer %s", version.major, version.minor,
              version.patch, SDL_GetCurrentVideoDriver(), renderer.name);
    log_print(&app->log, "%s of %dx%d at %d Hz",
              app->window.is_full_screen ? "full screen" : "window", app->window.first_width,
              app->window.first_height, window_refresh_rate(&app->window));
}

static bool refuse_window(const App *app)
{
    message_print(stderr, "fc8: cannot open a window: %s", SDL_GetError());
    log_print(&app->log, "cannot open a window: %s", SDL_GetError());
    return false;
}

bool app_open(App *app, const Options *options)
{
    *app = (App){0};
    log_open(&app->log, options);
    if (!start_video())
        return refuse_window(app);
    Desktop desktop = {app, set_title, set_clipboard, keyboard_key_name, window_has_desktop()};
    app->shell = shell_open(options, &desktop);
    app->speaker = speaker_open(options->mix_buffer_size);
    if (!app->shell || !app->speaker) {
        message_print(stderr, "fc8: out of memory");
        return false;
    }
    if (!window_open(&app->window, options, &app->shell->settings))
        return refuse_window(app);
    log_video(app);
    app->has_started = true;
    app->shell->is_full_screen = app->window.is_full_screen;
    shell_start(app->shell);
    // On a handheld nothing may ever give the window the focus.
    if (options->read_controllers_in_background > 0 || app->window.is_full_screen)
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads_open(&app->pads, app->shell, &app->log);
    return true;
}

static void remember_size(App *app, bool is_closing)
{
    const int *size = app->window.windowed_size;
    if (window_was_resized(&app->window, is_closing))
        settings_set_window_size(&app->shell->settings, size[0], size[1]);
}

int app_close(App *app)
{
    if (app->has_started)
        remember_size(app, true);
    pads_close(&app->pads);
    int status = app->shell ? shell_close(app->shell) : EXIT_BAD_INPUT;
    app->has_stuck_card = !speaker_close(app->speaker);
    window_close(&app->window);
    if (SDL_WasInit(SDL_INIT_VIDEO))
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return app->has_started ? status : EXIT_BAD_INPUT;
}

static void click(Controls *controls, const SDL_MouseButtonEvent *event)
{
    static const unsigned bits[] = {
        [SDL_BUTTON_LEFT] = 1, [SDL_BUTTON_RIGHT] = 2, [SDL_BUTTON_MIDDLE] = 4};
    unsigned bit = event->button < SDL_arraysize(bits) ? bits[event->button] : 0;
    unsigned others = controls->mouse_buttons & ~bit;
    controls_mouse_buttons(controls, event->state ? others | bit : others);
}

static void handle_event(App *app, const SDL_Event *event)
{
    Shell *shell = app->shell;
    int x = 0;
    int y = 0;
    switch (event->type) {
    case SDL_QUIT:
        shell->has_quit = true;
        break;
    case SDL_DROPFILE:
        shell_drop(shell, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        shell_paste(shell, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEMOTION:
        x = event->motion.x;
        y = event->motion.y;
        window_find_pixel(&app->window, &x, &y);
        pointer_place(&shell->controls.pointer, x, y, event->motion.xrel, event->motion.yrel);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        click(&shell->controls, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        controls_wheel(&shell->controls, event->wheel.y);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST && shell->game.session)
            session_pause(shell->game.session);
        break;
    default:
        break;
    }
}

bool app_take_events(App *app)
{
    bool had_any = false;
    for (SDL_Event event; SDL_PollEvent(&event); had_any = true) {
        window_handle_event(&app->window, &event);
        speaker_handle_event(app->speaker, &event);
        pads_handle_event(&app->pads, &event);
        keyboard_handle_event(app->shell, &event);
        handle_event(app, &event);
    }
    return had_any;
}

// An open sound card wakes the processor some 170 times a second, even for silence.
static void power_speaker(App *app)
{
    if (app->shell->motion != MOTION_NONE)
        app->idle_ticks = 0;
    else if (app->idle_ticks < SPEAKER_IDLE_TICKS)
        app->idle_ticks++;
    else
        speaker_sleep(app->speaker);
}

static void play_sound(const App *app)
{
    const Shell *shell = app->shell;
    int volume =
        shell->options->volume == OPTION_UNSET ? SPEAKER_FULL_VOLUME : shell->options->volume;
    speaker_set_volume(app->speaker,
                       shell->is_muted ? 0 : volume * shell->settings.volume / MAX_VOLUME);
    bool is_playing = shell->motion == MOTION_PLAY && shell->game.session;
    speaker_set_paused(app->speaker, !is_playing);
    if (is_playing) {
        size_t count = 0;
        const int16_t *samples = fc8_sound(session_console(shell->game.session), &count);
        speaker_push(app->speaker, samples, count);
    }
}

// A cart that uses the mouse draws a cursor of its own.
static void update_cursor(App *app)
{
    const Shell *shell = app->shell;
    bool has_mouse = shell->controls.cart_wants_devkit && !shell->screen_count;
    bool should_lock = has_mouse && game_status(shell).wants_pointer_lock;
    if (should_lock != app->has_locked_pointer)
        SDL_SetRelativeMouseMode(should_lock ? SDL_TRUE : SDL_FALSE);
    app->has_locked_pointer = should_lock;
    SDL_ShowCursor(!has_mouse && !shell->is_full_screen);
}

// While text input is on, an input method would swallow the keys of a game that wants no text.
static void update_text_input(const Shell *shell)
{
    bool wants_text = shell->controls.cart_wants_devkit && !shell->screen_count;
    if (wants_text == SDL_IsTextInputActive())
        return;
    if (wants_text)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void app_tick(App *app)
{
    shell_tick(app->shell);
    power_speaker(app);
    play_sound(app);
    update_cursor(app);
    update_text_input(app->shell);
    window_set_full_screen(&app->window, app->shell->is_full_screen);
    remember_size(app, false);
}

bool app_draw(App *app)
{
    const Settings *settings = &app->shell->settings;
    View view = {settings->scaling, settings->quarter_turns};
    return window_draw(&app->window, shell_draw(app->shell), view);
}

#include "frontends/sdl/app.h"

#include "base/message.h"
#include "cli/main.h"
#include "frontends/sdl/keyboard.h"
#include "platform/alert.h"
#include "platform/file_manager.h"
#include "platform/spelling.h"

#include <stdlib.h>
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

static void paste(void *user)
{
    const App *app = user;
    char *text = SDL_GetClipboardText();
    shell_paste(app->shell, text ? text : "");
    SDL_free(text);
}

static bool start_video(void)
{
    // The desktop finds fc8's icon by this name, whatever the binary is called.
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "fc8", false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "fc8", false);
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    blitter_set_hints();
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
    log_print(&app->log, "SDL %d.%d.%d, video driver %s, renderer %s", version.major, version.minor,
              version.patch, SDL_GetCurrentVideoDriver(), blitter_name(&app->window.blitter));
    log_print(&app->log, "%s of %dx%d at %d Hz",
              app->window.is_full_screen ? "full screen" : "window", app->window.first_width,
              app->window.first_height, window_refresh_rate(&app->window));
}

static bool refuse_window(const App *app)
{
    fc8_message why;
    message_fail(&why, "cannot open a window: %s", SDL_GetError());
    terminal_report(app->terminal, "fc8: %s", why.text);
    log_print(&app->log, "%s", why.text);
    alert_if_unheard(why.text);
    return false;
}

static void remember_size(App *app, bool is_closing)
{
    const int *size = app->window.windowed_size;
    if (window_was_resized(&app->window, is_closing))
        settings_set_window_size(shell_settings(app->shell), size[0], size[1]);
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
        // A signal comes as this too, and nobody is there to be asked. So does a Mac's Cmd+Q.
        if (app->is_closing_window || keyboard_is_mac())
            shell_ask_to_quit(shell);
        else
            shell_quit(shell);
        app->is_closing_window = false;
        break;
    case SDL_DROPFILE:
        path_use_slashes(event->drop.file);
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
        pointer_place(&shell_controls(shell)->pointer, x, y, event->motion.xrel,
                      event->motion.yrel);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        click(shell_controls(shell), &event->button);
        break;
    case SDL_MOUSEWHEEL:
        controls_wheel(shell_controls(shell), event->wheel.y);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            shell_lose_focus(shell);
        else if (event->window.event == SDL_WINDOWEVENT_MINIMIZED)
            shell_pause(shell);
        else if (event->window.event == SDL_WINDOWEVENT_CLOSE)
            app->is_closing_window = true;
        break;
    default:
        break;
    }
}

static bool take_events(void *user)
{
    App *app = user;
    bool had_any = false;
    for (SDL_Event event; SDL_PollEvent(&event); had_any = true) {
        window_handle_event(&app->window, &event);
        speaker_handle_event(app->speaker, &event);
        pads_handle_event(&app->pads, &event);
        if (events_offer_to_studio(&app->event_maker, app->shell, &app->window, &event))
            continue;
        keyboard_handle_event(app->shell, &event);
        handle_event(app, &event);
    }
    return had_any;
}

// An open audio device wakes the processor some 170 times a second, even for silence.
static void power_speaker(App *app, bool may_sound)
{
    if (may_sound)
        app->idle_ticks = 0;
    else if (app->idle_ticks < SPEAKER_IDLE_TICKS)
        app->idle_ticks++;
    else
        speaker_sleep(app->speaker);
}

static void play_sound(App *app, const ShellStatus *status)
{
    int volume = app->window.config.volume * status->volume / MAX_VOLUME;
    power_speaker(app, status->is_moving && volume > 0);
    speaker_set_volume(app->speaker, volume);
    size_t count = 0;
    const int16_t *samples = volume > 0 ? shell_sound(app->shell, &count) : NULL;
    speaker_set_paused(app->speaker, !samples);
    if (samples)
        speaker_push(app->speaker, samples, count);
}

// The studio, and a cart that uses the mouse, draw a cursor of their own.
static void update_cursor(App *app, const ShellStatus *status)
{
    if (status->wants_pointer_lock != app->has_locked_pointer)
        SDL_SetRelativeMouseMode(status->wants_pointer_lock ? SDL_TRUE : SDL_FALSE);
    app->has_locked_pointer = status->wants_pointer_lock;
    // The studio's cannot be seen in the margins.
    bool draws_own = status->wants_devkit ||
                     (status->is_editing && box_holds((Box){0, 0, FC8_WIDTH, FC8_HEIGHT},
                                                      app->event_maker.x, app->event_maker.y));
    SDL_ShowCursor(!draws_own && (!status->is_full_screen || status->wants_cursor));
}

// While text input is on, an input method would swallow the keys of a game that wants no text.
static void update_text_input(bool wants_text)
{
    if (wants_text == SDL_IsTextInputActive())
        return;
    if (wants_text)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

static void follow_tick(void *user)
{
    App *app = user;
    ShellStatus status = shell_status(app->shell);
    play_sound(app, &status);
    update_cursor(app, &status);
    update_text_input(status.wants_text);
    window_set_full_screen(&app->window, status.is_full_screen);
    remember_size(app, false);
}

static bool draw(void *user)
{
    App *app = user;
    const Settings *settings = shell_settings(app->shell);
    View view = {settings->scaling, settings->quarter_turns, settings->look};
    return window_draw(&app->window, shell_draw(app->shell), view);
}

static int present(void *user)
{
    const App *app = user;
    blitter_present(&app->window.blitter);
    return window_refresh_rate(&app->window);
}

bool app_open(App *app, const ShellConfig *shell, const WindowConfig *window)
{
    *app = (App){.terminal = shell->session.terminal};
    log_open(&app->log, &shell->session.home);
    if (!start_video())
        return refuse_window(app);
    Desktop desktop = {.user = app,
                       .set_title = set_title,
                       .set_clipboard = set_clipboard,
                       .key_name = keyboard_key_name,
                       .has_windows = window_has_desktop(),
                       .paste = paste,
                       .show_folder = window_has_desktop() ? file_manager_show : NULL};
    app->shell = shell_open(shell, &desktop);
    app->speaker = speaker_open(window->mix_buffer_size);
    if (!app->shell || !app->speaker) {
        terminal_report(app->terminal, "fc8: out of memory");
        return false;
    }
    if (!window_open(&app->window, window, shell_settings(app->shell)))
        return refuse_window(app);
    log_video(app);
    app->has_started = true;
    shell_start(app->shell, app->window.is_full_screen);
    // On a handheld nothing may ever give the window the focus.
    if (window->reads_pads_in_background || app->window.is_full_screen)
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads_open(&app->pads, app->shell, &shell->session.home, &app->log);
    stepper_init(&app->stepper, app->shell,
                 &(StepDevices){app, take_events, follow_tick, draw, present});
    return true;
}

int app_close(App *app)
{
    static const int statuses[] = {[SHELL_ENDED_WELL] = EXIT_SUCCESS,
                                   [SHELL_CART_FAILED] = EXIT_CART_FAILED,
                                   [SHELL_FILE_FAILED] = EXIT_BAD_INPUT};
    if (app->has_started)
        remember_size(app, true);
    pads_close(&app->pads);
    int status = app->shell ? statuses[shell_close(app->shell)] : EXIT_BAD_INPUT;
    app->has_stuck_device = !speaker_close(app->speaker);
    window_close(&app->window);
    if (SDL_WasInit(SDL_INIT_VIDEO))
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return app->has_started ? status : EXIT_BAD_INPUT;
}

#include "frontends/web/app.h"

#include "frontends/web/page.h"
#include "player/pacing/audio_pacer.h"
#include "player/pacing/metronome.h"

#include <string.h>

enum { KEY_NAME_SIZE = 32, FADE_DIVISOR = 50, SOUND_ROOM = 8192 };

typedef struct {
    Shell *shell;
    Path cart;
    Metronome metronome;
    int64_t last_refresh;
    Canvas shown;
    bool has_shown;
    Pacer pacer;
    int sample_rate;
    int16_t sound[SOUND_ROOM];
} App;

static App app;

Shell *app_shell(void)
{
    return app.shell;
}

static void set_title(void *user, const char *title)
{
    (void)user;
    page_set_title(title);
}

static void set_clipboard(void *user, const char *text)
{
    (void)user;
    page_set_clipboard(text);
}

static const char *name_key(int scancode)
{
    static char name[KEY_NAME_SIZE];
    page_name_key(scancode, name, sizeof name);
    return name;
}

static void flush_nothing(void)
{
}

static void report_status(void)
{
    ShellStatus status = shell_status(app.shell);
    page_follow(status.has_quit, status.is_muted, !status.is_moving, status.is_full_screen,
                status.wants_devkit || status.is_editing, status.wants_pointer_lock);
}

// Reads the settings, over those in `settings`. That and `parameter` must last until web_close().
// A cart to edit may be "".
FOR_PAGE bool web_open(const char *cart, const char *parameter, const char *settings, bool can_quit,
                       bool can_go_full_screen, bool edits)
{
    static const Terminal console = {page_report, page_print, flush_nothing};
    app = (App){.cart = path_format("%s", cart)};
    pacer_init(&app.pacer);
    ShellConfig config = {
        .session = {.home = {.folder = {WEB_HOME}, .desktop = {WEB_CAPTURES}},
                    .terminal = &console,
                    .parameter = parameter,
                    .capture = {.screenshot_scale = 3, .gif_scale = 2, .gif_seconds = 16}},
        .cart = *cart ? app.cart.text : NULL,
        .studio = app_studio(),
        .starts_in_studio = edits,
        .is_in_page = true,
        .cannot_quit = !can_quit,
        .exchange_pins = page_exchange_pins,
        .settings = {.text = settings},
    };
    home_fill_in(&config.session.home);
    app.shell = shell_open(&config, &(Desktop){.set_title = set_title,
                                               .set_clipboard = set_clipboard,
                                               .key_name = name_key,
                                               .has_windows = can_go_full_screen});
    if (app.shell)
        report_status();
    return app.shell;
}

// `sample_rate` is the audio device's, or 0 for none.
FOR_PAGE void web_start(int sample_rate)
{
    app.sample_rate = sample_rate;
    if (sample_rate)
        pacer_set_rate(&app.pacer, sample_rate);
    shell_start(app.shell, shell_status(app.shell).is_full_screen);
}

FOR_PAGE void web_close(void)
{
    shell_close(app.shell);
    app.shell = NULL;
}

static void play_sound(double speed)
{
    size_t count = 0;
    const int16_t *samples = shell_sound(app.shell, &count);
    pacer_set_volume(&app.pacer, PACER_FULL_VOLUME * shell_status(app.shell).volume / MAX_VOLUME);
    if (samples) {
        page_play(app.sound,
                  pacer_convert(&app.pacer, samples, count, speed, app.sound, SOUND_ROOM));
    } else if (app.pacer.is_flowing) {
        size_t fade = (size_t)app.sample_rate / FADE_DIVISOR;
        fade = fade < SOUND_ROOM ? fade : SOUND_ROOM;
        pacer_flush(&app.pacer);
        pacer_pull(&app.pacer, app.sound, fade);
        page_play(app.sound, fade);
    }
}

static void draw(void)
{
    const Canvas *canvas = shell_draw(app.shell);
    if (app.has_shown && memcmp(canvas, &app.shown, sizeof *canvas) == 0)
        return;
    app.shown = *canvas;
    app.has_shown = true;
    page_show_picture(canvas->pixels);
}

// At each refresh of the display. `sound_speed` is as for pacer_convert(). Returns the ticks run.
FOR_PAGE int web_step(double milliseconds, double sound_speed)
{
    int64_t now = (int64_t)(milliseconds * 1000);
    if (!app.last_refresh)
        app.metronome.next_tick = app.last_refresh = now;
    int ticks = metronome_take_refresh(&app.metronome, now, now - app.last_refresh);
    app.last_refresh = now;
    for (int tick = 0; tick < ticks && !shell_status(app.shell).has_quit; tick++) {
        shell_tick(app.shell);
        if (app.sample_rate)
            play_sound(sound_speed);
    }
    if (ticks > 0) {
        draw();
        report_status();
    }
    return ticks;
}

// Saves are written now. If no step follows for a while, the time until then is not made up for.
FOR_PAGE void web_lose_focus(bool is_hidden)
{
    shell_lose_focus(app.shell);
    if (is_hidden)
        app.last_refresh = 0;
}

FOR_PAGE void web_note_full_screen(bool is_full_screen)
{
    shell_note_full_screen(app.shell, is_full_screen);
}

// A button of the page's own, by its name in web/player/module.ts.
FOR_PAGE void web_command(const char *name, bool down)
{
    static const struct {
        const char *name;
        unsigned hotkey;
    } commands[] = {
        {"menu", HOTKEY_MENU},       {"rewind", HOTKEY_REWIND},
        {"mute", HOTKEY_MUTE},       {"screenshot", HOTKEY_SCREENSHOT},
        {"copy", HOTKEY_COPY},       {"gif", HOTKEY_SAVE_GIF},
        {"restart", HOTKEY_RESTART},
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(name, commands[i].name) != 0)
            continue;
        if (commands[i].hotkey & (HOTKEY_MENU | HOTKEY_REWIND))
            controls_hotkey(shell_controls(app.shell), commands[i].hotkey, down);
        else if (down)
            shell_obey(app.shell, commands[i].hotkey);
    }
    report_status();
}

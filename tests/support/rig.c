#include "support/rig.h"

#include "cli/configs.h"
#include "cli/standard_streams.h"
#include "platform/files.h"
#include "support/play.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

int rig_setup(void **state)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    // Keeps out any real pads of the machine that runs the tests.
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0fc8/0x0001", true);
    Rig *rig = calloc(1, sizeof *rig);
    *state = rig;
    if (!rig)
        return 1;
    // Nothing listens there.
    rig->bbs_url = (Path){"http://127.0.0.1:1"};
    rig->home = path_format("%s/rig-XXXXXX", FC8_BUILD_DIR);
    return !mkdtemp(rig->home.text) || SDL_Init(SDL_INIT_GAMECONTROLLER) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int rig_teardown(void **state)
{
    Rig *rig = *state;
    if (rig->shell)
        rig_quit(rig);
    for (int i = 0; i < RIG_MAX_PADS; i++) {
        if (rig->pads[i])
            rig_unplug(rig, rig->pads[i]);
    }
    SDL_Quit();
    int result = nftw(rig->home.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(rig);
    return result;
}

Path rig_write(const Rig *rig, const char *name, const char *text)
{
    Path path = path_join(rig->home.text, name);
    fc8_message why;
    assert_true(files_replace(path.text, text, strlen(text), &why));
    return path;
}

Path rig_write_cart(const Rig *rig, const char *name, const char *code)
{
    char text[4096];
    snprintf(text, sizeof text,
             "pico-8 cartridge\nversion 42\n__lua__\n"
             "function show(i,n) poke2(0x7000+i*2,n) end\n%s\n",
             code);
    return rig_write(rig, name, text);
}

void rig_launch(Rig *rig, const char *path, const char *flags)
{
    const char *arguments[RIG_MAX_ARGUMENTS] = {
        "fc8", "-home", rig->home.text, "-desktop", rig->home.text, "-bbs_url", rig->bbs_url.text};
    int count = 7;
    rig->cart = path_format("%s", path ? path : "");
    arguments[count++] = rig->cart.text;
    snprintf(rig->command_line, sizeof rig->command_line, "%s", flags);
    char *rest = rig->command_line;
    for (char *word; count < RIG_MAX_ARGUMENTS && (word = strsep(&rest, " "));)
        arguments[count++] = word;
    fc8_message why;
    assert_true(options_parse(&rig->options, count, arguments, &standard_streams, &why));
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    ShellConfig shell = configs_shell(&rig->options);
    assert_non_null(strstr(shell.session.online.url, "://127.0.0.1:"));
    shell.session.online.pace_ms = 1;
    shell.is_exported = rig->exported_title != NULL;
    shell.title = rig->exported_title;
    WindowConfig window = configs_window(&rig->options);
    assert_true(app_open(&rig->app, &shell, &window));
    rig->shell = rig->app.shell;
    rig_run(rig, 4);
}

void rig_start(Rig *rig, const char *code, const char *flags)
{
    Path path = code ? rig_write_cart(rig, "game.p8", code) : path_join(rig->home.text, "game.p8");
    rig_launch(rig, path.text, flags);
}

int rig_quit(Rig *rig)
{
    rig->shell = NULL;
    return app_close(&rig->app);
}

void rig_run(Rig *rig, int ticks)
{
    for (; rig->shell && ticks > 0 && !rig->shell->has_quit; ticks--) {
        rig->app.stepper.devices.take_events(&rig->app);
        shell_tick(rig->shell);
        rig->app.stepper.devices.follow_tick(&rig->app);
        shell_draw(rig->shell);
    }
}

int rig_shown(const Rig *rig, int index)
{
    assert_non_null(rig->shell->game.session);
    return play_shown(rig->shell->game.session, index);
}

uint32_t rig_window_colour(Rig *rig, int x, int y)
{
    rig->app.stepper.devices.draw(&rig->app);
    const SDL_Surface *surface = SDL_GetWindowSurface(rig->app.window.window);
    assert_int_equal(surface->format->format, SDL_PIXELFORMAT_RGB888);
    assert_true(box_holds((Box){0, 0, surface->w, surface->h}, x, y));
    const uint32_t *pixels = surface->pixels;
    return pixels[y * surface->pitch / (int)sizeof *pixels + x] & 0xffffff;
}

void rig_set_key(SDL_Scancode scancode, int modifiers, bool down)
{
    SDL_Event event = {
        .key = {
            .type = down ? SDL_KEYDOWN : SDL_KEYUP,
            .state = down,
            .keysym = {scancode, SDL_GetKeyFromScancode(scancode), (Uint16)modifiers, 0},
        }};
    SDL_PushEvent(&event);
}

void rig_tap_key(Rig *rig, SDL_Scancode scancode, int modifiers)
{
    rig_set_key(scancode, modifiers, true);
    rig_run(rig, 4);
    rig_set_key(scancode, modifiers, false);
    rig_run(rig, 10);
}

int rig_buttons_of_key(Rig *rig, SDL_Scancode key, int player)
{
    rig_set_key(key, 0, true);
    rig_run(rig, 3);
    int buttons = rig_shown(rig, player);
    rig_set_key(key, 0, false);
    rig_run(rig, 3);
    return buttons;
}

void rig_type(Rig *rig, const char *utf8)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    snprintf(event.text.text, sizeof event.text.text, "%s", utf8);
    SDL_PushEvent(&event);
    rig_run(rig, 4);
}

void rig_point(Rig *rig, int x, int y)
{
    rig->app.stepper.devices.draw(&rig->app);
    Box place = rig->app.window.place;
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                .x = place.x + (2 * x + 1) * place.width / (2 * FC8_WIDTH),
                                .y = place.y + (2 * y + 1) * place.height / (2 * FC8_HEIGHT)}});
    rig_run(rig, 2);
}

void rig_set_mouse_button(int button, bool down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = (Uint8)button,
                                          .state = down}});
}

void rig_tap_mouse_button(Rig *rig, int button)
{
    rig_set_mouse_button(button, true);
    rig_run(rig, 4);
    rig_set_mouse_button(button, false);
    rig_run(rig, 10);
}

void rig_click(Rig *rig, int x, int y)
{
    rig_point(rig, x, y);
    rig_tap_mouse_button(rig, SDL_BUTTON_LEFT);
}

void rig_wheel(Rig *rig, int steps)
{
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = steps}});
    rig_run(rig, 2);
}

void rig_drop(Rig *rig, const char *path)
{
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    SDL_PushEvent(&event);
    rig_run(rig, 4);
}

void rig_tap(Rig *rig, SDL_Joystick *pad, int button)
{
    rig_set_button(pad, button, true);
    rig_run(rig, 4);
    rig_set_button(pad, button, false);
    rig_run(rig, 10);
}

void rig_tap_chord(Rig *rig, SDL_Joystick *pad, int button)
{
    rig_set_button(pad, PAD_SELECT, true);
    rig_tap(rig, pad, button);
    rig_set_button(pad, PAD_SELECT, false);
    rig_run(rig, 1);
}

const char *rig_row(const Rig *rig)
{
    const Screen *screen = screens_top(&rig->shell->screens);
    if (!screen)
        return "";
    const Menu *menu = &screen->menu;
    return menu->count ? menu->rows[menu->cursor].label : menu->title;
}

void rig_go_to(Rig *rig, SDL_Joystick *pad, const char *label)
{
    for (int moves = 0; moves < MENU_MAX_ROWS && strcmp(rig_row(rig), label) != 0; moves++)
        rig_tap(rig, pad, PAD_DOWN);
    assert_string_equal(rig_row(rig), label);
}

void rig_choose(Rig *rig, SDL_Joystick *pad, const char *label)
{
    rig_go_to(rig, pad, label);
    rig_tap(rig, pad, PAD_A);
}

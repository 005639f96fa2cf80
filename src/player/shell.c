#include "player/shell.h"

#include "base/message.h"
#include "platform/files.h"
#include "player/settings/disk.h"
#include "player/shell_parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void shell_notify(Shell *shell, const char *format, ...)
{
    char text[FC8_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    notice_show(&shell->notice, text);
}

static void warn(Shell *shell, const fc8_message *why)
{
    terminal_report(shell->config.session.terminal, "fc8: %s", why->text);
    shell_notify(shell, "%s", why->text);
}

// At once, since handhelds quit with SIGKILL.
static void save_settings(Shell *shell)
{
    fc8_message why;
    if (!settings_save(&shell->settings, &shell->config.session.home, &why))
        warn(shell, &why);
}

bool shell_may_go_online(const Shell *shell)
{
    const OnlineConfig *online = &shell->config.session.online;
    return bbs_can_go_online(shell->bbs) && (online->is_on || !online->is_chosen);
}

static void ask_to_go_online(Shell *shell)
{
    if (shell_may_go_online(shell))
        online_screen_open(&shell->online_screen, &shell->screens);
    else
        shell_notify(shell, "fc8 was started with -online 0");
}

static void hear_screens(void *user, ScreenEvent event)
{
    Shell *shell = user;
    switch (event) {
    case SCREENS_OPENED: // a direction held in the game must not run through the menu
        controls_hide_from_menus(&shell->controls);
        break;
    case SCREENS_CLOSED:
        controls_hide_from_cart(&shell->controls);
        controls_hide_from_menus(&shell->controls);
        break;
    case SCREENS_JUMPED:
        shell->game.ticks_since_frame = 0;
        shell->game.has_told_of_end = false;
        shell->game.banner = (Notice){0};
        break;
    case SCREENS_WANT_OPTIONS:
        options_screen_open(&shell->options_screen, &shell->screens, shell);
        break;
    case SCREENS_WANT_CONTROLS:
        controls_screen_open(&shell->controls_screen, &shell->screens, shell->game.session != NULL);
        break;
    case SCREENS_WANT_ONLINE:
        ask_to_go_online(shell);
        break;
    case SCREENS_WANT_KEYBOARD:
        screens_close_all(&shell->screens);
        game_show_keyboard(shell, true);
        break;
    case SCREENS_WANT_BROWSER:
        game_leave(shell, NULL);
        break;
    case SCREENS_WANT_STUDIO:
        editing_edit_game(shell);
        break;
    case SCREENS_WANT_SHUTDOWN:
        shell_ask_to_quit(shell);
        break;
    }
}

Shell *shell_open(const ShellConfig *config, const Desktop *desktop)
{
    Shell *shell = calloc(1, sizeof *shell);
    if (!shell)
        return NULL;
    bool has_browser = !config->is_in_page && !config->is_exported;
    shell->config = *config;
    shell->config.settings.is_in_page = config->is_in_page;
    if (config->is_exported || config->is_kiosk)
        shell->config.studio = NULL;
    OnlineConfig *online = &shell->config.session.online;
    online->url = has_browser ? online->url : NULL;
    shell->bbs = bbs_open(online, &shell->config.session.home);
    if (!shell->bbs) {
        free(shell);
        return NULL;
    }
    shell->desktop = *desktop;
    shell->screens = (ScreenStack){.hear = hear_screens,
                                   .user = shell,
                                   .has_browser = has_browser,
                                   .cannot_quit = config->cannot_quit};
    pause_init(&shell->pause, &shell->screens, &shell->settings);
    shell->pause.title = config->title;
    shell->pause.home = has_browser && !config->is_kiosk ? &shell->config.session.home : NULL;
    shell->pause.notice = &shell->notice;
    shell->online_screen =
        (OnlineScreen){.settings = &shell->settings, .bbs = shell->bbs, .url = online->url};
    controls_screen_init(&shell->controls_screen,
                         (Rebinding){&shell->settings, &shell->controls, &shell->notice,
                                     desktop->key_name, FOR_ALL_CARTS});
    fc8_message why;
    if (!settings_load(&shell->settings, &config->session.home, &shell->config.settings, &why))
        warn(shell, &why);
    else if (shell->settings.is_muted)
        shell_notify(shell, "sound off");
    shell->is_muted = shell->settings.is_muted;
    if (!online->is_chosen)
        bbs_set_online(shell->bbs, shell->settings.is_online);
    controls_init(&shell->controls, &shell->settings);
    return shell;
}

void shell_start(Shell *shell, bool is_full_screen)
{
    const char *cart = shell->config.cart;
    bool is_folder = cart && files_opens_as_folder(cart);
    shell->is_full_screen = is_full_screen;
    if (shell->config.starts_in_studio && shell->config.studio)
        shell_show_studio(shell, cart);
    else if (!cart ||
             (shell->screens.has_browser && (is_folder || shell->config.starts_in_browser)))
        game_leave(shell, is_folder ? cart : NULL);
    else
        shell->cart_was_unreadable = !game_start(shell, cart, false);
}

ShellEnding shell_close(Shell *shell)
{
    bool has_failed = shell->game.session && game_status(shell).phase == FC8_FAILED;
    game_close(shell);
    if (shell->studio)
        shell->config.studio->close(shell->studio);
    ShellEnding ending = has_failed ? SHELL_CART_FAILED : SHELL_ENDED_WELL;
    if (shell->cart_was_unreadable || shell->lost_output)
        ending = SHELL_FILE_FAILED;
    browsing_close(shell);
    bbs_close(shell->bbs);
    if (shell->settings.edit_count > 0)
        save_settings(shell);
    settings_close(&shell->settings);
    pause_free(&shell->pause);
    free(shell);
    return ending;
}

Controls *shell_controls(Shell *shell)
{
    return &shell->controls;
}

Settings *shell_settings(Shell *shell)
{
    return &shell->settings;
}

const int16_t *shell_sound(const Shell *shell, size_t *count)
{
    if (editing_is_on_show(shell))
        return shell->config.studio->sound(shell->studio, count);
    bool is_playing = shell->motion == MOTION_PLAY && shell->game.session &&
                      !session_is_lent(shell->game.session);
    return is_playing ? fc8_sound(session_console(shell->game.session), count) : NULL;
}

ShellStatus shell_status(const Shell *shell)
{
    bool wants_devkit = shell->controls.cart_wants_devkit && !shell->screens.count;
    bool is_editing = editing_has_input(shell);
    size_t samples = 0;
    return (ShellStatus){
        .has_quit = shell->has_quit,
        .is_moving = shell->motion != MOTION_NONE || shell_sound(shell, &samples),
        .is_full_screen = shell->is_full_screen,
        .is_muted = shell->is_muted,
        .volume = shell->is_muted ? 0 : shell->settings.volume,
        .is_browsing = !shell->game.session && !shell->screens.count && !is_editing,
        .is_editing = is_editing,
        .wants_devkit = wants_devkit,
        .wants_text = wants_devkit || shell->controls.is_typing,
        .wants_cursor =
            shell->uses_mouse && (shell->motion == MOTION_NONE || shell->game.keyboard.is_open),
        .wants_pointer_lock = wants_devkit && game_status(shell).wants_pointer_lock,
    };
}

void shell_quit(Shell *shell)
{
    shell->has_quit = true;
}

void shell_obey(Shell *shell, unsigned hotkeys)
{
    hotkeys_obey(shell, hotkeys);
    if (shell->settings.is_changed)
        save_settings(shell);
}

void shell_note_full_screen(Shell *shell, bool is_full_screen)
{
    shell->is_full_screen = is_full_screen;
}

static void tick_notices(Shell *shell)
{
    fc8_message notice;
    notice_tick(&shell->notice);
    if (shell->controls.quit_ticks == 1)
        shell_notify(shell, "keep holding to quit");
    else if (shell->game.session && notice_can_yield(&shell->notice) &&
             session_take_notice(shell->game.session, &notice))
        shell_notify(shell, "%s", notice.text);
}

void shell_tick(Shell *shell)
{
    Controls *controls = &shell->controls;
    shell->motion = MOTION_NONE;
    controls_tick(controls);
    const Screen *screen = screens_top(&shell->screens);
    if (!screen || !screen->takes_any_press)
        hotkeys_obey(shell, controls->hotkeys);
    shell->uses_mouse =
        controls->nav.pointer.has_moved || (shell->uses_mouse && !controls->nav.pressed);
    if (shell->game.session && session_poll(shell->game.session))
        screens_note_jump(&shell->screens);
    if (shell->has_quit)
        return;

    if (shell->studio)
        shell->config.studio->tick(shell->studio, editing_has_input(shell) ? &controls->nav : NULL);
    bool is_typing = false;
    if (debugging_tick(shell))
        shell->game.banner = (Notice){0};
    else if (shell->screens.count)
        screens_tick(&shell->screens, &(ScreenInput){controls->nav.pressed, controls->hotkeys,
                                                     controls->press, &controls->nav});
    else if (shell->game.session)
        game_tick(shell);
    else if (!shell->is_in_studio && shell->browser)
        is_typing = browsing_tick(shell);
    else if (!shell->is_in_studio)
        game_leave(shell, NULL);
    if (shell->game.session)
        is_typing = shell->game.keyboard.is_open;
    else if (shell->is_in_studio)
        is_typing = true;
    controls_set_typing(controls, is_typing && !shell->screens.count);

    tick_notices(shell);
    if (shell->settings.is_changed)
        save_settings(shell);
}

const Canvas *shell_draw(Shell *shell)
{
    Canvas *canvas = &shell->canvas;
    if (shell->game.session)
        game_draw(shell, canvas);
    else if (shell->is_in_studio)
        shell->config.studio->draw(shell->studio, canvas);
    else if (shell->browser)
        browsing_draw(shell, canvas);
    else
        canvas_clear(canvas, COLOUR_BLACK);
    if (shell->screens.count)
        screens_draw(&shell->screens, canvas);
    if (!editing_has_input(shell))
        notice_draw(&shell->notice, canvas);
    return canvas;
}

#include "shell/shell.h"

#include "host/carts.h"
#include "host/files.h"
#include "host/message.h"
#include "shell/game.h"
#include "shell/hotkeys.h"
#include "shell/screens.h"
#include "shell/settings_disk.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { PASTE_LIMIT = 1 << 20 };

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
    message_print(stderr, "fc8: %s", why->text);
    shell_notify(shell, "%s", why->text);
}

// At once, since handhelds quit with SIGKILL.
static void save_settings(Shell *shell)
{
    fc8_message why;
    if (!settings_save(&shell->settings, shell->options, &why))
        warn(shell, &why);
}

Shell *shell_open(const Options *options, const Desktop *desktop)
{
    Shell *shell = calloc(1, sizeof *shell);
    if (!shell)
        return NULL;
    shell->options = options;
    shell->desktop = *desktop;
    shell->slot = 1;
    fc8_message why;
    if (!settings_load(&shell->settings, options, &why))
        warn(shell, &why);
    else if (shell->settings.is_muted)
        shell_notify(shell, "sound off");
    shell->is_muted = shell->settings.is_muted;
    controls_init(&shell->controls, &shell->settings);
    return shell;
}

void shell_start(Shell *shell)
{
    const Options *options = shell->options;
    bool is_folder = options->cart && files_is_folder(options->cart);
    if (is_folder || !options->cart || options->splore)
        game_leave(shell, is_folder ? options->cart : NULL);
    else
        shell->cart_was_unreadable = !game_start(shell, options->cart, false);
}

int shell_close(Shell *shell)
{
    bool has_failed = shell->game.session && game_status(shell).phase == FC8_FAILED;
    game_close(shell);
    int status = has_failed ? EXIT_CART_FAILED : EXIT_SUCCESS;
    if (shell->cart_was_unreadable || shell->lost_output)
        status = EXIT_BAD_INPUT;
    if (shell->browser)
        browser_close(shell->browser);
    if (shell->settings.edit_count > 0)
        save_settings(shell);
    settings_close(&shell->settings);
    save_menu_close(&shell->state.saves);
    free(shell);
    return status;
}

static void tick_browser(Shell *shell)
{
    switch (browser_step(shell->browser, &shell->controls.nav)) {
    case BROWSER_PLAY:
        game_start(shell, browser_chosen(shell->browser), true);
        break;
    case BROWSER_OPTIONS:
        screens_open(shell, &options_screen);
        break;
    case BROWSER_CONTROLS:
        screens_open(shell, &controls_screen);
        break;
    case BROWSER_SHUTDOWN:
        shell->has_quit = true;
        break;
    case BROWSER_STAY:
        break;
    }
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
    shell->motion = MOTION_NONE;
    controls_tick(&shell->controls);
    hotkeys_obey(shell, shell->controls.hotkeys);
    if (shell->game.session && session_poll(shell->game.session))
        game_note_jump(shell);
    if (shell->has_quit)
        return;

    if (shell->screen_count)
        screens_tick(shell);
    else if (shell->game.session)
        game_tick(shell);
    else if (shell->browser)
        tick_browser(shell);
    else
        game_leave(shell, NULL);

    tick_notices(shell);
    if (shell->settings.is_changed)
        save_settings(shell);
}

const Canvas *shell_draw(Shell *shell)
{
    Canvas *canvas = &shell->canvas;
    if (shell->game.session)
        game_draw(shell, canvas);
    else if (shell->browser)
        browser_draw(shell->browser, canvas);
    else
        canvas_clear(canvas, COLOUR_BLACK);
    if (shell->screen_count)
        screens_draw(shell, canvas);
    notice_draw(&shell->notice, canvas);
    return canvas;
}

static bool is_cart(const char *path)
{
    fc8_message why;
    fc8_cart *cart = carts_read(path, &why);
    fc8_cart_free(cart);
    return cart || path_ends_with(path, ".p8") || path_ends_with(path, ".p8.png");
}

void shell_drop(Shell *shell, const char *path)
{
    if (files_is_folder(path))
        game_leave(shell, path);
    else if (!shell->game.session || is_cart(path))
        game_start(shell, path, shell->browser != NULL);
    else
        session_drop_file(shell->game.session, path);
}

void shell_paste(Shell *shell, const char *text)
{
    if (!shell->game.session || shell->screen_count)
        return;
    free(shell->game.pasted);
    shell->game.pasted = strndup(text, PASTE_LIMIT);
}

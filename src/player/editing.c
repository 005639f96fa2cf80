// The shell's side of the studio.
#include "player/shell_parts.h"

// The others are for a game, and some are on keys that the editors need.
enum {
    STUDIO_HOTKEYS =
        HOTKEY_QUIT | HOTKEY_FULL_SCREEN | HOTKEY_MUTE | HOTKEY_SCREENSHOT | HOTKEY_LABEL
};

bool shell_is_in_studio(const Shell *shell)
{
    return shell->is_in_studio;
}

bool editing_is_on_show(const Shell *shell)
{
    return shell->is_in_studio && !shell->game.session;
}

bool editing_has_input(const Shell *shell)
{
    return editing_is_on_show(shell) && !shell->screens.count;
}

static bool open_studio(Shell *shell)
{
    StudioHost host = {.shell = shell,
                       .desktop = &shell->desktop,
                       .session = &shell->config.session,
                       .setup = game_setup(shell),
                       .notice = &shell->notice};
    if (!shell->studio)
        shell->studio = shell->config.studio->open(&host);
    return shell->studio != NULL;
}

void shell_show_studio(Shell *shell, const char *cart)
{
    if (!open_studio(shell)) {
        shell_notify(shell, "there is no memory for the studio");
        return;
    }
    // The path may be the game's own.
    Path path = path_format("%s", cart ? cart : "");
    game_close(shell);
    screens_close_all(&shell->screens);
    shell->is_in_studio = shell->screens.offers_studio = true;
    shell->cart_was_unreadable = false;
    shell->config.studio->enter(shell->studio, cart ? path.text : NULL);
}

void shell_return_session(Shell *shell)
{
    game_close(shell);
    screens_close_all(&shell->screens);
}

void shell_show_browser(Shell *shell, const char *folder)
{
    if (shell->screens.has_browser)
        game_leave(shell, folder);
    else
        shell_notify(shell, "there is no cart browser here");
}

void shell_show_controls(Shell *shell)
{
    screens_tell(&shell->screens, SCREENS_WANT_CONTROLS);
}

void editing_edit_game(Shell *shell)
{
    if (shell->game.is_lent)
        shell_return_session(shell);
    else
        shell_show_studio(shell, session_cart_path(shell->game.session));
}

static bool is_spare_letter(const Shell *shell, const Event *event)
{
    Control owner;
    return event->key >= 'a' && event->key <= 'z' &&
           !bindings_find(&shell->settings.bindings[FOR_THIS_CART], DEVICE_KEYBOARD,
                          (Trigger){(uint8_t)event->scancode, MODIFIER_NONE}, &owner);
}

// A handheld's buttons may come as keys, and its stick as a mouse. But it has no window among
// others, and no buttons to waste on letters that do nothing.
static bool shows_keyboard(const Shell *shell, const Event *event)
{
    bool is_in_window = shell->desktop.has_windows && !shell->is_full_screen;
    if (event->kind == EVENT_KEY)
        return is_in_window || is_spare_letter(shell, event);
    return event->kind == EVENT_PRESS && shell->desktop.has_windows;
}

bool shell_send(Shell *shell, const Event *event, unsigned hotkey)
{
    if (!shell->config.studio)
        return false;
    shell->screens.offers_studio |= shows_keyboard(shell, event);
    if (!shell->is_in_studio || shell->screens.count)
        return false;
    // Windows gives AltGr as Ctrl and Alt, and many layouts have characters there.
    bool is_character = (event->modifiers & (WITH_CTRL | WITH_ALT)) == (WITH_CTRL | WITH_ALT);
    if (hotkey & STUDIO_HOTKEYS && !is_character)
        return false;
    return shell->config.studio->handle(shell->studio, event);
}

void shell_ask_to_quit(Shell *shell)
{
    if (!shell->studio || shell->config.studio->may_quit(shell->studio))
        shell_quit(shell);
}

// What happens to the window and the pads, and what is dropped or pasted.
#include "platform/files.h"
#include "player/shell_parts.h"
#include "storage/cart_files.h"

#include <string.h>

enum { PASTE_LIMIT = 1 << 20 };

void shell_lose_focus(Shell *shell)
{
    if (shell->game.session)
        session_pause(shell->game.session);
    if (shell->studio)
        shell->config.studio->lose_focus(shell->studio);
}

void shell_pause(Shell *shell)
{
    if (shell->game.session && !shell->screens.count && game_status(shell).phase == FC8_RUNNING)
        game_pause(shell);
}

void shell_pad_arrived(Shell *shell, int seat)
{
    const Seating *seating = &shell->settings.seating;
    shell_notify(shell, "player %d: %s", seating_player(seating, seat) + 1,
                 seating->seats[seat].name);
}

void shell_pad_gone(Shell *shell, int seat)
{
    Seating *seating = &shell->settings.seating;
    if (seating_is_first(seating, seat))
        shell_pause(shell);
    shell_notify(shell, "player %d's pad is gone", seating_player(seating, seat) + 1);
    seating->seats[seat].is_connected = false;
    controls_pad_gone(&shell->controls, seat);
}

static bool is_cart(const char *path)
{
    fc8_message why;
    fc8_cart *cart = cart_file_read(path, &why);
    fc8_cart_free(cart);
    return cart || path_ends_with(path, ".p8") || path_ends_with(path, ".p8.png");
}

void shell_drop(Shell *shell, const char *path)
{
    bool is_folder = files_opens_as_folder(path);
    if (shell->game.session && !is_folder && !is_cart(path))
        session_drop_file(shell->game.session, path);
    else if (shell->config.is_exported)
        shell_notify(shell, "this program plays only its own game");
    else if (is_folder)
        game_leave(shell, path);
    else if (shell->is_in_studio && is_cart(path))
        shell_show_studio(shell, path);
    else if (shell->is_in_studio)
        shell_send(shell, &(Event){.kind = EVENT_DROP, .text = path}, 0);
    else
        game_start(shell, path, shell->browser != NULL);
}

void shell_paste(Shell *shell, const char *text)
{
    if (editing_is_on_show(shell))
        shell_send(shell, &(Event){.kind = EVENT_PASTE, .text = text}, 0);
    else if (shell->game.session && !shell->screens.count)
        buffer_set(&shell->game.pasted, text, strnlen(text, PASTE_LIMIT));
}

// Running the shell's cart, and drawing it with what lies over it.
#include "player/marks.h"
#include "player/shell_parts.h"

static bool is_busy(const Shell *shell)
{
    return shell->game.ticks_since_frame >= BUSY_TICKS && game_status(shell).phase == FC8_RUNNING;
}

// A cart may keep the pause button for itself, but only while it is there to see it.
static bool wants_menu(const Shell *shell)
{
    if (shell->controls.hotkeys & HOTKEY_MENU)
        return true;
    unsigned pressed = shell->controls.nav.pressed;
    if (shell->controls.nav.pointer.is_right_clicked && !game_status(shell).wants_devkit &&
        !shell->config.is_in_page)
        return true;
    if (game_status(shell).phase != FC8_RUNNING)
        return pressed & NAV_START;
    return pressed & NAV_START && (is_busy(shell) || session_is_replaying(shell->game.session));
}

// Returns whether the cart asks for the pause menu.
static bool run_tick(Shell *shell)
{
    Game *game = &shell->game;
    fc8_input input;
    controls_fill_input(&shell->controls, &input);
    if (game->keyboard.is_open)
        cart_keyboard_change_input(&game->keyboard, &input);
    input.pasted = (const char *)game->pasted.bytes;
    bool is_replaying = session_is_replaying(game->session);
    unsigned events = session_tick(game->session, &input);
    buffer_free(&game->pasted);

    if (events & FC8_EVENT_BUTTONS || is_replaying) {
        controls_note_taken(&shell->controls);
        cart_keyboard_note_taken(&game->keyboard);
    }
    // Many small carts never flip, and are seen as they draw.
    bool shows_life = events & (FC8_EVENT_FLIP | FC8_EVENT_PICTURE);
    game->ticks_since_frame = shows_life ? 0 : game->ticks_since_frame + 1;
    if (shell->screens.has_browser && !is_replaying && !session_cart(game->session)->has_label)
        last_play_watch(&game->last_play, session_console(game->session));
    if (shell->shows_meter)
        cpu_graph_update(&shell->cpu_graph, session_console(game->session), events);
    // A replay holds the choices that were made in the menu.
    return events & FC8_EVENT_PAUSE && !is_replaying;
}

static bool has_pad(const Seating *seating)
{
    for (int i = 0; i < seating->count; i++) {
        if (seating->seats[i].is_connected)
            return true;
    }
    return false;
}

void game_tell_of_pad_mouse(Shell *shell)
{
    static const char *const texts[PAD_MOUSE_MODES] = {"stick", "d-pad", "not on the pad"};
    const char *text = texts[shell->controls.pad_mouse];
    Triggers buttons = bindings_get(&shell->settings.bindings[FOR_THIS_CART],
                                    bindings_hotkey_control(DEVICE_PAD, HOTKEY_PAD_MOUSE));
    if (buttons.count && shell->controls.pad_mouse != PAD_MOUSE_OFF)
        shell_notify(shell, "mouse: %s (%s changes)", text,
                     name_trigger(DEVICE_PAD, buttons.items[0], NULL).text);
    else
        shell_notify(shell, "mouse: %s", text);
}

void game_show_keyboard(Shell *shell, bool is_open)
{
    if (is_open && !game_status(shell).wants_devkit) {
        shell_notify(shell, "this cart is not reading the keyboard");
        return;
    }
    // A notice would lie over the keys.
    shell->notice = (Notice){0};
    cart_keyboard_show(&shell->game.keyboard, &shell->controls, is_open);
    if (is_open && shell->controls.nav.is_by_pad)
        notice_show(&shell->game.banner, "x: delete y: space b: close");
}

static void follow_status(Shell *shell)
{
    Game *game = &shell->game;
    fc8_status status = game_status(shell);
    if (game->keyboard.is_open && !status.wants_devkit)
        game_show_keyboard(shell, false);
    // The keyboard has the pad and the mouse while it is open.
    shell->controls.cart_wants_devkit = status.wants_devkit && !game->keyboard.is_open;
    if (status.wants_devkit && !game->has_told_of_mouse && has_pad(&shell->settings.seating)) {
        game->has_told_of_mouse = true;
        game_tell_of_pad_mouse(shell);
    }
    if (game->is_lent) {
        if (status.phase != FC8_RUNNING)
            shell_return_session(shell);
    } else if (status.phase == FC8_SHUT_DOWN && !shell->config.session.is_watched) {
        if (game->is_from_browser)
            game_leave(shell, NULL);
        else
            shell_ask_to_quit(shell);
    } else if (status.phase != FC8_RUNNING && status.phase != FC8_FAILED &&
               !game->has_told_of_end) {
        game->has_told_of_end = true;
        shell_notify(shell, "ended: %s for the menu",
                     has_pad(&shell->settings.seating) ? "start" : "enter");
    }
}

// Returns whether it is still open.
static bool tick_keyboard(Shell *shell)
{
    Game *game = &shell->game;
    cart_keyboard_tick(&game->keyboard, &shell->controls);
    if (!game->keyboard.is_open || game->keyboard.is_at_top)
        game->banner = (Notice){0};
    return game->keyboard.is_open;
}

void game_tick(Shell *shell)
{
    unsigned hotkeys = shell->controls.hotkeys;
    if (hotkeys & HOTKEY_REWIND) {
        session_rewind(shell->game.session);
        controls_hide_from_cart(&shell->controls);
        screens_note_jump(&shell->screens);
        shell->motion = MOTION_REWIND;
        return;
    }
    notice_tick(&shell->game.banner);
    if ((!shell->game.is_lent && debugging_grip(shell) == GRIP_NONE &&
         pause_show_failure(&shell->pause)) ||
        part_screen_open(&shell->part_screen, &shell->pause,
                         shell_may_go_online(shell) ? shell->bbs : NULL))
        return;
    bool should_pause = wants_menu(shell);
    // Escape closes the keyboard first.
    if (shell->game.keyboard.is_open && !tick_keyboard(shell))
        should_pause = false;
    int ticks = hotkeys & HOTKEY_FAST_FORWARD ? FAST_FORWARD_TICKS : 1;
    for (int tick = 0; tick < ticks && !should_pause; tick++) {
        shell->motion = ticks > 1 ? MOTION_FAST_FORWARD : MOTION_PLAY;
        should_pause = run_tick(shell);
    }
    if (should_pause)
        game_pause(shell);
    follow_status(shell);
}

void game_draw(const Shell *shell, Canvas *canvas)
{
    const Session *session = shell->game.session;
    fc8_picture(session_console(session), canvas->pixels);
    if (shell->screens.count || debugging_grip(shell) == GRIP_HOLDING)
        return;
    if (shell->game.keyboard.is_open)
        cart_keyboard_draw(&shell->game.keyboard, canvas);
    if (shell->settings.shows_fps)
        marks_draw_fps(canvas, game_status(shell).frame_rate);
    if (shell->shows_meter)
        cpu_graph_draw(&shell->cpu_graph, canvas);
    if (shell->motion == MOTION_REWIND)
        marks_draw_word(canvas, "<< rewind", COLOUR_ACCENT);
    else if (shell->motion == MOTION_FAST_FORWARD)
        marks_draw_word(canvas, "fast >>", COLOUR_ACCENT);
    else if (is_busy(shell))
        marks_draw_busy(canvas, shell->game.ticks_since_frame);
    else if (session_is_replaying(session))
        marks_draw_word(canvas, "replay", COLOUR_GOOD);
    notice_draw_banner(&shell->game.banner, canvas);
}

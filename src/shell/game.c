#include "shell/game.h"

#include "host/carts.h"
#include "host/library/recent.h"
#include "host/message.h"
#include "shell/screens.h"

#include <stdlib.h>

enum { BANNER_TICKS = 4 * FC8_TICK_RATE };

static void set_title(const Shell *shell, const char *cart_path)
{
    Path title = cart_path ? path_format("%s - fc8", path_stem(cart_path).text) : (Path){"fc8"};
    message_make_plain(title.text);
    shell->desktop.set_title(shell->desktop.user, title.text);
}

// The files that flags name belong to the cart on the command line.
static Options options_for(const Shell *shell, const char *path)
{
    Options options = *shell->options;
    if (path != options.cart) {
        options.input = options.replay = options.record = NULL;
        options.load_state = options.save_state = NULL;
    }
    return options;
}

static bool refuse(Shell *shell, const fc8_message *why)
{
    message_print(stderr, "fc8: %s", why->text);
    report_message(&shell->state.report, "cannot play this", why->text);
    screens_close_all(shell);
    screens_open(shell, &refusal_screen);
    return false;
}

// Nothing here waits: scripts and editors start carts too.
static void offer_to_continue(Shell *shell)
{
    Session *session = shell->game.session;
    if (shell->settings.resume == RESUME_NEVER || !session_has_offer(session))
        return;
    if (shell->settings.resume == RESUME_OFFER) {
        notice_show(&shell->game.banner, "pause to continue last game");
        shell->game.banner.lifetime = BANNER_TICKS;
    } else if (session_take_offer(session)) {
        shell_notify(shell, "continued your last game");
    }
}

bool game_start(Shell *shell, const char *path, bool is_from_browser)
{
    fc8_message why;
    if (shell->game.session) {
        // The old session must write its saves before the new one reads them.
        fc8_cart *cart = carts_read(path, &why);
        if (!cart)
            return refuse(shell, &why);
        fc8_cart_free(cart);
        game_close(shell);
    }
    Options options = options_for(shell, path);
    SessionSetup setup = {
        .rewind = true,
        .slots = true,
        .resume = true,
        .history = true,
        .rolling_gif = true,
        .user = shell->desktop.user,
        .set_clipboard = shell->desktop.set_clipboard,
        .set_title = shell->desktop.set_title,
    };
    Session *session = session_open(&options, path, &setup, &why);
    if (!session)
        return refuse(shell, &why);

    shell->game = (Game){session, path_format("%s", path), .is_from_browser = is_from_browser};
    shell->cart_was_unreadable = false;
    set_title(shell, path);
    recent_note(shell->options, path);
    settings_enter_cart(&shell->settings, path_name(path));
    session_set_profiling(session, shell->shows_meter);
    game_note_jump(shell);
    offer_to_continue(shell);
    return true;
}

void game_close(Shell *shell)
{
    if (!shell->game.session)
        return;
    shell->lost_output |= !session_close(shell->game.session);
    free(shell->game.pasted);
    shell->game = (Game){0};
    shell->controls.cart_wants_devkit = false;
    settings_enter_cart(&shell->settings, "");
    set_title(shell, NULL);
}

void game_leave(Shell *shell, const char *folder)
{
    game_close(shell);
    screens_close_all(shell);
    shell->cart_was_unreadable = false;
    if (shell->browser && !folder) {
        browser_resume(shell->browser);
        return;
    }
    if (shell->browser)
        browser_close(shell->browser);
    shell->browser = browser_open(shell->options, folder);
    shell->has_quit = !shell->browser;
}

void game_note_jump(Shell *shell)
{
    shell->game.ticks_since_frame = 0;
    shell->game.has_told_of_end = false;
    shell->game.banner = (Notice){0};
    screens_close_all(shell);
}

fc8_status game_status(const Shell *shell)
{
    return fc8_get_status(session_console(shell->game.session));
}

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
    input.pasted = game->pasted;
    bool is_replaying = session_is_replaying(game->session);
    unsigned events = session_tick(game->session, &input);
    free(game->pasted);
    game->pasted = NULL;

    if (events & FC8_EVENT_BUTTONS || is_replaying)
        controls_note_taken(&shell->controls);
    // Many small carts never flip, and are seen as they draw.
    bool shows_life = events & (FC8_EVENT_FLIP | FC8_EVENT_PICTURE);
    game->ticks_since_frame = shows_life ? 0 : game->ticks_since_frame + 1;
    if (shell->shows_meter)
        meter_update(&shell->meter, session_console(game->session), events);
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

static void follow_status(Shell *shell)
{
    Game *game = &shell->game;
    fc8_status status = game_status(shell);
    shell->controls.cart_wants_devkit = status.wants_devkit;
    if (status.wants_devkit && !game->has_told_of_mouse && has_pad(&shell->settings.seating)) {
        game->has_told_of_mouse = true;
        shell_notify(shell, "%s", controls_pad_mouse_text(&shell->controls));
    }
    if (status.phase == FC8_SHUT_DOWN && !shell->options->watch) {
        if (game->is_from_browser)
            game_leave(shell, NULL);
        else
            shell->has_quit = true;
    } else if (status.phase != FC8_RUNNING && status.phase != FC8_FAILED &&
               !game->has_told_of_end) {
        game->has_told_of_end = true;
        shell_notify(shell, "ended: %s for the menu",
                     has_pad(&shell->settings.seating) ? "start" : "enter");
    }
}

static bool report_failure(Shell *shell)
{
    const Game *game = &shell->game;
    const char *trouble = session_trouble(game->session);
    const fc8_error *error = fc8_failure(session_console(game->session));
    if (trouble) {
        report_message(&shell->state.report, "waiting for the next save", trouble);
    } else if (error) {
        const char *key = game_status(shell).cart->text;
        bool is_text = key[0] ? path_ends_with(key, ".p8")
                              : session_cart(game->session)->format == FC8_FORMAT_TEXT;
        report_cart_error(&shell->state.report, error, path_name(key[0] ? key : game->path.text),
                          is_text);
    } else {
        return false;
    }
    screens_open(shell, &error_screen);
    return true;
}

void game_tick(Shell *shell)
{
    unsigned hotkeys = shell->controls.hotkeys;
    if (hotkeys & HOTKEY_REWIND) {
        session_rewind(shell->game.session);
        controls_hide_from_cart(&shell->controls);
        game_note_jump(shell);
        shell->motion = MOTION_REWIND;
        return;
    }
    notice_tick(&shell->game.banner);
    if (report_failure(shell))
        return;
    bool should_pause = wants_menu(shell);
    int ticks = hotkeys & HOTKEY_FAST_FORWARD ? FAST_FORWARD_TICKS : 1;
    for (int tick = 0; tick < ticks && !should_pause; tick++) {
        shell->motion = ticks > 1 ? MOTION_FAST_FORWARD : MOTION_PLAY;
        should_pause = run_tick(shell);
    }
    if (should_pause) {
        shell->notice = shell->game.banner = (Notice){0};
        screens_open(shell, &pause_screen);
    }
    follow_status(shell);
}

void game_draw(const Shell *shell, Canvas *canvas)
{
    const Session *session = shell->game.session;
    fc8_picture(session_console(session), canvas->pixels);
    if (shell->screen_count)
        return;
    if (shell->settings.shows_fps)
        overlay_draw_fps(canvas, game_status(shell).frame_rate);
    if (shell->shows_meter)
        meter_draw(&shell->meter, canvas);
    if (shell->motion == MOTION_REWIND)
        overlay_draw_mark(canvas, "<< rewind", COLOUR_ACCENT);
    else if (shell->motion == MOTION_FAST_FORWARD)
        overlay_draw_mark(canvas, "fast >>", COLOUR_ACCENT);
    else if (is_busy(shell))
        overlay_draw_busy(canvas, shell->game.ticks_since_frame);
    else if (session_is_replaying(session))
        overlay_draw_mark(canvas, "replay", COLOUR_GOOD);
    notice_draw_banner(&shell->game.banner, canvas);
}

// Starting, pausing and leaving the shell's cart.
#include "base/message.h"
#include "player/shell_parts.h"
#include "storage/cart_files.h"
#include "storage/lists/recent.h"

enum { BANNER_TICKS = 4 * FC8_TICK_RATE };

static void set_title(const Shell *shell, const char *cart_path)
{
    if (shell->config.is_in_page)
        return;
    Path title = cart_path ? path_format("%s - fc8", path_stem(cart_path).text) : (Path){"fc8"};
    if (shell->config.title)
        title = path_format("%s", shell->config.title);
    message_make_plain(title.text);
    shell->desktop.set_title(shell->desktop.user, title.text);
}

static SessionConfig config_for(const Shell *shell, const char *path)
{
    SessionConfig config = shell->config.session;
    if (path != shell->config.cart)
        config.files = (RunFiles){.gif = config.files.gif};
    return config;
}

static bool refuse(Shell *shell, const fc8_message *why)
{
    terminal_report(shell->config.session.terminal, "fc8: %s", why->text);
    screens_close_all(&shell->screens);
    if (shell->game.session)
        session_pause(shell->game.session);
    refusal_screen_open(&shell->refusal_screen, &shell->screens, why->text,
                        shell->game.session || shell->browser);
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

SessionSetup game_setup(const Shell *shell)
{
    return (SessionSetup){
        .rewind = true,
        .slots = true,
        .resume = !shell->config.debugger,
        .history = true,
        .rolling_gif = true,
        .asks_for_parts = true,
        .bbs = shell->bbs,
        .user = shell->desktop.user,
        .set_clipboard = shell->desktop.set_clipboard,
        .set_title = shell->desktop.set_title,
        .exchange_pins = shell->config.exchange_pins,
    };
}

static void begin(Shell *shell, Game game)
{
    shell->game = game;
    shell->pause.session = game.session;
    shell->pause.is_in_studio = shell->is_in_studio = game.is_lent;
    settings_enter_cart(&shell->settings, path_name(session_cart_path(game.session)));
    session_set_profiling(game.session, shell->shows_meter);
    screens_note_jump(&shell->screens);
}

void shell_borrow_session(Shell *shell, Session *session)
{
    begin(shell, (Game){.session = session, .is_lent = true});
}

bool game_start(Shell *shell, const char *path, bool is_from_browser)
{
    fc8_message why;
    if (shell->game.session) {
        // The old session must write its saves before the new one reads them.
        fc8_cart *cart = cart_file_read(path, &why);
        if (!cart)
            return refuse(shell, &why);
        fc8_cart_free(cart);
        game_close(shell);
    }
    SessionConfig config = config_for(shell, path);
    SessionSetup setup = game_setup(shell);
    Session *session = session_open(&config, path, &setup, &why);
    if (!session)
        return refuse(shell, &why);

    begin(shell, (Game){.session = session, .is_from_browser = is_from_browser});
    shell->cart_was_unreadable = false;
    set_title(shell, path);
    if (shell->screens.has_browser)
        recent_note(&config.home, path);
    offer_to_continue(shell);
    if (shell->config.debugger)
        shell->config.debugger->attach(session);
    return true;
}

static void save_last_play(Shell *shell)
{
    if (!shell->game.is_lent)
        last_play_save(&shell->game.last_play, &shell->config.session.home,
                       session_cart_path(shell->game.session));
}

void game_close(Shell *shell)
{
    if (!shell->game.session)
        return;
    if (shell->config.debugger)
        shell->config.debugger->detach();
    save_last_play(shell);
    bool is_lent = shell->game.is_lent;
    if (is_lent)
        session_pause(shell->game.session);
    else
        shell->lost_output |= !session_close(shell->game.session);
    buffer_free(&shell->game.pasted);
    shell->game = (Game){0};
    shell->pause.session = NULL;
    shell->controls.cart_wants_devkit = false;
    settings_enter_cart(&shell->settings, "");
    if (is_lent)
        shell->config.studio->take_back(shell->studio);
    else
        set_title(shell, NULL);
}

void game_leave(Shell *shell, const char *folder)
{
    const Game *game = &shell->game;
    bool shows_cart = game->session && !game->is_from_browser && !game->is_lent && !folder;
    Path cart = path_format("%s", shows_cart ? session_cart_path(game->session) : "");
    game_close(shell);
    screens_close_all(&shell->screens);
    if (shell->is_in_studio)
        set_title(shell, NULL);
    shell->cart_was_unreadable = shell->is_in_studio = false;
    if (shell->screens.has_browser)
        browsing_open(shell, folder, shows_cart ? cart.text : NULL);
    else
        shell->has_quit = true;
}

fc8_status game_status(const Shell *shell)
{
    return fc8_get_status(session_console(shell->game.session));
}

void game_pause(Shell *shell)
{
    shell->notice = shell->game.banner = (Notice){0};
    pause_open_menu(&shell->pause);
    // Handhelds quit with SIGKILL.
    save_last_play(shell);
}

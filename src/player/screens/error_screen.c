// A cart's error, or why a watched cart cannot be read.
#include "player/screens/pause_controller.h"

enum { RESTART, MENU, SAVES, SHUTDOWN };

static void fill(Screen *screen)
{
    Menu *menu = &screen->menu;
    menu_begin(menu, "");
    if (((ErrorScreen *)screen)->controller->settings) {
        menu_add(menu, RESTART, "restart");
        menu_add(menu, MENU, "menu");
    } else {
        menu_add(menu, RESTART, "reset cart");
        menu_add(menu, SAVES, "saves");
    }
    if (!screen->stack->cannot_quit)
        menu_add(menu, SHUTDOWN, "shutdown");
}

static void choose(PauseController *pause, int id)
{
    if (id == RESTART)
        pause_reset_cart(pause);
    else if (id == MENU)
        pause_menu_open(pause, 0);
    else if (id == SAVES)
        pause_open_saves(pause);
    else
        screens_tell(pause->stack, SCREENS_WANT_SHUTDOWN);
}

static bool intercept(Screen *screen, const ScreenInput *input)
{
    ErrorScreen *error = (ErrorScreen *)screen;
    if (error->controller->settings && screen->age < DEAF_TICKS)
        return true;
    int id = page_screen_move(screen, input->pressed);
    if (input->pressed & MENU_CHOOSE)
        choose(error->controller, id);
    else if (input->hotkeys & HOTKEY_MENU)
        choose(error->controller, MENU);
    return true;
}

static bool lay_out(MessagePage *page, const Session *session)
{
    const fc8_console *console = session_console(session);
    const char *trouble = session_trouble(session);
    const fc8_error *error = fc8_failure(console);
    if (trouble) {
        message_page_of_text(page, "waiting for the next save", trouble);
    } else if (error) {
        const char *key = fc8_get_status(console).cart->text;
        bool is_text =
            *key ? path_ends_with(key, ".p8") : session_cart(session)->format == FC8_FORMAT_TEXT;
        message_page_of_error(page, console, path_name(*key ? key : session_cart_path(session)),
                              is_text);
    }
    return trouble || error;
}

bool error_screen_open(PauseController *pause)
{
    static const ScreenType type = {
        .fill = fill, .point = page_screen_point, .intercept = intercept, .draw = page_screen_draw};
    PageScreen *error = &pause->error.base;
    if (!lay_out(&error->page, pause->session))
        return false;
    screens_open(pause->stack, &error->screen, &type, 0);
    error->screen.copy_text = error->page.plain;
    return true;
}

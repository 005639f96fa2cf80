#include "frontends/libretro/screens.h"

#include "shell/cart_menu.h"

enum { ROW_CONTINUE = CART_MENU_IDS, ROW_SAVES, ROW_RESET, ROW_SHUTDOWN };

static bool has_failed(const Session *session)
{
    return fc8_failure(session_console(session));
}

bool screens_are_open(const Screens *screens, const Session *session)
{
    return screens->is_paused || has_failed(session);
}

void screens_pause(Screens *screens, Session *session)
{
    screens->is_paused = true;
    session_pause(session);
}

void screens_close(Screens *screens)
{
    screens->is_paused = screens->shows_saves = false;
    screens->menu.cursor = 0;
    screens->report.first_shown = 0;
}

static void list_rows(Menu *menu, const Session *session)
{
    menu_begin(menu, "paused");
    if (!has_failed(session)) {
        menu_add(menu, ROW_CONTINUE, "continue");
        cart_menu_add(menu, session);
        menu_add(menu, ROW_SAVES, "earlier saves");
    }
    menu_add(menu, ROW_RESET, "reset cart");
    if (has_failed(session))
        menu_add(menu, ROW_SAVES, "saves");
    menu_add(menu, ROW_SHUTDOWN, "shutdown");
}

// The error screen's choices lie side by side, and up and down scroll its text.
static unsigned across_as_down(unsigned pressed)
{
    return (pressed & NAV_LEFT ? NAV_UP : 0) | (pressed & NAV_RIGHT ? NAV_DOWN : 0);
}

static void show_saves(Screens *screens, bool on)
{
    screens->shows_saves = on;
    screens->menu.cursor = 0;
}

static void update_saves(Screens *screens, Session *session, unsigned pressed)
{
    save_menu_fill(&screens->saves, &screens->menu);
    menu_move(&screens->menu, pressed);
    SaveMenuOutcome outcome = pressed & NAV_BACK ? SAVE_MENU_CLOSES : SAVE_MENU_STAYS;
    if (pressed & MENU_CHOOSE)
        outcome = save_menu_choose(&screens->saves, &screens->menu, session);
    if (outcome == SAVE_MENU_CLOSES)
        show_saves(screens, false);
    else if (outcome == SAVE_MENU_RESTARTED)
        screens_close(screens);
}

bool screens_update(Screens *screens, Session *session)
{
    unsigned pressed = screens->nav.pressed;
    if (screens->shows_saves) {
        update_saves(screens, session, pressed);
        return false;
    }
    if (has_failed(session)) {
        report_scroll(&screens->report, pressed);
        pressed = across_as_down(pressed) | (pressed & MENU_CHOOSE);
    }
    list_rows(&screens->menu, session);
    int row = menu_move(&screens->menu, pressed)->id;

    CartMenuOutcome outcome = cart_menu_press(session, row, pressed);
    if (outcome == CART_MENU_STAYS ||
        (outcome == CART_MENU_UNTOUCHED && !(pressed & (MENU_CHOOSE | NAV_BACK))))
        return false;
    if (row == ROW_SAVES && pressed & MENU_CHOOSE) {
        save_menu_open(&screens->saves, session);
        show_saves(screens, true);
        return false;
    }
    screens_close(screens);
    if (row == ROW_RESET && pressed & MENU_CHOOSE)
        session_reset(session);
    return row == ROW_SHUTDOWN && pressed & MENU_CHOOSE;
}

void screens_draw(Screens *screens, const Session *session, const char *cart_name, Canvas *canvas)
{
    const fc8_console *console = session_console(session);
    if (screens->shows_saves) {
        save_menu_fill(&screens->saves, &screens->menu);
        fc8_picture(console, canvas->pixels);
        menu_draw(&screens->menu, canvas, save_menu_hint(&screens->menu));
        return;
    }
    list_rows(&screens->menu, session);
    const fc8_error *error = fc8_failure(console);
    if (error) {
        // Laid out anew each time, since a loaded state may have brought another error.
        int first_shown = screens->report.first_shown;
        report_cart_error(&screens->report, error, cart_name,
                          session_cart(session)->format == FC8_FORMAT_TEXT);
        screens->report.first_shown = first_shown;
        report_draw(&screens->report, &screens->menu, canvas);
    } else {
        fc8_picture(console, canvas->pixels);
        menu_draw(&screens->menu, canvas, MENU_HINT);
    }
}

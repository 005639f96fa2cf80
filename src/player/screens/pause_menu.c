#include "player/screens/pause_controller.h"

#include "player/favourite.h"

#include <stdio.h>

// The row of one of the cart's menuitem()s has its number as id.
enum {
    BREADCRUMB = FC8_MENU_ITEMS,
    CONTINUE,
    RESUME,
    KEYBOARD,
    SAVE,
    LOAD,
    UNDO_SAVING,
    UNDO_JUMPING,
    EARLIER_SAVES,
    OPTIONS,
    CONTROLS,
    FAVOURITE,
    RESET,
    EDIT,
    BROWSE,
    SHUTDOWN
};

static bool is_running(const Session *session)
{
    return fc8_get_status(session_console(session)).phase == FC8_RUNNING;
}

static void add_cart_rows(Menu *menu, const Session *session)
{
    if (session_is_replaying(session))
        return;
    const fc8_console *console = session_console(session);
    for (int item = 0; item < FC8_MENU_ITEMS; item++) {
        const char *label = fc8_menu_label(console, item);
        if (label)
            menu_add(menu, item, label)->colour = COLOUR_CART;
    }
    const char *breadcrumb = fc8_get_status(console).breadcrumb;
    if (breadcrumb)
        menu_add(menu, BREADCRUMB, breadcrumb)->colour = COLOUR_CART;
}

static void add_undo(Menu *menu, int id, Undo undo)
{
    static const char *const deeds[SLOT_CAUSES] = {[SLOT_SAVED] = "save state",
                                                   [SLOT_BEFORE_LOAD] = "load state",
                                                   [SLOT_BEFORE_RESET] = "reset",
                                                   [SLOT_BEFORE_RESTORE] = "earlier save"};
    if (!undo.is_possible)
        return;
    char label[MENU_TEXT_SIZE];
    snprintf(label, sizeof label, "%s %s", undo.is_redo ? "redo" : "undo", deeds[undo.cause]);
    menu_add(menu, id, label);
}

static void fill_whole(PauseMenu *whole)
{
    const PauseController *pause = whole->controller;
    const Session *session = pause->session;
    const ScreenStack *stack = pause->stack;
    Menu *menu = &whole->screen.menu;
    Path stem = path_stem(session_cart_path(session));
    char title[MENU_TEXT_SIZE];
    menu_begin(menu, canvas_spell(title, sizeof title, pause->title ? pause->title : stem.text));
    menu_add(menu, CONTINUE, is_running(session) ? "continue" : "close menu");
    if (whole->has_offer)
        menu_add(menu, RESUME, "continue last game")->colour = COLOUR_ACCENT;
    add_cart_rows(menu, session);
    if (is_running(session) && fc8_get_status(session_console(session)).wants_devkit)
        menu_add(menu, KEYBOARD, "show keyboard");
    menu_add(menu, SAVE, "save state")->starts_group = true;
    menu_add(menu, LOAD, "load state");
    add_undo(menu, UNDO_SAVING, session_undo_of(session, UNDO_SAVE));
    add_undo(menu, UNDO_JUMPING, session_undo_of(session, UNDO_JUMP));
    menu_add(menu, EARLIER_SAVES, "earlier saves");
    menu_add(menu, OPTIONS, "options");
    menu_add(menu, CONTROLS, "controls");
    if (pause->home && !pause->is_in_studio)
        menu_add(menu, FAVOURITE, whole->is_favourite ? "unfavourite" : "favourite");
    menu_add(menu, RESET, "reset cart")->starts_group = true;
    if (stack->offers_studio)
        menu_add(menu, EDIT, "edit");
    if (stack->has_browser)
        menu_add(menu, BROWSE, "browse carts");
    if (!stack->cannot_quit)
        menu_add(menu, SHUTDOWN, "shutdown");
}

static void fill_brief(Menu *menu, const Session *session)
{
    menu_begin(menu, "paused");
    menu_add(menu, CONTINUE, "continue");
    add_cart_rows(menu, session);
    menu_add(menu, EARLIER_SAVES, "earlier saves");
    menu_add(menu, RESET, "reset cart");
    menu_add(menu, SHUTDOWN, "shutdown");
}

static void fill(Screen *screen)
{
    PauseMenu *menu = (PauseMenu *)screen;
    const PauseController *pause = menu->controller;
    if (pause->settings)
        fill_whole(menu);
    else
        fill_brief(&screen->menu, pause->session);
}

// As in PICO-8, left, right and X reach an item's callback too.
static bool press_cart_item(Screen *screen, const ScreenInput *input)
{
    Session *session = ((PauseMenu *)screen)->controller->session;
    int id = menu_move(&screen->menu, 0)->id;
    unsigned buttons = input->pressed & (NAV_LEFT | NAV_RIGHT | NAV_BACK | MENU_CHOOSE);
    if (id >= FC8_MENU_ITEMS || !buttons || input->hotkeys & HOTKEY_MENU)
        return false;
    if (!session_menu_choose(session, id, buttons) || !is_running(session)) {
        screens_note_jump(screen->stack);
        return true;
    }
    // The callback may have added or removed items above this one.
    fill(screen);
    for (int i = 0; i < screen->menu.count; i++) {
        if (screen->menu.rows[i].id == id)
            screen->menu.cursor = i;
    }
    return true;
}

static void toggle_favourite(PauseMenu *menu)
{
    const PauseController *pause = menu->controller;
    fc8_message why;
    if (favourite_set(pause->home, pause->session, !menu->is_favourite, &why))
        menu->is_favourite = !menu->is_favourite;
    else
        notice_show(pause->notice, why.text);
}

static void choose(Screen *screen, int id, int step)
{
    (void)step;
    PauseMenu *menu = (PauseMenu *)screen;
    PauseController *pause = menu->controller;
    switch (id) {
    case BREADCRUMB:
        session_go_back(pause->session);
        screens_note_jump(screen->stack);
        break;
    case RESUME:
        menu->has_offer = false;
        if (session_take_offer(pause->session))
            screens_note_jump(screen->stack);
        break;
    case SAVE:
    case LOAD:
        slots_screen_open(&pause->slots, screen->stack, pause->session, id == LOAD);
        break;
    case UNDO_SAVING:
    case UNDO_JUMPING:
        if (session_undo(pause->session, id == UNDO_SAVING ? UNDO_SAVE : UNDO_JUMP))
            screens_note_jump(screen->stack);
        break;
    case EARLIER_SAVES:
        pause_open_saves(pause);
        break;
    case OPTIONS:
        screens_tell(screen->stack, SCREENS_WANT_OPTIONS);
        break;
    case CONTROLS:
        screens_tell(screen->stack, SCREENS_WANT_CONTROLS);
        break;
    case KEYBOARD:
        screens_tell(screen->stack, SCREENS_WANT_KEYBOARD);
        break;
    case FAVOURITE:
        toggle_favourite(menu);
        break;
    case RESET:
        pause_reset_cart(pause);
        break;
    case EDIT:
        screens_tell(screen->stack, SCREENS_WANT_STUDIO);
        break;
    case BROWSE:
        screens_tell(screen->stack, SCREENS_WANT_BROWSER);
        break;
    case SHUTDOWN:
        screens_tell(screen->stack, SCREENS_WANT_SHUTDOWN);
        break;
    default:
        screens_close(screen->stack);
    }
}

void pause_menu_open(PauseController *pause, int cursor)
{
    static const ScreenType type = {.fill = fill, .choose = choose, .intercept = press_cart_item};
    pause->menu.has_offer = pause->settings && pause->settings->resume != RESUME_NEVER &&
                            session_has_offer(pause->session);
    pause->menu.is_favourite = pause->home && favourite_is_set(pause->home, pause->session);
    screens_open(pause->stack, &pause->menu.screen, &type, cursor);
}

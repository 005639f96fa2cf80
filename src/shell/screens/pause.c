#include "shell/cart_menu.h"
#include "shell/game.h"
#include "shell/screens.h"

#include <stdio.h>

enum {
    CONTINUE = CART_MENU_IDS,
    RESUME,
    SAVE,
    LOAD,
    UNDO_SAVING,
    UNDO_JUMPING,
    EARLIER_SAVES,
    OPTIONS,
    CONTROLS,
    RESET,
    BROWSE,
    SHUTDOWN
};

static void enter(Shell *shell)
{
    shell->state.has_offer =
        shell->settings.resume != RESUME_NEVER && session_has_offer(shell->game.session);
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

static void fill(Shell *shell, Menu *menu)
{
    const Session *session = shell->game.session;
    char title[MENU_TEXT_SIZE];
    menu_begin(menu, canvas_spell(title, sizeof title, path_stem(shell->game.path.text).text));
    menu_add(menu, CONTINUE, game_status(shell).phase == FC8_RUNNING ? "continue" : "close menu");
    if (shell->state.has_offer)
        menu_add(menu, RESUME, "continue last game")->colour = COLOUR_ACCENT;
    cart_menu_add(menu, session);
    menu_add(menu, SAVE, "save state")->starts_group = true;
    menu_add(menu, LOAD, "load state");
    add_undo(menu, UNDO_SAVING, session_undo_of(session, UNDO_SAVE));
    add_undo(menu, UNDO_JUMPING, session_undo_of(session, UNDO_JUMP));
    menu_add(menu, EARLIER_SAVES, "earlier saves");
    menu_add(menu, OPTIONS, "options");
    menu_add(menu, CONTROLS, "controls");
    menu_add(menu, RESET, "reset cart")->starts_group = true;
    menu_add(menu, BROWSE, "browse carts");
    menu_add(menu, SHUTDOWN, "shutdown");
}

static bool choose_cart_item(Shell *shell, OpenScreen *open)
{
    int id = menu_move(&open->menu, 0)->id;
    if (shell->controls.hotkeys & HOTKEY_MENU)
        return false;
    CartMenuOutcome outcome = cart_menu_press(shell->game.session, id, shell->controls.nav.pressed);
    if (outcome == CART_MENU_CLOSES)
        game_note_jump(shell);
    if (outcome != CART_MENU_STAYS)
        return outcome == CART_MENU_CLOSES;
    // The callback may have added or removed items above this one.
    fill(shell, &open->menu);
    for (int i = 0; i < open->menu.count; i++) {
        if (open->menu.rows[i].id == id)
            open->menu.cursor = i;
    }
    return true;
}

static void choose(Shell *shell, int id, int step)
{
    (void)step;
    switch (id) {
    case RESUME:
        shell->state.has_offer = false;
        if (session_take_offer(shell->game.session))
            game_note_jump(shell);
        break;
    case SAVE:
        screens_open(shell, &save_screen);
        break;
    case LOAD:
        screens_open(shell, &load_screen);
        break;
    case UNDO_SAVING:
    case UNDO_JUMPING:
        if (session_undo(shell->game.session, id == UNDO_SAVING ? UNDO_SAVE : UNDO_JUMP))
            game_note_jump(shell);
        break;
    case EARLIER_SAVES:
        screens_open(shell, &earlier_saves_screen);
        break;
    case OPTIONS:
        screens_open(shell, &options_screen);
        break;
    case CONTROLS:
        screens_open(shell, &controls_screen);
        break;
    case RESET:
        session_reset(shell->game.session);
        game_note_jump(shell);
        break;
    case BROWSE:
        game_leave(shell, NULL);
        break;
    case SHUTDOWN:
        shell->has_quit = true;
        break;
    default:
        screens_close(shell);
    }
}

const Screen pause_screen = {
    .enter = enter, .fill = fill, .choose = choose, .intercept = choose_cart_item};

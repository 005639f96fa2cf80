#include "shell/game.h"
#include "shell/screens.h"

static void enter(Shell *shell)
{
    save_menu_open(&shell->state.saves, shell->game.session);
}

static void fill(Shell *shell, Menu *menu)
{
    save_menu_fill(&shell->state.saves, menu);
}

static void choose(Shell *shell, int id, int step)
{
    (void)id, (void)step;
    SaveMenuOutcome outcome =
        save_menu_choose(&shell->state.saves, screens_menu(shell), shell->game.session);
    if (outcome == SAVE_MENU_CLOSES)
        screens_close(shell);
    else if (outcome == SAVE_MENU_RESTARTED)
        game_note_jump(shell);
}

static void draw(const Shell *shell, const OpenScreen *open, Canvas *canvas)
{
    (void)shell;
    menu_draw(&open->menu, canvas, save_menu_hint(&open->menu));
}

const Screen earlier_saves_screen = {.enter = enter, .fill = fill, .choose = choose, .draw = draw};

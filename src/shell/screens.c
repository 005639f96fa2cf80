#include "shell/screens.h"

void screens_open(Shell *shell, const Screen *screen)
{
    if (!shell->screen_count && shell->game.session)
        session_pause(shell->game.session);
    if (shell->screen_count < MAX_OPEN_SCREENS)
        shell->screen_count++;
    OpenScreen *open = &shell->screens[shell->screen_count - 1];
    *open = (OpenScreen){.screen = screen};
    if (screen->enter)
        screen->enter(shell);
    screen->fill(shell, &open->menu);
    // A direction held in the game must not run through the menu.
    controls_hide_from_menus(&shell->controls);
}

void screens_close(Shell *shell)
{
    if (shell->screen_count)
        shell->screen_count--;
    controls_hide_from_cart(&shell->controls);
    controls_hide_from_menus(&shell->controls);
}

void screens_close_all(Shell *shell)
{
    shell->screen_count = 0;
    screens_close(shell);
}

const Screen *screens_top(const Shell *shell)
{
    return shell->screen_count ? shell->screens[shell->screen_count - 1].screen : NULL;
}

Menu *screens_menu(Shell *shell)
{
    return &shell->screens[shell->screen_count - 1].menu;
}

static void work_menu(Shell *shell, OpenScreen *open)
{
    unsigned pressed = shell->controls.nav.pressed;
    const MenuRow *row = menu_move(&open->menu, pressed);
    if (pressed & NAV_BACK)
        screens_close(shell);
    else if (!open->screen->choose)
        return;
    else if (pressed & MENU_CHOOSE || (row->adjustable && pressed & NAV_RIGHT))
        open->screen->choose(shell, row->id, 1);
    else if (row->adjustable && pressed & NAV_LEFT)
        open->screen->choose(shell, row->id, -1);
}

void screens_tick(Shell *shell)
{
    OpenScreen *open = &shell->screens[shell->screen_count - 1];
    open->age++;
    if (!open->screen->intercept || !open->screen->intercept(shell, open))
        work_menu(shell, open);
    if (!shell->screen_count)
        return;
    open = &shell->screens[shell->screen_count - 1];
    open->screen->fill(shell, &open->menu);
}

void screens_draw(const Shell *shell, Canvas *canvas)
{
    const OpenScreen *open = &shell->screens[shell->screen_count - 1];
    if (open->screen->draw)
        open->screen->draw(shell, open, canvas);
    else
        menu_draw(&open->menu, canvas, MENU_HINT);
}

void screens_draw_prompt(const OpenScreen *open, Canvas *canvas, const char *text, const char *hint)
{
    canvas_dim(canvas, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT});
    Box box = menu_draw_panel(canvas, (Box){10, 34, 108, 50}, open->menu.title);
    canvas_paragraph(canvas, (Box){box.x + 3, box.y + 3, box.width - 6, box.height - 8}, text,
                     COLOUR_BRIGHT);
    Box bar = {box.x + 3, box.y + box.height - 4, box.width - 6, 2};
    canvas_fill(canvas, bar, COLOUR_BAR);
    bar.width = bar.width * (PROMPT_TICKS - open->age) / PROMPT_TICKS;
    canvas_fill(canvas, bar, COLOUR_ACCENT);
    menu_draw_hint(canvas, hint);
}

#include "studio/desk/cursor.h"

#include "studio/widgets/buttons.h"

static const struct {
    Icon icon;
    int x, y; // the point that it aims with
} cursors[] = {
    [CURSOR_ARROW] = {"#... ##.. ###. #### .#..", 0, 0},
    [CURSOR_HAND] = {".#... .#... .#### ##### .###.", 1, 0},
    [CURSOR_CROSS] = {"...#... ...#... ....... ##...## ....... ...#... ...#...", 3, 3},
    [CURSOR_TEXT] = {"#.# .#. .#. .#. #.#", 1, 2},
    [CURSOR_NONE] = {"", 0, 0},
};

void cursor_draw(Canvas *canvas, int x, int y, CursorShape shape)
{
    Icon icon = cursors[shape].icon;
    x -= cursors[shape].x;
    y -= cursors[shape].y;
    // The outline shows it on white.
    gui_draw_icon(canvas, x - 1, y, icon, THEME_WELL);
    gui_draw_icon(canvas, x + 1, y, icon, THEME_WELL);
    gui_draw_icon(canvas, x, y - 1, icon, THEME_WELL);
    gui_draw_icon(canvas, x, y + 1, icon, THEME_WELL);
    gui_draw_icon(canvas, x, y, icon, THEME_HOVER);
}

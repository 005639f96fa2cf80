#include "studio/debugging/row_list.h"

#include "base/clamp.h"

enum { ROW_HEIGHT = 6, WHEEL_ROWS = 3, SCROLL_BAR_WIDTH = 2, SHORTEST_THUMB = 3 };

int row_list_y(const RowList *list, Box box, int row)
{
    return box.y + 1 + (row - list->top) * ROW_HEIGHT;
}

static int rows_to_move(Gui *gui, int page, int count)
{
    const struct {
        int key, rows;
    } keys[] = {{PRESS_UP, -1},          {PRESS_DOWN, 1},      {PRESS_PAGE_UP, -page},
                {PRESS_PAGE_DOWN, page}, {PRESS_HOME, -count}, {PRESS_END, count}};
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++)
        if (gui_key(gui, keys[index].key, 0))
            return keys[index].rows;
    return 0;
}

static void draw(const RowList *list, Canvas *canvas, Box box, int count)
{
    canvas_fill(canvas, box, THEME_WELL);
    if (list->cursor >= list->top && list->cursor < list->end)
        canvas_fill(
            canvas,
            (Box){box.x, row_list_y(list, box, list->cursor) - 1, box.width, ROW_HEIGHT + 1},
            THEME_BAR);
    if (list->end - list->top >= count)
        return;
    int height = clamp(box.height * (list->end - list->top) / count, SHORTEST_THUMB, box.height);
    int y = clamp(list->top * box.height / count, 0, box.height - height);
    canvas_fill(canvas, (Box){box.x + box.width - 1, box.y + y, 1, height}, THEME_BAR_TEXT);
}

unsigned row_list_show(RowList *list, Gui *gui, Box box, int count)
{
    int page = (box.height - 1) / ROW_HEIGHT;
    Box bar = {box.x + box.width - SCROLL_BAR_WIDTH, box.y, SCROLL_BAR_WIDTH, box.height};
    if (count > page && gui_drag(gui, bar))
        list->top = (gui->y - box.y) * count / box.height - page / 2;
    list->top -= gui_wheel(gui, box) * WHEEL_ROWS;
    int pointed = list->top + clamp((gui->y - box.y - 1) / ROW_HEIGHT, 0, page - 1);
    unsigned button = pointed < count ? gui_press(gui, box) : 0;
    int moved = rows_to_move(gui, page, count);
    list->cursor = clamp(button ? pointed : list->cursor + moved, 0, count - 1);
    if (moved || list->cursor != list->revealed_cursor)
        list->top = clamp(list->top, list->cursor - page + 1, list->cursor);
    list->revealed_cursor = list->cursor;
    list->top = clamp(list->top, 0, count - page);
    list->end = clamp(list->top + page, 0, count);
    draw(list, gui->canvas, box, count);
    return button;
}

#include "ui/menu.h"

#include <stdio.h>

enum {
    ROW_HEIGHT = 8,
    TITLE_HEIGHT = 10,
    HINT_HEIGHT = 9,
    RULE_HEIGHT = 4,
    MARGIN = 3,
    ARROW_WIDTH = 4,
    MIN_WIDTH = 84,
    MAX_WIDTH = FC8_WIDTH - 4,
    MAX_HEIGHT = FC8_HEIGHT - HINT_HEIGHT - 2,
    PAGE_ROWS = 5,
};

void menu_begin(Menu *menu, const char *title)
{
    snprintf(menu->title, sizeof menu->title, "%s", title);
    menu->count = 0;
}

MenuRow *menu_add(Menu *menu, int id, const char *label)
{
    if (menu->count < MENU_MAX_ROWS)
        menu->count++;
    MenuRow *row = &menu->rows[menu->count - 1];
    *row = (MenuRow){.id = id, .colour = COLOUR_TEXT};
    snprintf(row->label, sizeof row->label, "%s", label);
    return row;
}

MenuRow *menu_add_value(Menu *menu, int id, const char *label, const char *value)
{
    MenuRow *row = menu_add(menu, id, label);
    snprintf(row->value, sizeof row->value, "%s", value);
    row->adjustable = true;
    return row;
}

static int clamp(int value, int low, int high)
{
    if (value > high)
        value = high;
    return value < low ? low : value;
}

const MenuRow *menu_move(Menu *menu, unsigned pressed)
{
    int last = menu->count - 1;
    int cursor = clamp(menu->cursor, 0, last);
    if (pressed & NAV_UP)
        cursor = cursor == 0 ? last : cursor - 1;
    if (pressed & NAV_DOWN)
        cursor = cursor == last ? 0 : cursor + 1;
    if (pressed & NAV_PAGE_UP)
        cursor -= PAGE_ROWS;
    if (pressed & NAV_PAGE_DOWN)
        cursor += PAGE_ROWS;
    menu->cursor = clamp(cursor, 0, last);
    return &menu->rows[menu->cursor];
}

static int rows_height(const Menu *menu, int first, int end)
{
    int height = 0;
    for (int i = first; i < end; i++)
        height += ROW_HEIGHT + (menu->rows[i].starts_group && i > first ? RULE_HEIGHT : 0);
    return height;
}

int menu_rows_height(const Menu *menu)
{
    return rows_height(menu, 0, menu->count);
}

// A small triangle whose tip is at x, pointing left (-1) or right (1).
static void draw_arrow(Canvas *canvas, int x, int y, int direction)
{
    canvas_dot(canvas, x, y + 2, COLOUR_BRIGHT);
    canvas_fill(canvas, (Box){x - direction, y + 1, 1, 3}, COLOUR_BRIGHT);
}

static void draw_row(Canvas *canvas, Box box, const MenuRow *row, bool is_current)
{
    if (is_current)
        canvas_fill_rounded(canvas, (Box){box.x, box.y - 1, box.width, ROW_HEIGHT + 1},
                            COLOUR_CURSOR);
    int y = box.y + 1;
    int right = box.x + box.width - MARGIN;
    if (row->value[0]) {
        int arrows = row->adjustable ? ARROW_WIDTH : 0;
        int room = box.width - canvas_text_width(row->label) - 3 * MARGIN - 2 * arrows;
        int width = clamp(canvas_text_width(row->value), 0, clamp(room, box.width / 2, box.width));
        int x = right - arrows - width + 1;
        canvas_text_within(canvas, x, y, width, row->value,
                           is_current ? COLOUR_ACCENT : COLOUR_FAINT);
        if (is_current && row->adjustable) {
            draw_arrow(canvas, x - ARROW_WIDTH, y, -1);
            draw_arrow(canvas, right - 1, y, 1);
        }
        right = x - arrows - 2;
    }
    canvas_text_within(canvas, box.x + MARGIN, y, right - box.x - MARGIN, row->label,
                       is_current ? COLOUR_BRIGHT : row->colour);
}

void menu_draw_rows(const Menu *menu, Canvas *canvas, Box box)
{
    int cursor = clamp(menu->cursor, 0, menu->count - 1);
    int first = 0;
    while (first < cursor && rows_height(menu, first, menu->count) > box.height &&
           rows_height(menu, first, cursor) > box.height / 2)
        first++;
    int end = first;
    while (end < menu->count && rows_height(menu, first, end + 1) <= box.height)
        end++;

    if (first > 0 || end < menu->count) {
        box.width -= 2;
        Box thumb = {box.x + box.width + 1, box.y + box.height * first / menu->count - 1, 1,
                     box.height * (end - first) / menu->count + 1};
        canvas_fill(canvas, thumb, COLOUR_FAINT);
    }
    for (int i = first; i < end; i++) {
        int y = box.y + rows_height(menu, first, i + 1) - ROW_HEIGHT;
        if (menu->rows[i].starts_group && i > first)
            canvas_fill(canvas, (Box){box.x + MARGIN, y - 3, box.width - 2 * MARGIN, 1},
                        COLOUR_BAR);
        draw_row(canvas, (Box){box.x, y, box.width, ROW_HEIGHT}, &menu->rows[i], i == cursor);
    }
}

Box menu_draw_panel(Canvas *canvas, Box box, const char *title)
{
    canvas_panel(canvas, box, COLOUR_PANEL, COLOUR_EDGE);
    canvas_fill(canvas, (Box){box.x + 1, box.y + 1, box.width - 2, TITLE_HEIGHT - 1}, COLOUR_BAR);
    canvas_text_within(canvas, box.x + 2 + MARGIN, box.y + 3, box.width - 4 - 2 * MARGIN, title,
                       COLOUR_BRIGHT);
    return (Box){box.x + 2, box.y + TITLE_HEIGHT + 2, box.width - 4, box.height - TITLE_HEIGHT - 4};
}

void menu_draw_hint(Canvas *canvas, const char *hint)
{
    canvas_fill(canvas, (Box){0, FC8_HEIGHT - HINT_HEIGHT, FC8_WIDTH, HINT_HEIGHT}, COLOUR_BLACK);
    canvas_text_centred(canvas, FC8_HEIGHT - HINT_HEIGHT + 2, hint, COLOUR_FAINT);
}

static int wanted_width(const Menu *menu)
{
    int widest = canvas_text_width(menu->title);
    for (int i = 0; i < menu->count; i++) {
        // A panel that followed its values would change size as they do.
        if (menu->rows[i].value[0])
            return MAX_WIDTH - 8;
        int width = canvas_text_width(menu->rows[i].label);
        widest = width > widest ? width : widest;
    }
    return clamp(widest + 2 * MARGIN + 6, MIN_WIDTH, MAX_WIDTH);
}

void menu_draw(const Menu *menu, Canvas *canvas, const char *hint)
{
    canvas_dim(canvas, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT});
    int width = wanted_width(menu);
    int height = clamp(menu_rows_height(menu) + TITLE_HEIGHT + 4, 0, MAX_HEIGHT);
    Box box = {(FC8_WIDTH - width) / 2, (FC8_HEIGHT - HINT_HEIGHT - height) / 2, width, height};
    menu_draw_rows(menu, canvas, menu_draw_panel(canvas, box, menu->title));
    if (hint)
        menu_draw_hint(canvas, hint);
}

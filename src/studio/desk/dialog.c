#include "studio/desk/dialog.h"

#include "studio/widgets/buttons.h"

enum { MARGIN = 6, PADDING = 3, TITLE_HEIGHT = 14, MOST_LINES = 9 };

void dialog_begin(Dialog *dialog, const char *title, const char *utf8)
{
    dialog->menu.cursor = 0;
    menu_begin(&dialog->menu, title);
    canvas_spell(dialog->text, sizeof dialog->text, utf8);
}

int dialog_press(Dialog *dialog, unsigned nav_bits)
{
    Menu *menu = &dialog->menu;
    const MenuRow *row = menu_move(menu, nav_bits);
    if (nav_bits & NAV_BACK)
        return menu->rows[menu->count - 1].id;
    return nav_bits & MENU_CHOOSE ? row->id : DIALOG_UNANSWERED;
}

// No letter answers, since the author may have been typing.
static unsigned take_keys(Gui *gui)
{
    if (gui_key(gui, PRESS_UP, 0) || gui_key(gui, PRESS_TAB, WITH_SHIFT))
        return NAV_UP;
    if (gui_key(gui, PRESS_DOWN, 0) || gui_key(gui, PRESS_TAB, 0))
        return NAV_DOWN;
    if (gui->event.is_repeat)
        return 0;
    if (gui_key(gui, PRESS_ENTER, 0))
        return NAV_CONFIRM;
    return gui_key(gui, PRESS_ESCAPE, 0) ? NAV_BACK : 0;
}

static unsigned take_mouse(Menu *menu, Gui *gui, Box rows)
{
    const Event *event = &gui->event;
    Nav nav = {
        .pointer = {.x = gui->x,
                    .y = gui->y,
                    .has_moved = event->kind == EVENT_MOVE,
                    .is_clicked = event->kind == EVENT_PRESS && event->button == MOUSE_LEFT}};
    gui_area(gui, rows, NULL);
    return menu_point_rows(menu, &nav, rows);
}

int dialog_show(Dialog *dialog, Gui *gui)
{
    Menu *menu = &dialog->menu;
    Box panel = {MARGIN, 0, FC8_WIDTH - 2 * MARGIN, 0};
    Box text = {0, 0, menu_panel_inside(panel).width - 2 * PADDING,
                MOST_LINES * CANVAS_LINE_HEIGHT};
    text.height = canvas_paragraph(NULL, text, dialog->text, 0);
    panel.height = TITLE_HEIGHT + text.height + 2 * PADDING + menu_rows_height(menu);
    panel.y = (FC8_HEIGHT - panel.height) / 2;

    canvas_dim(gui->canvas, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT});
    Box inside = menu_draw_panel(gui->canvas, panel, menu->title);
    text.x = inside.x + PADDING;
    text.y = inside.y + PADDING;
    canvas_paragraph(gui->canvas, text, dialog->text, COLOUR_TEXT);
    Box rows = {inside.x, text.y + text.height + PADDING, inside.width, menu_rows_height(menu)};
    menu_draw_rows(menu, gui->canvas, rows);

    unsigned pressed = take_keys(gui) | take_mouse(menu, gui, rows);
    gui->event.kind = EVENT_NONE;
    return dialog_press(dialog, pressed);
}

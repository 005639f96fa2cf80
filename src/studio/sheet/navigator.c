#include "studio/sheet/navigator.h"

#include "base/clamp.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { PAGES = 4, PAGE_HEIGHT = ROWS_ON_A_PAGE * SPRITE_SIZE, TAB_WIDTH = 8 };

static const Box strip = {0, NAVIGATOR_Y, FC8_WIDTH, PAGE_HEIGHT};

const char *navigator_number_format(const Sheet *sheet)
{
    return sheet->shows_hex ? "$%02x" : "%03d";
}

static void draw_pixels(Sheet *sheet, Canvas *canvas, Box to, Point from)
{
    Grid pixels = {&sheet->draft, GRID_PIXELS};
    for (int y = 0; y < to.height; y++)
        for (int x = 0; x < to.width; x++)
            canvas_dot(canvas, to.x + x, to.y + y, grid_get(pixels, from.x + x, from.y + y));
}

static void draw_mark(const Sheet *sheet, Canvas *canvas, Box pixels, int colour)
{
    pixels.y += strip.y - sheet->page * PAGE_HEIGHT;
    if (box_is_empty(box_overlap(pixels, strip)))
        return;
    Canvas marked = *canvas;
    gui_draw_outline(&marked, box_grown(pixels, 2), THEME_WELL);
    gui_draw_outline(&marked, box_grown(pixels, 1), colour);
    canvas_copy(canvas, box_grown(strip, 1), &marked);
}

static void draw_loop_point(const Sheet *sheet, Canvas *canvas, int sprite, int inset)
{
    int x = sprite % SPRITES_ACROSS * SPRITE_SIZE + inset;
    int y = strip.y + sprite / SPRITES_ACROSS * SPRITE_SIZE - sheet->page * PAGE_HEIGHT;
    canvas_fill(canvas, box_overlap((Box){x, y, 1, SPRITE_SIZE}, strip), THEME_SELECTION);
}

static void show_number(Sheet *sheet, Gui *gui)
{
    Box chosen = box_scaled(sheet_chosen(sheet), SPRITE_SIZE);
    draw_pixels(sheet, gui->canvas, (Box){69, TOOLBAR_Y, SPRITE_SIZE, SPRITE_SIZE},
                (Point){chosen.x, chosen.y});
    char number[8];
    snprintf(number, sizeof number, navigator_number_format(sheet), sheet->workspace->sprite);
    if (gui_text_button(gui, (Box){79, TOOLBAR_Y + 1, 15, 7}, number, false,
                        "decimal or hex (ctrl+h)"))
        sheet->shows_hex = !sheet->shows_hex;
}

static void show_tabs(Sheet *sheet, Gui *gui)
{
    for (int page = 0; page < PAGES; page++) {
        Box tab = {FC8_WIDTH - (PAGES - page) * TAB_WIDTH, TOOLBAR_Y + 1, TAB_WIDTH - 1, 7};
        char label[] = {(char)('0' + page), '\0'}, hint[HINT_SIZE];
        int first = page * SPRITE_COUNT / PAGES;
        snprintf(hint, sizeof hint, "sprites %d-%d%s", first, first + SPRITE_COUNT / PAGES - 1,
                 page >= PAGES / 2 ? ", also map" : "");
        if (gui_text_button(gui, tab, label, page == sheet->page, hint))
            sheet->page = page;
    }
    sheet->page = clamp(sheet->page - gui_wheel(gui, strip), 0, PAGES - 1);
}

static Point sprite_at(const Sheet *sheet, int x, int y)
{
    return (Point){clamp(x, 0, strip.width - 1) / SPRITE_SIZE,
                   clamp(y - strip.y, 0, strip.height - 1) / SPRITE_SIZE +
                       sheet->page * ROWS_ON_A_PAGE};
}

static bool take_mouse(Sheet *sheet, Gui *gui)
{
    Point at = sprite_at(sheet, gui->x, gui->y);
    if (gui_hovers(gui, strip)) {
        char number[8];
        snprintf(number, sizeof number, navigator_number_format(sheet),
                 at.y * SPRITES_ACROSS + at.x);
        gui_hint(gui, "%s  shift+drag for several", number);
        if (gui_is_captor(gui, strip))
            gui_hint(gui, "%s  w:%d h:%d", number, sheet->block.x, sheet->block.y);
    }
    if (!gui_drag(gui, strip))
        return false;
    bool is_block = gui->modifiers & WITH_SHIFT;
    sheet_choose(sheet,
                 box_between(is_block ? sprite_at(sheet, gui->press_x, gui->press_y) : at, at));
    return true;
}

bool navigator_show(Sheet *sheet, Gui *gui, Box marked)
{
    show_number(sheet, gui);
    show_tabs(sheet, gui);
    draw_pixels(sheet, gui->canvas, strip, (Point){0, sheet->page * PAGE_HEIGHT});
    draw_mark(sheet, gui->canvas, box_scaled(sheet->moving, SPRITE_SIZE), THEME_WARNING);
    draw_mark(sheet, gui->canvas, marked, THEME_HOVER);
    if (sheet->is_loop_begun || sheet->loop_last > sheet->loop_first)
        draw_loop_point(sheet, gui->canvas, sheet->loop_first, 0);
    if (sheet->loop_last > sheet->loop_first)
        draw_loop_point(sheet, gui->canvas, sheet->loop_last, SPRITE_SIZE - 1);
    return take_mouse(sheet, gui);
}

static void set_loop_point(Sheet *sheet)
{
    int sprite = sheet->workspace->sprite, other = sheet->loop_first;
    if (sheet->is_loop_begun) {
        sheet->loop_first = lesser(sprite, other);
        sheet->loop_last = greater(sprite, other);
        sheet->is_loop_begun = false;
        workspace_notify(sheet->workspace, sprite == other ? "no loop" : "q and w now go round");
        return;
    }
    sheet->is_loop_begun = sheet->loop_first == sheet->loop_last;
    sheet->loop_first = sheet->loop_last = sprite;
    workspace_notify(sheet->workspace,
                     sheet->is_loop_begun ? "press l at the loop's other end" : "no loop");
}

static void step(Sheet *sheet, int by)
{
    int sprite = sheet->workspace->sprite, next = sprite + by;
    int first = sheet->loop_first, last = sheet->loop_last;
    if (first < last && sprite >= first && sprite <= last && (next < first || next > last))
        next = by > 0 ? first : last;
    next = floor_remainder(next, SPRITE_COUNT);
    sheet_choose(
        sheet, (Box){next % SPRITES_ACROSS, next / SPRITES_ACROSS, sheet->block.x, sheet->block.y});
}

bool navigator_take_keys(Sheet *sheet, Gui *gui, Point stride)
{
    if (gui_key(gui, 'h', WITH_CTRL))
        sheet->shows_hex = !sheet->shows_hex;
    if (gui_key(gui, 'l', 0))
        set_loop_point(sheet);
    int across = (gui_key(gui, 'w', 0) || gui_key(gui, 'z', 0) || gui_typed(gui, "=")) -
                 (gui_key(gui, 'q', 0) || gui_key(gui, 'a', 0) || gui_typed(gui, "-"));
    int down =
        (gui_key(gui, 'w', WITH_SHIFT) || gui_key(gui, 'z', WITH_SHIFT) || gui_typed(gui, "+")) -
        (gui_key(gui, 'q', WITH_SHIFT) || gui_key(gui, 'a', WITH_SHIFT) || gui_typed(gui, "_"));
    if (across || down)
        step(sheet, across * stride.x + down * stride.y * SPRITES_ACROSS);
    return across || down;
}

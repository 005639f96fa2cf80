#include "studio/sheet/view.h"

#include "studio/sheet/framing.h"
#include "studio/sheet/navigator.h"
#include "studio/sheet/tools.h"
#include "studio/sheet/warning.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { OUTSIDE_COLOUR = 18, DOT_SPACING = 4, STATUS_Y = BOTTOM_BAR_Y + 2 };

void view_draw_lines(const Viewport *viewport, Canvas *canvas, int step, int colour)
{
    Box bounds = grid_bounds(viewport->kind), all = viewport_place(viewport, bounds);
    for (int x = step; x < bounds.width; x += step)
        canvas_fill(canvas, (Box){all.x + x * viewport->scale, all.y, 1, all.height}, colour);
    for (int y = step; y < bounds.height; y += step)
        canvas_fill(canvas, (Box){all.x, all.y + y * viewport->scale, all.width, 1}, colour);
}

// In two colours, to be seen on any.
static void draw_dashes(Canvas *canvas, Box box)
{
    Box seen = box_overlap(box, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT}), inner = box_grown(box, -1);
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++)
            if (!box_holds(inner, x, y))
                canvas_dot(canvas, x, y, (x + y) / 2 % 2 ? THEME_WELL : THEME_HOVER);
}

// Around the cells, but on them where that would leave the frame.
static Box outline_of(const Viewport *viewport, Box cells)
{
    Box box = viewport_place(viewport, cells);
    return box_around(box, box_overlap(box_grown(box, 1), viewport->frame));
}

static void draw_marks(const Easel *easel, Canvas *canvas)
{
    const Viewport *viewport = &easel->viewport;
    Box bounds = grid_bounds(viewport->kind);
    Box shared = viewport_place(viewport, (Box){0, bounds.height / 2, bounds.width, 0});
    for (int x = 0; !viewport->is_snug && x < shared.width; x += DOT_SPACING)
        canvas_dot(canvas, shared.x + x, shared.y, THEME_WARNING);
    if (viewport->kind == GRID_PIXELS && !viewport->is_snug && !easel_has_selection(easel))
        gui_draw_outline(canvas, outline_of(viewport, framing_sprite_area(easel)), THEME_BAR_TEXT);
    if (easel_has_selection(easel))
        draw_dashes(canvas, outline_of(viewport, easel->selection.box));
    if (easel->flash_ticks > 0 && !box_is_empty(easel->flash))
        gui_draw_outline(canvas, outline_of(viewport, easel->flash), THEME_ON);
}

static void draw_grid(const Easel *easel, Gui *gui, bool is_hovered, Point cell)
{
    const Viewport *viewport = &easel->viewport;
    Graphics shown = easel->sheet->draft;
    if (is_hovered && !easel->drag.button)
        tools_preview(easel, gui, &shown);
    Canvas picture;
    easel->class->draw_cells(easel, &shown, &picture);
    Canvas framed;
    canvas_clear(&framed, OUTSIDE_COLOUR);
    canvas_copy(&framed, viewport_place(viewport, framing_work_area(easel)), &picture);
    draw_marks(easel, &framed);
    // The preview alone would not show over cells that are the same.
    if (is_hovered && viewport->scale > 2 && tools_current(easel, gui) != TOOL_PAN &&
        box_holds(framing_work_area(easel), cell.x, cell.y))
        gui_draw_outline(&framed, outline_of(viewport, (Box){cell.x, cell.y, 1, 1}), THEME_FAINT);
    canvas_copy(gui->canvas, viewport->frame, &framed);
}

static void draw_position(const Easel *easel, Canvas *canvas, Point cell)
{
    char text[32];
    snprintf(text, sizeof text, "x:%d y:%d ", cell.x, cell.y);
    int x = canvas_text(canvas, 1, STATUS_Y, text, THEME_BAR_TEXT);
    snprintf(text, sizeof text,
             easel->class->kind == GRID_TILES ? navigator_number_format(easel->sheet) : "c:%d",
             grid_get(easel_grid(easel), cell.x, cell.y));
    canvas_text(canvas, x, STATUS_Y, text, THEME_TEXT);
}

// Returns whether there is one.
static bool draw_size(const Easel *easel, Canvas *canvas)
{
    const Drag *drag = &easel->drag;
    bool is_shape = drag->button == MOUSE_LEFT && drag->tool == TOOL_SHAPE;
    Box box = is_shape ? box_between(drag->first, drag->last) : easel->selection.box;
    if (box_is_empty(box))
        return false;
    char text[32];
    snprintf(text, sizeof text, "w:%d h:%d", box.width, box.height);
    canvas_text(canvas, FC8_WIDTH - canvas_text_width(text), STATUS_Y, text, THEME_BAR_BRIGHT);
    return true;
}

void view_show(const Easel *easel, Gui *gui)
{
    const Viewport *viewport = &easel->viewport;
    bool is_hovered = gui_hovers(gui, viewport->frame);
    Point cell = viewport_cell_at(viewport, gui->x, gui->y);
    draw_grid(easel, gui, is_hovered, cell);
    gui->is_moving |= easel->flash_ticks > 0;
    DrawingTool tool = tools_current(easel, gui);
    bool grabs = tool == TOOL_PAN ||
                 (tool == TOOL_SELECT && box_holds(easel->selection.box, cell.x, cell.y) &&
                  (easel->drag.button ? easel->drag.moves_selection : !gui->modifiers));
    if (is_hovered)
        gui->cursor = grabs ? CURSOR_HAND : CURSOR_CROSS;
    if (easel->layout == LAYOUT_NO_BARS)
        return;
    bool is_on_cell = is_hovered && box_holds(grid_bounds(viewport->kind), cell.x, cell.y);
    if (is_on_cell)
        draw_position(easel, gui->canvas, cell);
    bool has_size = draw_size(easel, gui->canvas);
    // A full view has its tools in the top bar.
    bool is_full = easel->layout == LAYOUT_FULL;
    if (!is_full || !has_size)
        warning_show_row(easel->sheet, gui->canvas,
                         is_full ? (Point){FC8_WIDTH / 2, STATUS_Y} : (Point){TOP_BAR_MIDDLE_X, 1},
                         viewport->kind, is_on_cell ? cell.y : viewport_visible(viewport).y);
}

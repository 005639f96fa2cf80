#include "studio/sheet/tools.h"

#include "base/clamp.h"
#include "studio/sheet/framing.h"
#include "studio/sheet/pen.h"

enum { SCANCODE_SPACE = 44 };

DrawingTool tools_current(const Easel *easel, const Gui *gui)
{
    if (easel->drag.button)
        return easel->drag.tool;
    if (gui_holds_key(gui, SCANCODE_SPACE))
        return TOOL_PAN;
    return gui->modifiers & WITH_SHIFT && easel->tool != TOOL_SHAPE ? TOOL_SELECT : easel->tool;
}

// A drag can take the mouse far from the window.
static Point mouse_cell(const Easel *easel, const Gui *gui)
{
    Point cell = viewport_cell_at(&easel->viewport, gui->x, gui->y);
    return (Point){clamp(cell.x, -PIECE_SIDE, 2 * PIECE_SIDE),
                   clamp(cell.y, -PIECE_SIDE, 2 * PIECE_SIDE)};
}

static void take_ink(const Easel *easel, Piece *ink)
{
    Box sprites = sheet_chosen(easel->sheet);
    bool is_tiles = easel->class->kind == GRID_TILES;
    ink->width = is_tiles ? sprites.width : 1;
    ink->height = is_tiles ? sprites.height : 1;
    ink->cells[0] = easel->colour;
    for (int y = 0; is_tiles && y < ink->height; y++)
        for (int x = 0; x < ink->width; x++)
            ink->cells[y * ink->width + x] =
                (uint8_t)((sprites.y + y) * SPRITES_ACROSS + sprites.x + x);
}

static Pen make_pen(const Easel *easel, Graphics *graphics, Piece *ink, Point origin)
{
    Box clip = framing_work_area(easel);
    if (easel_has_selection(easel))
        clip = box_overlap(clip, easel->selection.box);
    take_ink(easel, ink);
    return (Pen){{graphics, easel->class->kind}, clip, ink, origin, easel->pen_width, false};
}

// The stamp is held by its middle, and its copies lie side by side from where the drag began.
static void stamp(const Easel *easel, Pen pen, Point from, Point to, unsigned modifiers)
{
    pen.ink = &easel->sheet->copies[easel->class->kind];
    if (pen.ink->width == 0)
        return;
    pen.origin.x -= pen.ink->width / 2;
    pen.origin.y -= pen.ink->height / 2;
    pen.width = 1;
    pen.skips_zero = modifiers & WITH_CTRL;
    pen_line(&pen, from, to);
}

void tools_preview(const Easel *easel, const Gui *gui, Graphics *graphics)
{
    DrawingTool tool = tools_current(easel, gui);
    Point at = mouse_cell(easel, gui);
    Piece ink;
    Pen pen = make_pen(easel, graphics, &ink, at);
    if (tool == TOOL_FILL || (tool == TOOL_DRAW && gui->modifiers & WITH_CTRL))
        pen.width = 1;
    if (tool == TOOL_STAMP)
        stamp(easel, pen, at, at, gui->modifiers);
    else if (tool != TOOL_SELECT && tool != TOOL_PAN)
        pen_line(&pen, at, at);
}

static Point draw_shape(const Easel *easel, const Pen *pen, Point to, unsigned modifiers)
{
    Point from = easel->drag.first;
    if (modifiers & WITH_SHIFT)
        to = easel->shape == SHAPE_LINE ? pen_snap_line(from, to) : pen_snap_square(from, to);
    sheet_revert(easel->sheet);
    if (easel->shape == SHAPE_LINE)
        pen_line(pen, from, to);
    else if (easel->shape == SHAPE_OVAL)
        pen_oval(pen, box_between(from, to), modifiers & WITH_CTRL);
    else
        pen_rectangle(pen, box_between(from, to), modifiers & WITH_CTRL);
    return to;
}

// A click selects nothing, but a drag within one cell selects that cell.
static void drag_selection(Easel *easel, const Gui *gui, Point at)
{
    Drag *drag = &easel->drag;
    bool has_moved = gui->x != gui->press_x || gui->y != gui->press_y;
    if (drag->moves_selection) {
        Point corner = {drag->start.x + at.x - drag->first.x, drag->start.y + at.y - drag->first.y};
        if (has_moved || !box_equals(easel->selection.box, drag->selection))
            selection_move(&easel->selection, easel_grid(easel), corner, framing_reach(easel),
                           gui->modifiers & WITH_CTRL);
    } else {
        Box box = box_overlap(box_between(drag->first, at), framing_work_area(easel));
        selection_set(&easel->selection, has_moved ? box : (Box){0});
    }
}

static void pick(Easel *easel, Point at)
{
    if (!box_holds(viewport_visible(&easel->viewport), at.x, at.y))
        return;
    uint8_t value = grid_get(easel_grid(easel), at.x, at.y);
    if (easel->class->kind == GRID_PIXELS)
        easel->colour = value;
    else
        sheet_choose_one(easel->sheet, value);
}

static void continue_drag(Easel *easel, const Gui *gui)
{
    Drag *drag = &easel->drag;
    Point at = mouse_cell(easel, gui);
    Piece ink;
    Pen pen = make_pen(easel, &easel->sheet->draft, &ink, drag->first);
    if (drag->button == MOUSE_RIGHT)
        pick(easel, at);
    else if (drag->tool == TOOL_DRAW)
        pen_line(&pen, drag->last, at);
    else if (drag->tool == TOOL_STAMP)
        stamp(easel, pen, drag->last, at, gui->modifiers);
    else if (drag->tool == TOOL_SHAPE)
        at = draw_shape(easel, &pen, at, gui->modifiers);
    else if (drag->tool == TOOL_SELECT)
        drag_selection(easel, gui, at);
    else if (drag->tool == TOOL_PAN)
        framing_pan(easel, (Point){drag->start.x + gui->press_x - gui->x,
                                   drag->start.y + gui->press_y - gui->y});
    drag->last = at;
}

// Both reach all of a selection, also where it is out of view.
static void fill(Easel *easel, Point at, bool is_everywhere)
{
    Piece ink;
    Pen pen = make_pen(easel, &easel->sheet->draft, &ink, at);
    if (easel_has_selection(easel))
        pen.clip = easel->selection.box;
    if (is_everywhere)
        pen_replace(&pen, at);
    else
        pen_fill(&pen, at);
}

static void explain_idle_tool(const Easel *easel, DrawingTool tool, Point at)
{
    Workspace *workspace = easel->sheet->workspace;
    if (tool == TOOL_STAMP && easel->sheet->copies[easel->class->kind].width == 0)
        workspace_notify(workspace, "select or copy something to stamp first");
    else if ((tool == TOOL_DRAW || tool == TOOL_FILL) && easel_has_selection(easel) &&
             !box_holds(easel->selection.box, at.x, at.y))
        workspace_notify(workspace, "enter drops the selection");
}

static void begin_drag(Easel *easel, const Gui *gui, unsigned button)
{
    DrawingTool tool = button == MOUSE_MIDDLE ? TOOL_PAN : tools_current(easel, gui);
    Point at = mouse_cell(easel, gui);
    Box selection = easel->selection.box;
    bool replaces = (tool == TOOL_DRAW || tool == TOOL_FILL) && gui->modifiers & WITH_CTRL;
    easel->drag = (Drag){
        .button = button,
        .tool = replaces ? TOOL_FILL : tool,
        .moves_selection = box_holds(selection, at.x, at.y) && !(gui->modifiers & WITH_SHIFT),
        .first = at,
        .last = at,
        .start = tool == TOOL_PAN ? easel->viewport.camera : (Point){selection.x, selection.y},
        .selection = selection,
    };
    if (button == MOUSE_LEFT && easel->drag.tool == TOOL_FILL)
        fill(easel, at, replaces);
    if (button == MOUSE_LEFT)
        explain_idle_tool(easel, tool, at);
    continue_drag(easel, gui);
}

// A click in the selection drops it, as one outside does.
static void end_drag(Easel *easel, const Gui *gui)
{
    Drag *drag = &easel->drag;
    if (drag->button == MOUSE_LEFT && drag->tool == TOOL_SELECT && gui->x == gui->press_x &&
        gui->y == gui->press_y)
        selection_set(&easel->selection, (Box){0});
    drag->button = 0;
    sheet_commit(easel->sheet);
}

static void give_up_drag(Easel *easel)
{
    easel->drag.button = 0;
    if (easel->drag.tool == TOOL_SELECT)
        selection_set(&easel->selection, easel->drag.selection);
    sheet_revert(easel->sheet);
}

void tools_take_mouse(Easel *easel, Gui *gui)
{
    if (!easel->drag.button) {
        unsigned button = gui_press(gui, easel->viewport.frame);
        if (button)
            begin_drag(easel, gui, button);
        return;
    }
    EventKind kind = gui->event.kind;
    if (!(gui->buttons & easel->drag.button))
        end_drag(easel, gui);
    else if (gui_key(gui, PRESS_ESCAPE, gui->modifiers))
        give_up_drag(easel);
    else if (kind == EVENT_MOVE || (kind != EVENT_NONE && gui->event.key == PRESS_MODIFIER))
        continue_drag(easel, gui);
    gui_take(gui, kind);
}

// The stopped line among its neighbours, in the code that is running.
#include "base/clamp.h"
#include "studio/code/breakpoints.h"
#include "studio/code/colouring.h"
#include "studio/debugging/parts.h"
#include "studio/widgets/glyphs.h"

#include <string.h>

enum { TEXT_X = 2, TEXT_Y = BAR_HEIGHT + 2, MOST_INDENT = 12, SIDEWAYS_STEP = 16 };

static const Box listing = {0, BAR_HEIGHT, FC8_WIDTH, LISTING_END_Y - BAR_HEIGHT};

// From 0, or -1.
static int stopped_line(const Debugging *debugging)
{
    const fc8_call *call = debugging_call(debugging, debugging->hold->call);
    return call && call->code_line <= debugging->index.line_count ? call->code_line - 1 : -1;
}

// A deep line gives up its indentation, if it would not fit.
void listing_centre(Debugging *debugging)
{
    int line = stopped_line(debugging);
    if (line < 0)
        return;
    Span text = index_line(&debugging->index, line);
    int indent = glyphs_width((Span){text.text, strspn(text.text, " \t")});
    debugging->listing_top = line - LISTING_ROWS / 2;
    debugging->listing_x = clamp(glyphs_width(text) + TEXT_X - FC8_WIDTH, 0, indent - MOST_INDENT);
}

static int end_line(const Debugging *debugging)
{
    return clamp(debugging->listing_top + LISTING_ROWS, 0, debugging->index.line_count);
}

static void scroll(Debugging *debugging, Gui *gui)
{
    int steps = -gui_wheel(gui, listing);
    bool is_sideways = gui->modifiers & (WITH_CTRL | WITH_SHIFT);
    int lines = gui_key(gui, PRESS_DOWN, WITH_CTRL) - gui_key(gui, PRESS_UP, WITH_CTRL);
    int columns = gui_key(gui, PRESS_RIGHT, WITH_CTRL) - gui_key(gui, PRESS_LEFT, WITH_CTRL);
    lines += is_sideways ? 0 : steps;
    columns += is_sideways ? steps : 0;
    debugging->listing_top =
        clamp(debugging->listing_top + lines, 0, debugging->index.line_count - LISTING_ROWS);
    if (columns == 0)
        return;
    int widest = 0;
    for (int line = debugging->listing_top; line < end_line(debugging); line++) {
        int width = glyphs_width(index_line(&debugging->index, line));
        widest = width > widest ? width : widest;
    }
    debugging->listing_x =
        clamp(debugging->listing_x + columns * SIDEWAYS_STEP, 0, widest + TEXT_X - FC8_WIDTH);
}

static FileLine origin_of(const Debugging *debugging, int line)
{
    return running_code_origin(session_cart(debugging->run->session), line + 1);
}

static const PlacedBreakpoint *breakpoint_at(const Debugging *debugging, int line)
{
    return debugging->is_other_cart
               ? NULL
               : hold_breakpoint_at(debugging->hold, origin_of(debugging, line));
}

static void toggle_breakpoint(const Debugging *debugging, int line)
{
    Workspace *workspace = debugging->workspace;
    if (line < 0 || line >= debugging->index.line_count)
        return;
    const PlacedBreakpoint *placed = breakpoint_at(debugging, line);
    int part = 0;
    int found = running_code_to_document(session_cart(debugging->run->session), workspace->document,
                                         origin_of(debugging, line), &part);
    if (placed)
        breakpoint_toggle(workspace, placed->part, placed->line);
    else if (found < 0 || debugging->is_other_cart)
        workspace_notify(workspace, "that line is not in the editor");
    else
        breakpoint_toggle(workspace, part, found);
}

void listing_show(Debugging *debugging, Gui *gui)
{
    scroll(debugging, gui);
    int top = debugging->listing_top, stopped = stopped_line(debugging);
    if (gui_hovers(gui, listing))
        gui_hint(gui, "right click: breakpoint (f9)");
    if (gui_press(gui, listing) == MOUSE_RIGHT)
        toggle_breakpoint(debugging,
                          top + clamp((gui->y - TEXT_Y) / CODE_LINE_HEIGHT, 0, LISTING_ROWS - 1));
    if (gui_key(gui, PRESS_BREAKPOINT, 0))
        toggle_breakpoint(debugging, stopped);
    breakpoints_answer_clearing(debugging->workspace, gui);

    canvas_fill(gui->canvas, listing, CODE_GROUND);
    for (int line = top; line < end_line(debugging); line++) {
        int y = TEXT_Y + (line - top) * CODE_LINE_HEIGHT;
        breakpoint_draw_ground(gui->canvas, y, breakpoint_at(debugging, line) != NULL,
                               line == stopped);
        colouring_draw_line(gui->canvas, (Box){1, 0, FC8_WIDTH - 2, 0},
                            TEXT_X - debugging->listing_x, y, &debugging->index, line);
    }
}

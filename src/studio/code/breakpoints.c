#include "studio/code/breakpoints.h"

#include "studio/code/colouring.h"

enum { GROUND_BREAKPOINT = 2, GROUND_STOPPED = 19, DOT_SIZE = 5 };

void breakpoint_toggle(Workspace *workspace, int part, int line)
{
    line_marks_follow(&workspace->breakpoints, workspace->document);
    if (!line_marks_toggle(&workspace->breakpoints, workspace->document, part, line))
        workspace_notify(workspace, "there can be %d breakpoints", MOST_LINE_MARKS);
}

void breakpoint_draw_ground(Canvas *canvas, int y, bool has_breakpoint, bool is_stopped_at)
{
    Box band = {0, y - 1, FC8_WIDTH, CODE_LINE_HEIGHT + 1};
    if (has_breakpoint || is_stopped_at)
        canvas_fill(canvas, band, is_stopped_at ? GROUND_STOPPED : GROUND_BREAKPOINT);
    if (is_stopped_at)
        canvas_fill(canvas, (Box){0, band.y, 1, band.height}, THEME_ON);
    if (has_breakpoint)
        canvas_fill_rounded(canvas, (Box){FC8_WIDTH - DOT_SIZE - 2, y, DOT_SIZE, DOT_SIZE},
                            THEME_ERROR);
}

void breakpoints_answer_clearing(Workspace *workspace, Gui *gui)
{
    if (!gui_key(gui, PRESS_BREAKPOINT, WITH_SHIFT))
        return;
    line_marks_clear(&workspace->breakpoints);
    workspace_notify(workspace, "there are no breakpoints now");
}

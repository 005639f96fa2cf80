// The tracker view: an sfx in four columns of eight notes.
#include "studio/sfx/parts.h"

#include "base/clamp.h"

enum { COLUMNS = SFX_NOTES / QUARTER_ROWS };

static const Box notes_box = {0, 40, FC8_WIDTH, ROW_HEIGHT *QUARTER_ROWS};

static TrackerColumn column_at(const SfxEditor *editor, int index)
{
    Box box = {index * TRACKER_WIDTH, notes_box.y, TRACKER_WIDTH, notes_box.height};
    return (TrackerColumn){box, editor->workspace->sfx, index * QUARTER_ROWS, true};
}

static void answer_mouse(SfxEditor *editor, Gui *gui)
{
    NoteColumn *tracker = &editor->tracker;
    bool is_press = gui->event.kind == EVENT_PRESS;
    if (gui_drag(gui, notes_box)) {
        TrackerColumn column = column_at(editor, clamp(gui->x / TRACKER_WIDTH, 0, COLUMNS - 1));
        int y = clamp(gui->y, notes_box.y, notes_box.y + notes_box.height - 1);
        tracker_point(tracker, gui, tracker_spot_at(column, gui->x, y), is_press);
    }
    int wheel = gui_wheel(gui, notes_box);
    if (wheel)
        tracker_go_to(tracker, clamp(tracker->cursor.row - wheel, 0, SFX_NOTES - 1));
}

void sfx_show_notes(SfxEditor *editor, Gui *gui)
{
    NoteColumn *tracker = &editor->tracker;
    sfx_show_instruments(editor, gui);
    sfx_show_rest_of_pen(editor, gui);
    sfx_show_filters(editor, gui);
    answer_mouse(editor, gui);
    int leap = tracker_move(tracker, gui);
    tracker->cursor.row = (tracker->cursor.row + leap * QUARTER_ROWS + SFX_NOTES) % SFX_NOTES;
    tracker_edit(tracker, gui, editor->workspace, editor->workspace->sfx);

    for (int index = 0; index < COLUMNS; index++) {
        TrackerColumn column = column_at(editor, index);
        canvas_fill(gui->canvas, (Box){column.box.x, column.box.y - 1, TRACKER_WIDTH - 1, 1},
                    THEME_WELL);
        tracker_draw(tracker, gui->canvas, editor->workspace, column);
    }
    tracker_draw_status(gui->canvas, edited_sfx(editor), tracker->cursor.row);
}

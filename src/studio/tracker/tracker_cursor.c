#include "studio/tracker/tracker.h"

#include "base/clamp.h"

unsigned cell_field(int cell)
{
    static const unsigned fields[CELLS] = {FIELD_PITCH, FIELD_PITCH, FIELD_INSTRUMENT, FIELD_VOLUME,
                                           FIELD_EFFECT};
    return fields[cell];
}

NoteBlock tracker_block(const NoteColumn *tracker, int sfx)
{
    TrackerSpot cursor = tracker->cursor;
    TrackerSpot anchor = tracker->has_selection ? tracker->anchor : cursor;
    Range cells = range_between(anchor.cell, cursor.cell);
    NoteBlock block = {sfx, range_between(anchor.row, cursor.row), 0};
    for (int cell = cells.first; cell <= cells.last; cell++)
        block.fields |= cell_field(cell);
    if (cells.last == CELL_NAME)
        block.fields = ALL_FIELDS;
    return block;
}

void tracker_go_to(NoteColumn *tracker, int row)
{
    tracker->cursor.row = (row + SFX_NOTES) % SFX_NOTES;
    tracker->has_selection = false;
}

static void set_selecting(NoteColumn *tracker, bool is_selecting)
{
    if (!tracker->has_selection)
        tracker->anchor = tracker->cursor;
    tracker->has_selection = is_selecting;
}

static void select_rows(NoteColumn *tracker, int anchor, int cursor)
{
    *tracker = (NoteColumn){{cursor, CELL_NAME}, {anchor, CELL_NAME}, true};
}

static bool take_row_key(Gui *gui, unsigned shift, int *row)
{
    if (gui_key(gui, PRESS_UP, shift))
        *row -= 1;
    else if (gui_key(gui, PRESS_DOWN, shift))
        *row += 1;
    else if (gui_key(gui, PRESS_PAGE_UP, shift) || gui_key(gui, PRESS_UP, shift | WITH_CTRL))
        *row -= BEAT_ROWS;
    else if (gui_key(gui, PRESS_PAGE_DOWN, shift) || gui_key(gui, PRESS_DOWN, shift | WITH_CTRL))
        *row += BEAT_ROWS;
    else if (gui_key(gui, PRESS_HOME, shift))
        *row = 0;
    else if (gui_key(gui, PRESS_END, shift))
        *row = SFX_NOTES - 1;
    else
        return false;
    return true;
}

static int take_side_key(Gui *gui, unsigned modifiers)
{
    return gui_key(gui, PRESS_LEFT, modifiers) ? -1 : gui_key(gui, PRESS_RIGHT, modifiers);
}

static int move_sideways(NoteColumn *tracker, Gui *gui, unsigned shift)
{
    int leap = take_side_key(gui, shift | WITH_CTRL), step = take_side_key(gui, shift);
    if (!leap && !step)
        return 0;
    set_selecting(tracker, shift);
    int cell = tracker->cursor.cell + step;
    tracker->cursor.cell = shift ? clamp(cell, 0, CELLS - 1) : (cell + CELLS) % CELLS;
    return shift || tracker->cursor.cell == cell ? leap : step;
}

int tracker_move(NoteColumn *tracker, Gui *gui)
{
    unsigned shift = gui->modifiers & WITH_SHIFT;
    int row = tracker->cursor.row;
    if (gui_key(gui, 'a', WITH_CTRL)) {
        select_rows(tracker, SFX_NOTES - 1, 0);
    } else if (take_row_key(gui, shift, &row)) {
        set_selecting(tracker, shift);
        tracker->cursor.row = shift ? clamp(row, 0, SFX_NOTES - 1) : (row + SFX_NOTES) % SFX_NOTES;
    }
    return move_sideways(tracker, gui, shift);
}

void tracker_point(NoteColumn *tracker, const Gui *gui, TrackerSpot spot, bool is_press)
{
    if (is_press && gui->event.clicks == 2 && !(gui->modifiers & WITH_SHIFT)) {
        select_rows(tracker, spot.row, spot.row);
        return;
    }
    // A hand that shakes during a click selects nothing.
    int dx = gui->x - gui->press_x, dy = gui->y - gui->press_y;
    bool has_moved = spot.row != tracker->cursor.row || spot.cell != tracker->cursor.cell;
    if (!is_press && (!has_moved || dx * dx + dy * dy < 9))
        return;
    set_selecting(tracker, !is_press || gui->modifiers & WITH_SHIFT);
    tracker->cursor = spot;
}

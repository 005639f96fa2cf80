#include "studio/tracker/tracker.h"

#include "base/clamp.h"
#include "studio/audition/audition.h"
#include "studio/score/score_clipboard.h"
#include "studio/tracker/piano.h"

static Note note_at(const Workspace *workspace, int sfx, int row)
{
    return sfx_note(&score_of(workspace->document)->sfx[sfx], row);
}

static void hear_and_step(NoteColumn *tracker, Workspace *workspace, int sfx)
{
    audition_try_note(workspace->audition, sfx, tracker->cursor.row);
    tracker_go_to(tracker, tracker->cursor.row + 1);
}

static void enter_note(NoteColumn *tracker, Workspace *workspace, int sfx, Note note)
{
    if (note.pitch >= PITCH_COUNT) {
        workspace_notify(workspace, "the highest note is d#5");
        return;
    }
    notes_fill(workspace->document, note_block_at(sfx, tracker->cursor.row, ALL_FIELDS), note);
    hear_and_step(tracker, workspace, sfx);
}

// In the cursor's cell, of every selected row.
static void enter_digit(NoteColumn *tracker, Workspace *workspace, int sfx, int digit)
{
    NoteBlock block = tracker_block(tracker, sfx);
    block.fields = cell_field(tracker->cursor.cell);
    Note notes[SFX_NOTES];
    for (int row = block.rows.first; row <= block.rows.last; row++) {
        Note old = note_at(workspace, sfx, row);
        int pitch = old.pitch % SEMITONES + digit * SEMITONES;
        notes[row] = (Note){pitch < PITCH_COUNT ? pitch : old.pitch, digit, digit, (Effect)digit,
                            workspace->pen.is_custom};
        if (tracker->has_selection && !old.volume)
            notes[row] = old;
    }
    notes_write(workspace->document, block, notes + block.rows.first);
    if (!tracker->has_selection)
        hear_and_step(tracker, workspace, sfx);
}

static void transpose(const NoteColumn *tracker, Workspace *workspace, int sfx, int semitones)
{
    NoteBlock block = tracker_block(tracker, sfx);
    if (notes_transpose(workspace->document, block, semitones))
        audition_try_note(workspace->audition, sfx, block.rows.first);
    else
        workspace_notify(workspace, "a note would go %s", semitones < 0 ? "below c0" : "above d#5");
}

static void answer_note_keys(NoteColumn *tracker, Gui *gui, Workspace *workspace, int sfx)
{
    NotePen *pen = &workspace->pen;
    // Some digits are black keys too.
    bool is_piano = tracker->cursor.cell == CELL_NAME ||
                    (tracker->has_selection && gui->modifiers & WITH_SHIFT);
    int digit = is_piano ? -1 : piano_digit(gui), semitones;
    if (digit >= 0)
        enter_digit(tracker, workspace, sfx, digit);
    else if (piano_key(gui, WITH_SHIFT, &semitones))
        transpose(tracker, workspace, sfx, semitones);
    else if (tracker->cursor.cell <= CELL_OCTAVE && piano_key(gui, 0, &semitones))
        enter_note(tracker, workspace, sfx, pen_note(*pen, pen->octave * SEMITONES + semitones));
    else if (piano_place(gui, '1', 0))
        enter_note(tracker, workspace, sfx, (Note){0});
    else if (piano_place(gui, '[', 0))
        pen->octave = clamp(pen->octave - 1, LOWEST_OCTAVE, HIGHEST_OCTAVE);
    else if (piano_place(gui, ']', 0))
        pen->octave = clamp(pen->octave + 1, LOWEST_OCTAVE, HIGHEST_OCTAVE);
}

static void answer_selection_keys(NoteColumn *tracker, Gui *gui, Workspace *workspace, int sfx)
{
    NoteBlock block = tracker_block(tracker, sfx);
    bool cuts = gui_key(gui, 'x', WITH_CTRL);
    if (cuts || gui_key(gui, 'c', WITH_CTRL))
        score_copy_notes(workspace, block);
    if (cuts || gui_key(gui, PRESS_BACKSPACE, 0) || gui_key(gui, PRESS_DELETE, 0)) {
        notes_fill(workspace->document, block, (Note){0});
        tracker_go_to(tracker, block.rows.first);
    }
}

// As in text: Backspace takes the row above the cursor.
static void answer_row_keys(NoteColumn *tracker, Gui *gui, Document *document, int sfx)
{
    int row = tracker->cursor.row;
    if (gui_key(gui, PRESS_ENTER, 0)) {
        notes_insert_row(document, sfx, row);
        tracker_go_to(tracker, clamp(row + 1, 0, SFX_NOTES - 1));
    } else if (gui_key(gui, PRESS_INSERT, 0)) {
        notes_insert_row(document, sfx, row);
    } else if (gui_key(gui, PRESS_DELETE, 0)) {
        notes_delete_row(document, sfx, row);
    } else if (gui_key(gui, PRESS_BACKSPACE, 0)) {
        tracker_go_to(tracker, clamp(row - 1, 0, SFX_NOTES - 1));
        notes_delete_row(document, sfx, tracker->cursor.row);
    }
}

void tracker_edit(NoteColumn *tracker, Gui *gui, Workspace *workspace, int sfx)
{
    if (tracker->has_selection)
        answer_selection_keys(tracker, gui, workspace, sfx);
    answer_row_keys(tracker, gui, workspace->document, sfx);
    answer_note_keys(tracker, gui, workspace, sfx);
    if (gui_take(gui, EVENT_PASTE)) {
        int row = tracker_block(tracker, sfx).rows.first;
        int pattern = workspace->editor == EDITOR_MUSIC ? workspace->pattern : NO_PATTERN;
        int count = score_paste(workspace, gui->event.text, (ScorePlace){sfx, row, pattern});
        if (count)
            tracker_go_to(tracker, row + count);
    }
}

void tracker_answer_clipboard(Gui *gui, Workspace *workspace, Range range, int pattern)
{
    bool cuts = gui_key(gui, 'x', WITH_CTRL);
    if (cuts || gui_key(gui, 'c', WITH_CTRL))
        score_copy_sfx(workspace, range);
    if (cuts)
        sfx_edit_clear(workspace->document, range);
    if (gui_take(gui, EVENT_PASTE))
        score_paste(workspace, gui->event.text, (ScorePlace){range.first, -1, pattern});
}

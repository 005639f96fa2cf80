// An sfx as a column of notes with a cursor, as both editors have it.
#ifndef FC8_STUDIO_TRACKER_TRACKER_H
#define FC8_STUDIO_TRACKER_TRACKER_H

#include "studio/editor.h"
#include "studio/score/sfx_edits.h"

enum { TRACKER_WIDTH = 32, ROW_HEIGHT = 8, BEAT_ROWS = 4, QUARTER_ROWS = 8 };
enum { LOWEST_OCTAVE = 1, HIGHEST_OCTAVE = 4 }; // of the pen

typedef enum { CELL_NAME, CELL_OCTAVE, CELL_INSTRUMENT, CELL_VOLUME, CELL_EFFECT, CELLS } Cell;

typedef struct {
    int row;
    int cell;
} TrackerSpot;

// Starts as all zeroes.
typedef struct {
    TrackerSpot cursor, anchor;
    bool has_selection;
} NoteColumn;

static inline NotePen pen_at_start(void)
{
    return (NotePen){.octave = 2, .volume = 5};
}

static inline Note pen_note(NotePen pen, int pitch)
{
    return (Note){pitch, pen.instrument, pen.volume, (Effect)pen.effect, pen.is_custom};
}

// tracker_cursor.c

// What is selected, or else under the cursor. Among the names alone, that is whole notes.
NoteBlock tracker_block(const NoteColumn *tracker, int sfx);
unsigned cell_field(int cell);

// Drops the selection, and wraps at the ends.
void tracker_go_to(NoteColumn *tracker, int row);

// For the keys that move and select. Returns -1 or 1 if the cursor leaves its column that way,
// which the caller carries out.
int tracker_move(NoteColumn *tracker, Gui *gui);

// The mouse was pressed at that spot, or dragged there.
void tracker_point(NoteColumn *tracker, const Gui *gui, TrackerSpot spot, bool is_press);

// tracker_keys.c

// For the keys that change or copy notes. Without a selection, copying is left to the caller.
void tracker_edit(NoteColumn *tracker, Gui *gui, Workspace *workspace, int sfx);

// Copies, cuts and pastes whole sfx.
void tracker_answer_clipboard(Gui *gui, Workspace *workspace, Range range, int pattern);

// tracker_column.c

typedef struct {
    Box box;
    int sfx;     // or NO_SFX
    int top_row; // the first in the box
    bool has_cursor;
} TrackerColumn;

void tracker_draw(const NoteColumn *tracker, Canvas *canvas, const Workspace *workspace,
                  TrackerColumn column);
TrackerSpot tracker_spot_at(TrackerColumn column, int x, int y);

// A note in words, for the bottom bar.
void tracker_draw_status(Canvas *canvas, const Sfx *sfx, int row);

#endif

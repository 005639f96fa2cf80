#include "studio/tracker/tracker.h"

#include "base/clamp.h"
#include "studio/audition/audition.h"
#include "studio/tracker/look.h"

#include <stdio.h>

// From the column's left, with the end of the last.
static const int cell_edges[CELLS + 1] = {1, 10, 15, 20, 25, 30};

static Box cell_box(Box row, int cell)
{
    return (Box){row.x + cell_edges[cell], row.y, cell_edges[cell + 1] - cell_edges[cell],
                 ROW_HEIGHT - 1};
}

typedef struct {
    char text[3];
    int colour;
} CellText;

static CellText cell_text(const Sfx *sfx, int row, int cell)
{
    Note note = sfx_note(sfx, row);
    const int digits[CELLS] = {0, note.pitch / SEMITONES, note.instrument, note.volume,
                               (int)note.effect};
    const int colours[CELLS] = {INK_PITCH, INK_OCTAVE, note.is_custom ? INK_CUSTOM : INK_INSTRUMENT,
                                INK_VOLUME, INK_EFFECT};
    CellText shown = {{(char)('0' + digits[cell])}, note.volume ? colours[cell] : INK_EMPTY};
    if (!sfx_note_matters(sfx, row) || (cell == CELL_EFFECT && !note.effect))
        return (CellText){".", INK_EMPTY};
    if (cell == CELL_NAME)
        snprintf(shown.text, sizeof shown.text, "%s", pitch_name(note.pitch));
    return shown;
}

static void draw_cells(const NoteColumn *tracker, Canvas *canvas, const Sfx *sfx, Box box, int row)
{
    NoteBlock block = tracker ? tracker_block(tracker, NO_SFX) : (NoteBlock){0};
    bool is_selected = tracker && tracker->has_selection && range_holds(block.rows, row);
    for (int cell = 0; cell < CELLS; cell++) {
        Box place = cell_box(box, cell);
        CellText shown = sfx ? cell_text(sfx, row, cell) : (CellText){"", INK_EMPTY};
        if (is_selected && block.fields & cell_field(cell))
            canvas_fill(canvas, (Box){place.x, place.y, place.width, ROW_HEIGHT}, INK_SELECTED);
        if (tracker && tracker->cursor.row == row && tracker->cursor.cell == cell) {
            canvas_fill(canvas, place, THEME_ON);
            shown.colour = THEME_WELL;
        }
        canvas_text(canvas, place.x + 1, place.y + 1, shown.text, shown.colour);
    }
}

void tracker_draw(const NoteColumn *tracker, Canvas *canvas, const Workspace *workspace,
                  TrackerColumn column)
{
    const Sfx *sfx = column.sfx == NO_SFX ? NULL : &score_of(workspace->document)->sfx[column.sfx];
    int playing = sfx ? audition_note_of(workspace->audition, column.sfx) : -1;
    Box box = {column.box.x, column.box.y, TRACKER_WIDTH - 1, ROW_HEIGHT};
    for (int line = 0; line < column.box.height / ROW_HEIGHT; line++, box.y += ROW_HEIGHT) {
        int row = column.top_row + line;
        canvas_fill(canvas, box, THEME_WELL);
        if (sfx && (row == playing || row % BEAT_ROWS == 0))
            canvas_fill(canvas, (Box){box.x, box.y, box.width, ROW_HEIGHT - 1},
                        row == playing ? INK_PLAYING_ROW : INK_GRID);
        bool has_cursor = column.has_cursor && tracker->cursor.row == row;
        draw_cells(column.has_cursor ? tracker : NULL, canvas, sfx, box, row);
        if (sfx && row >= sfx_length(sfx) && !has_cursor)
            canvas_dim(canvas, box);
        if (sfx && row >= sfx->loop_start && row < sfx->loop_end)
            canvas_fill(canvas, (Box){box.x, box.y, 1, ROW_HEIGHT}, INK_LOOP);
    }
}

TrackerSpot tracker_spot_at(TrackerColumn column, int x, int y)
{
    // Above the box too, the division rounds down.
    int line = (y - column.box.y + SFX_NOTES * ROW_HEIGHT) / ROW_HEIGHT - SFX_NOTES;
    TrackerSpot spot = {clamp(column.top_row + line, 0, SFX_NOTES - 1), CELL_NAME};
    while (spot.cell < CELLS - 1 && x - column.box.x >= cell_edges[spot.cell + 1])
        spot.cell++;
    return spot;
}

void tracker_draw_status(Canvas *canvas, const Sfx *sfx, int row)
{
    Note note = sfx_note(sfx, row);
    char text[HINT_SIZE];
    if (note.volume)
        snprintf(text, sizeof text, "%02d %s%d %s %s", row, pitch_name(note.pitch),
                 note.pitch / SEMITONES, instrument_name(note.instrument, note.is_custom),
                 note.effect ? effect_name((int)note.effect) : "");
    else
        snprintf(text, sizeof text, "%02d", row);
    canvas_text(canvas, 1, BOTTOM_BAR_Y + 2, text, THEME_BAR_TEXT);
}

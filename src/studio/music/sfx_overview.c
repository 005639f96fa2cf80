// All 64 sfx at a glance, with those that the music plays marked.
#include "studio/music/parts.h"

#include "studio/audition/audition.h"
#include "studio/score/pattern_edits.h"
#include "studio/tracker/look.h"
#include "studio/tracker/piano.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { GROUND_MUSIC = 1, GROUND_INSTRUMENT = 19, SKETCH_Y = 6, SKETCH_HEIGHT = 4 };

void music_open_sfx(MusicEditor *editor, int sfx)
{
    editor->workspace->sfx = sfx;
    editor->workspace->editor = EDITOR_SFX;
}

static void sketch_waveform(Canvas *canvas, Box box, const Sfx *sfx)
{
    for (int x = 0; x < box.width; x++) {
        int level = INT8_MAX - (int8_t)sfx->notes[x * WAVEFORM_SAMPLES / box.width];
        canvas_dot(canvas, box.x + x, box.y + level * box.height / 256, INK_CUSTOM);
    }
}

// Its own lowest and highest notes span the box.
static void sketch_notes(Canvas *canvas, Box box, const Sfx *sfx)
{
    Range pitches = {PITCH_COUNT, 0};
    for (int row = 0; row < SFX_NOTES; row++) {
        Note note = sfx_note(sfx, row);
        if (note.volume && note.pitch < pitches.first)
            pitches.first = note.pitch;
        if (note.volume && note.pitch > pitches.last)
            pitches.last = note.pitch;
    }
    for (int row = 0; row < SFX_NOTES; row++) {
        Note note = sfx_note(sfx, row);
        if (note.volume)
            canvas_dot(canvas, box.x + row * box.width / SFX_NOTES,
                       box.y + (pitches.last - note.pitch) * box.height / range_count(pitches),
                       instrument_colour(note.instrument));
    }
}

static void draw_sfx(const MusicEditor *editor, Canvas *canvas, int index, int ground)
{
    const Sfx *sfx = &score_of(editor->workspace->document)->sfx[index];
    Box box = grid_cell(index), sketch = {box.x, box.y + SKETCH_Y, box.width, SKETCH_HEIGHT};
    canvas_fill(canvas, box, ground);
    char number[4];
    snprintf(number, sizeof number, "%02d", index % SFX_COUNT);
    canvas_text(canvas, box.x + 1, box.y + 1, number, sfx_is_silent(sfx) ? INK_EMPTY : THEME_TEXT);
    (sfx_is_waveform(sfx) ? sketch_waveform : sketch_notes)(canvas, sketch, sfx);
    for (int channel = 0; channel < CHANNELS; channel++)
        if (channel_sfx(edited_pattern(editor), channel) == index)
            canvas_text(canvas, box.x + 11, box.y + 1, (char[]){(char)('1' + channel), '\0'},
                        THEME_ON);
    int playing = audition_note_of(editor->workspace->audition, index);
    if (playing >= 0)
        canvas_fill(canvas,
                    (Box){box.x + playing * box.width / SFX_NOTES, sketch.y, 1, sketch.height},
                    THEME_HOVER);
}

static void draw_use(const Score *score, Canvas *canvas, int index, bool is_instrument)
{
    int first = 0, count = 0;
    for (int pattern = PATTERN_COUNT - 1; pattern >= 0; pattern--) {
        if (score_played_by(score, (Range){pattern, pattern}) & sfx_bit(index)) {
            first = pattern;
            count++;
        }
    }
    char text[HINT_SIZE];
    if (count > 1)
        snprintf(text, sizeof text, "%02d in pattern %d and %d more", index, first, count - 1);
    else if (count)
        snprintf(text, sizeof text, "%02d in pattern %d", index, first);
    else
        snprintf(text, sizeof text, "%02d %s", index,
                 is_instrument ? "is an instrument" : "is not in the music");
    canvas_text(canvas, 1, BOTTOM_BAR_Y + 2, text, THEME_BAR_TEXT);
}

static void draw_grid(const MusicEditor *editor, const Gui *gui)
{
    const Score *score = score_of(editor->workspace->document);
    SfxSet played = score_played_by(score, (Range){0, PATTERN_COUNT - 1});
    SfxSet instruments = score_instruments_of(score, ~(SfxSet)0);
    for (int index = 0; index < SFX_COUNT; index++) {
        int ground = instruments & sfx_bit(index) ? GROUND_INSTRUMENT : THEME_WELL;
        draw_sfx(editor, gui->canvas, index, played & sfx_bit(index) ? GROUND_MUSIC : ground);
    }
    Range picked = pick_range(editor->sfx);
    for (int index = picked.first; index <= picked.last; index++) {
        Box box = grid_cell(index);
        gui_draw_outline(gui->canvas, (Box){box.x - 1, box.y - 1, box.width + 2, box.height + 2},
                         THEME_HOVER);
    }
    int told = grid_index_under(gui) < 0 ? editor->sfx.head : grid_index_under(gui);
    draw_use(score, gui->canvas, told, instruments & sfx_bit(told));
}

void music_show_sfx_grid(MusicEditor *editor, Gui *gui)
{
    Workspace *workspace = editor->workspace;
    if (workspace->sfx != editor->sfx.head)
        editor->sfx = (Pick){workspace->sfx, workspace->sfx};
    if (grid_is_opened(gui) || gui_key(gui, PRESS_ENTER, 0))
        music_open_sfx(editor, editor->sfx.head);
    if (grid_answer_mouse(&editor->sfx, gui) || grid_answer_keys(&editor->sfx, gui))
        workspace->sfx = editor->sfx.head;
    for (int channel = 0; channel < CHANNELS; channel++)
        if (piano_place(gui, (char)('1' + channel), 0))
            pattern_set_channel(workspace->document, editor->patterns.head, channel,
                                workspace->sfx);
    if (gui_key(gui, PRESS_BACKSPACE, 0) || gui_key(gui, PRESS_DELETE, 0))
        sfx_edit_clear(workspace->document, pick_range(editor->sfx));
    tracker_answer_clipboard(gui, workspace, pick_range(editor->sfx), editor->patterns.head);
    draw_grid(editor, gui);
}

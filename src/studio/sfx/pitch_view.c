// The notes as bars, for their pitches and their volumes to be drawn.
#include "studio/sfx/parts.h"

#include "base/clamp.h"
#include "studio/audition/audition.h"
#include "studio/tracker/look.h"
#include "studio/widgets/buttons.h"

enum { NOTE_WIDTH = FC8_WIDTH / SFX_NOTES, VOLUME_STEP = 3, INK_STEM = 1, INK_CUSTOM_STEM = 3 };

static const Box pitch_box = {0, 28, FC8_WIDTH, PITCH_COUNT + 3};
static const Box volume_box = {0, 96, FC8_WIDTH, (LOUDEST_NOTE + 1) * VOLUME_STEP};

static int pitch_y(int pitch)
{
    return pitch_box.y + PITCH_COUNT - pitch;
}

static int volume_y(int volume)
{
    return volume_box.y + (LOUDEST_NOTE - volume) * VOLUME_STEP;
}

static int row_under(const Gui *gui)
{
    return clamp(gui->x / NOTE_WIDTH, 0, SFX_NOTES - 1);
}

static int pitch_under(const Gui *gui)
{
    return clamp(pitch_y(0) - gui->y, 0, PITCH_COUNT - 1);
}

static int volume_under(const Gui *gui)
{
    return clamp(LOUDEST_NOTE - (gui->y - volume_box.y) / VOLUME_STEP, 0, LOUDEST_NOTE);
}

static int snapped(const SfxEditor *editor, const Gui *gui, int pitch)
{
    return gui->modifiers & WITH_CTRL ? scale_snap(editor->scale, pitch) : pitch;
}

// It is heard if it changed, unless the sfx is playing anyway.
static void change_note(SfxEditor *editor, int row, unsigned fields, Note note)
{
    Workspace *workspace = editor->workspace;
    uint64_t revision = workspace->document->revision;
    notes_fill(workspace->document, note_block_at(workspace->sfx, row, fields), note);
    tracker_go_to(&editor->tracker, row);
    if (workspace->document->revision != revision && !audition_is_playing(workspace->audition))
        audition_try_note(workspace->audition, workspace->sfx, row);
}

static void draw_pitch(SfxEditor *editor, const Gui *gui, StrokePoint point)
{
    Note note = pen_note(editor->workspace->pen, snapped(editor, gui, point.value));
    bool is_new = !sfx_note(edited_sfx(editor), point.index).volume;
    if (!note.volume)
        note.volume = pen_at_start().volume;
    if (!(gui->modifiers & WITH_SHIFT))
        change_note(editor, point.index,
                    FIELD_PITCH | FIELD_INSTRUMENT | (is_new ? FIELD_VOLUME : 0), note);
    else if (!is_new)
        change_note(editor, point.index, FIELD_INSTRUMENT, note);
}

static void draw_volume(SfxEditor *editor, const Gui *gui, StrokePoint point)
{
    Note note = {.volume = point.value};
    NoteBlock all = {editor->workspace->sfx, {0, SFX_NOTES - 1}, FIELD_VOLUME};
    // Not down to silence, from which the rest of the drag could not bring them back.
    if (gui->modifiers & WITH_SHIFT && note.volume)
        notes_fill_sounding(editor->workspace->document, all, note);
    else if (!(gui->modifiers & WITH_SHIFT))
        change_note(editor, point.index, FIELD_VOLUME, note);
}

static void answer_pitches(SfxEditor *editor, Gui *gui)
{
    int row = row_under(gui), pitch = snapped(editor, gui, pitch_under(gui));
    if (gui->event.button == MOUSE_RIGHT && gui_press(gui, pitch_box)) {
        Note note = sfx_note(edited_sfx(editor), row);
        editor->workspace->pen.instrument = note.instrument;
        editor->workspace->pen.is_custom = note.is_custom;
    }
    sfx_stroke(editor, gui, pitch_box, (StrokePoint){row, pitch_under(gui)}, draw_pitch);
    if (gui_hovers(gui, pitch_box))
        gui_hint(gui, "note %02d  %s%d", row, pitch_name(pitch), pitch / SEMITONES);
}

static void answer_volumes(SfxEditor *editor, Gui *gui)
{
    StrokePoint point = {row_under(gui), volume_under(gui)};
    sfx_stroke(editor, gui, volume_box, point, draw_volume);
    if (gui_hovers(gui, volume_box))
        gui_hint(gui, "note %02d  volume %d", point.index, point.value);
}

static void draw_ground(const SfxEditor *editor, Canvas *canvas, Box box)
{
    canvas_fill(canvas, box, THEME_WELL);
    for (int row = QUARTER_ROWS; row < SFX_NOTES; row += QUARTER_ROWS)
        canvas_fill(canvas, (Box){row * NOTE_WIDTH - 1, box.y, 1, box.height}, INK_GRID);
    int playing = audition_note_of(editor->workspace->audition, editor->workspace->sfx);
    if (playing >= 0)
        canvas_fill(canvas, (Box){playing * NOTE_WIDTH, box.y, NOTE_WIDTH - 1, box.height},
                    INK_PLAYING_ROW);
}

static void draw_loop(const Sfx *sfx, Canvas *canvas, Box box)
{
    int start = sfx->loop_start * NOTE_WIDTH, end = sfx->loop_end * NOTE_WIDTH;
    int length = sfx_length(sfx) * NOTE_WIDTH;
    canvas_dim(canvas, (Box){length, box.y, FC8_WIDTH, box.height});
    for (int y = box.y; y < box.y + box.height; y += 2) {
        if (sfx_loops(sfx)) {
            canvas_dot(canvas, clamp(start - 1, 0, FC8_WIDTH), y, INK_LOOP);
            canvas_dot(canvas, end - 1, y, INK_LOOP);
        } else if (length < FC8_WIDTH) {
            canvas_dot(canvas, length - 1, y, THEME_ERROR);
        }
    }
}

static void draw_pitches(const SfxEditor *editor, const Gui *gui)
{
    Canvas *canvas = gui->canvas;
    draw_ground(editor, canvas, pitch_box);
    bool snaps = editor->shows_scale || (gui->modifiers & WITH_CTRL && gui_hovers(gui, pitch_box));
    for (int pitch = 0; pitch < PITCH_COUNT; pitch++)
        if (snaps ? scale_holds(editor->scale, pitch) : pitch % SEMITONES == 0)
            canvas_fill(canvas, (Box){0, pitch_y(pitch), FC8_WIDTH, 1}, INK_GRID);
    for (int row = 0; row < SFX_NOTES; row++) {
        Note note = sfx_note(edited_sfx(editor), row);
        Box head = {row * NOTE_WIDTH, pitch_y(note.pitch), NOTE_WIDTH - 1, 2};
        if (!note.volume)
            continue;
        canvas_fill(canvas, (Box){head.x, head.y, head.width, note.pitch + 3},
                    note.is_custom ? INK_CUSTOM_STEM : INK_STEM);
        canvas_fill(canvas, head, instrument_colour(note.instrument));
    }
    draw_loop(edited_sfx(editor), canvas, pitch_box);
    int cursor_x = editor->tracker.cursor.row * NOTE_WIDTH;
    canvas_fill(canvas, (Box){cursor_x, volume_box.y - 1, NOTE_WIDTH - 1, 1}, THEME_ON);
}

static void draw_volumes(const SfxEditor *editor, Canvas *canvas)
{
    draw_ground(editor, canvas, volume_box);
    for (int row = 0; row < SFX_NOTES; row++) {
        int volume = sfx_note(edited_sfx(editor), row).volume;
        Box head = {row * NOTE_WIDTH, volume_y(volume) + 1, NOTE_WIDTH - 1, 1};
        canvas_fill(canvas, (Box){head.x, head.y, head.width, volume * VOLUME_STEP + 1}, INK_STEM);
        canvas_fill(canvas, head, volume ? INK_VOLUME : INK_EMPTY);
    }
    draw_loop(edited_sfx(editor), canvas, volume_box);
}

void sfx_show_pitches(SfxEditor *editor, Gui *gui)
{
    static const Box scale_button = {FC8_WIDTH - 11, BOTTOM_BAR_Y, 11, BAR_HEIGHT};
    static const Icon keyboard = "#..#..#.# #..#..#.# #..#..#.# ##.##.#.# ##.##.#.#";
    canvas_text(gui->canvas, 2, 21, "pitch", THEME_TEXT);
    sfx_show_instruments(editor, gui);
    answer_pitches(editor, gui);
    draw_pitches(editor, gui);
    if (editor->shows_scale) {
        sfx_show_scale(editor, gui, volume_box);
    } else {
        answer_volumes(editor, gui);
        draw_volumes(editor, gui->canvas);
    }
    // It has no hint, which would hide it.
    if (gui_icon_button(gui, scale_button, keyboard, editor->shows_scale, NULL))
        editor->shows_scale = !editor->shows_scale;
    if (gui_hovers(gui, scale_button))
        canvas_text(gui->canvas, 1, BOTTOM_BAR_Y + 2, "scale to snap to with ctrl",
                    THEME_BAR_BRIGHT);
}

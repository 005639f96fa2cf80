// The 64 samples of a drawn instrument.
#include "studio/sfx/parts.h"

#include "base/clamp.h"
#include "studio/audition/audition.h"
#include "studio/tracker/look.h"
#include "studio/tracker/piano.h"

enum { SAMPLE_WIDTH = FC8_WIDTH / WAVEFORM_SAMPLES, LEVELS_A_PIXEL = 3, REACH = 43, TOP = 19 };
enum { ZERO_Y = TOP + REACH, INK_FILL = 3 };

static const Box wave_box = {0, TOP, FC8_WIDTH, 2 * REACH + 1};

static void draw_sample(SfxEditor *editor, const Gui *gui, StrokePoint point)
{
    (void)gui;
    sfx_edit_sample(editor->workspace->document, editor->workspace->sfx, point.index, point.value);
}

static void draw_wave(const Sfx *sfx, Canvas *canvas)
{
    canvas_fill(canvas, wave_box, THEME_WELL);
    for (int x = FC8_WIDTH / 4; x < FC8_WIDTH; x += FC8_WIDTH / 4)
        canvas_fill(canvas, (Box){x, wave_box.y, 1, wave_box.height}, INK_GRID);
    for (int index = 0; index < WAVEFORM_SAMPLES; index++) {
        int x = index * SAMPLE_WIDTH, y = ZERO_Y - (int8_t)sfx->notes[index] / LEVELS_A_PIXEL;
        Range bar = range_between(y, ZERO_Y);
        canvas_fill(canvas, (Box){x, bar.first, SAMPLE_WIDTH, range_count(bar)}, INK_FILL);
        canvas_fill(canvas, (Box){x, y, SAMPLE_WIDTH, 1}, INK_CUSTOM);
    }
}

void sfx_show_waveform(SfxEditor *editor, Gui *gui)
{
    Workspace *workspace = editor->workspace;
    StrokePoint point = {clamp(gui->x / SAMPLE_WIDTH, 0, WAVEFORM_SAMPLES - 1),
                         clamp((ZERO_Y - gui->y) * LEVELS_A_PIXEL, INT8_MIN, INT8_MAX)};
    sfx_stroke(editor, gui, wave_box, point, draw_sample);
    if (gui_hovers(gui, wave_box))
        gui_hint(gui, "sample %02d  level %d", point.index, point.value);
    int semitones;
    if (workspace->sfx < SFX_INSTRUMENTS && piano_key(gui, 0, &semitones)) {
        int pitch = clamp(workspace->pen.octave * SEMITONES + semitones, 0, PITCH_COUNT - 1);
        audition_try_waveform(workspace->audition, workspace->sfx, pitch);
    }
    sfx_show_filters(editor, gui);
    draw_wave(edited_sfx(editor), gui->canvas);
    canvas_text(gui->canvas, 1, BOTTOM_BAR_Y + 2, "space or the piano keys play it",
                THEME_BAR_TEXT);
}

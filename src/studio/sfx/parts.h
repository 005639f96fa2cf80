// The sound effect editor's state, and its views.
#ifndef FC8_STUDIO_SFX_PARTS_H
#define FC8_STUDIO_SFX_PARTS_H

#include "studio/sfx/scale.h"
#include "studio/tracker/tracker.h"

typedef struct {
    int index, value;
} StrokePoint;

typedef struct {
    Workspace *workspace;
    NoteColumn tracker; // in the pitch view, its cursor is the note that was last drawn
    Scale scale;
    bool shows_scale;
    StrokePoint stroke; // where the mouse last drew
} SfxEditor;

static inline const Sfx *edited_sfx(const SfxEditor *editor)
{
    return &score_of(editor->workspace->document)->sfx[editor->workspace->sfx];
}

// stroke.c: while the left button drags from the box, calls `draw` for `point` and for each index
// that the mouse has jumped since its last move.
typedef void StrokeDraw(SfxEditor *editor, const Gui *gui, StrokePoint point);
void sfx_stroke(SfxEditor *editor, Gui *gui, Box box, StrokePoint point, StrokeDraw *draw);

void sfx_show_pitches(SfxEditor *editor, Gui *gui);
void sfx_show_notes(SfxEditor *editor, Gui *gui);
void sfx_show_waveform(SfxEditor *editor, Gui *gui);
void sfx_show_scale(SfxEditor *editor, Gui *gui, Box box);

// settings.c
void sfx_show_header(SfxEditor *editor, Gui *gui);
void sfx_show_filters(SfxEditor *editor, Gui *gui);
void sfx_choose(SfxEditor *editor, int sfx);

// pen_buttons.c
void sfx_show_instruments(SfxEditor *editor, Gui *gui);
void sfx_show_rest_of_pen(SfxEditor *editor, Gui *gui);

#endif

// Edits to one sound effect.
#ifndef FC8_STUDIO_SCORE_SFX_EDITS_H
#define FC8_STUDIO_SCORE_SFX_EDITS_H

#include "studio/score/score.h"

enum {
    FIELD_PITCH = 1,
    FIELD_INSTRUMENT = 2, // and whether it is custom
    FIELD_VOLUME = 4,
    FIELD_EFFECT = 8,
    ALL_FIELDS = 15,
};

enum { SLOWEST_SPEED = 255, LAST_LOOP_NOTE = 63 };

// Some fields of some notes.
typedef struct {
    int sfx;
    Range rows;
    unsigned fields;
} NoteBlock;

static inline NoteBlock note_block_at(int sfx, int row, unsigned fields)
{
    return (NoteBlock){sfx, {row, row}, fields};
}

void notes_fill(Document *document, NoteBlock block, Note note);
void notes_fill_sounding(Document *document, NoteBlock block, Note note);
// There is a note for each of the block's rows.
void notes_write(Document *document, NoteBlock block, const Note *notes);

// False, with nothing changed, if a note would leave the range of pitches.
bool notes_transpose(Document *document, NoteBlock block, int semitones);

// The rows below move, and inserting pushes the last one out.
void notes_insert_row(Document *document, int sfx, int row);
void notes_delete_row(Document *document, int sfx, int row);

void sfx_edit_speed(Document *document, int sfx, int speed);
void sfx_edit_loop(Document *document, int sfx, int start, int end);
void sfx_edit_filters(Document *document, int sfx, Filters filters);
void sfx_edit_clear(Document *document, Range range);

// The same bytes are notes or samples, so switching back loses nothing.
void sfx_edit_toggle_waveform(Document *document, int sfx);
void sfx_edit_toggle_bass(Document *document, int sfx);
void sfx_edit_sample(Document *document, int sfx, int index, int level);

static inline bool sfx_is_bass(const Sfx *sfx)
{
    return sfx->speed & 1;
}

#endif

#include "studio/score/sfx_edits.h"

#include "base/clamp.h"

#include <string.h>

enum { NOTE_SIZE = 2, WAVEFORM_BIT = 0x80, BLANK_SPEED = 16 };

static void merge_note(Sfx *sfx, int row, unsigned fields, Note from)
{
    Note note = sfx_note(sfx, row);
    if (fields & FIELD_PITCH)
        note.pitch = from.pitch;
    if (fields & FIELD_INSTRUMENT) {
        note.instrument = from.instrument;
        note.is_custom = from.is_custom;
    }
    if (fields & FIELD_VOLUME)
        note.volume = from.volume;
    if (fields & FIELD_EFFECT)
        note.effect = from.effect;
    sfx_set_note(sfx, row, note);
}

static void fill(Document *document, NoteBlock block, Note note, int least_volume)
{
    Sfx sfx = score_of(document)->sfx[block.sfx];
    for (int row = block.rows.first; row <= block.rows.last; row++)
        if (sfx_note(&sfx, row).volume >= least_volume)
            merge_note(&sfx, row, block.fields, note);
    score_write_sfx(document, block.sfx, &sfx);
}

void notes_fill(Document *document, NoteBlock block, Note note)
{
    fill(document, block, note, 0);
}

void notes_fill_sounding(Document *document, NoteBlock block, Note note)
{
    fill(document, block, note, 1);
}

void notes_write(Document *document, NoteBlock block, const Note *notes)
{
    Sfx sfx = score_of(document)->sfx[block.sfx];
    for (int row = block.rows.first; row <= block.rows.last; row++)
        merge_note(&sfx, row, block.fields, *notes++);
    score_write_sfx(document, block.sfx, &sfx);
}

bool notes_transpose(Document *document, NoteBlock block, int semitones)
{
    Sfx sfx = score_of(document)->sfx[block.sfx];
    for (int row = block.rows.first; row <= block.rows.last; row++) {
        Note note = sfx_note(&sfx, row);
        if (!sfx_note_matters(&sfx, row))
            continue;
        int pitch = note.pitch + semitones;
        note.pitch = clamp(pitch, 0, PITCH_COUNT - 1);
        if (note.pitch != pitch && note.volume)
            return false;
        sfx_set_note(&sfx, row, note);
    }
    score_write_sfx(document, block.sfx, &sfx);
    return true;
}

void notes_insert_row(Document *document, int sfx, int row)
{
    Sfx edited = score_of(document)->sfx[sfx];
    uint8_t *at = edited.notes + row * NOTE_SIZE;
    memmove(at + NOTE_SIZE, at, (size_t)(SFX_NOTES - 1 - row) * NOTE_SIZE);
    sfx_set_note(&edited, row, (Note){0});
    score_write_sfx(document, sfx, &edited);
}

void notes_delete_row(Document *document, int sfx, int row)
{
    Sfx edited = score_of(document)->sfx[sfx];
    uint8_t *at = edited.notes + row * NOTE_SIZE;
    memmove(at, at + NOTE_SIZE, (size_t)(SFX_NOTES - 1 - row) * NOTE_SIZE);
    sfx_set_note(&edited, SFX_NOTES - 1, (Note){0});
    score_write_sfx(document, sfx, &edited);
}

void sfx_edit_speed(Document *document, int sfx, int speed)
{
    Sfx edited = score_of(document)->sfx[sfx];
    edited.speed = (uint8_t)clamp(speed, 1, SLOWEST_SPEED);
    score_write_sfx(document, sfx, &edited);
}

void sfx_edit_loop(Document *document, int sfx, int start, int end)
{
    Sfx edited = score_of(document)->sfx[sfx];
    edited.loop_start = (uint8_t)start;
    edited.loop_end = (uint8_t)end;
    score_write_sfx(document, sfx, &edited);
}

// The lowest bit is PICO-8's note of the view in which the sfx was edited.
void sfx_edit_filters(Document *document, int sfx, Filters filters)
{
    Sfx edited = score_of(document)->sfx[sfx];
    edited.filters = (uint8_t)((edited.filters & 1) + filters.noiz * 2 + filters.buzz * 4 +
                               filters.detune * 8 + filters.reverb * 24 + filters.dampen * 72);
    score_write_sfx(document, sfx, &edited);
}

// As in a new cart, whose first sfx alone is fast.
void sfx_edit_clear(Document *document, Range range)
{
    Score score = *score_of(document);
    for (int index = range.first; index <= range.last; index++)
        score.sfx[index] = (Sfx){.speed = index ? BLANK_SPEED : 1};
    score_write(document, &score);
}

void sfx_edit_toggle_waveform(Document *document, int sfx)
{
    Sfx edited = score_of(document)->sfx[sfx];
    edited.loop_start ^= WAVEFORM_BIT;
    score_write_sfx(document, sfx, &edited);
}

void sfx_edit_toggle_bass(Document *document, int sfx)
{
    Sfx edited = score_of(document)->sfx[sfx];
    edited.speed ^= 1;
    score_write_sfx(document, sfx, &edited);
}

void sfx_edit_sample(Document *document, int sfx, int index, int level)
{
    Sfx edited = score_of(document)->sfx[sfx];
    edited.notes[index] = (uint8_t)clamp(level, INT8_MIN, INT8_MAX);
    score_write_sfx(document, sfx, &edited);
}

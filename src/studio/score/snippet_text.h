// The clipboard's two forms for sound: PICO-8's [sfx], and our own [notes].
#ifndef FC8_STUDIO_SCORE_SNIPPET_TEXT_H
#define FC8_STUDIO_SCORE_SNIPPET_TEXT_H

#include "studio/score/sfx_edits.h"
#include "studio/score/snippet.h"

// Reading finds the tag anywhere in the text, and is false with the reason if it is no good.
bool snippet_read(Snippet *snippet, const char *text, fc8_message *why);
void snippet_write(const Snippet *snippet, Buffer *text);

typedef struct {
    unsigned fields;
    int count;
    Note notes[SFX_NOTES];
} CopiedNotes;

bool copied_notes_are_in(const char *text);
bool copied_notes_read(CopiedNotes *copied, const char *text, fc8_message *why);
void copied_notes_write(const Score *score, NoteBlock block, Buffer *text);

#endif

// Copying and pasting sound, each with a notice of what it did or why not.
#ifndef FC8_STUDIO_SCORE_SCORE_CLIPBOARD_H
#define FC8_STUDIO_SCORE_SCORE_CLIPBOARD_H

#include "studio/score/sfx_edits.h"
#include "studio/workspace.h"

void score_copy_notes(Workspace *workspace, NoteBlock block);
void score_copy_sfx(Workspace *workspace, Range range);
void score_copy_patterns(Workspace *workspace, Range range);

// Notes, sfx or patterns go to that part of the place. Returns the number of notes.
int score_paste(Workspace *workspace, const char *text, ScorePlace place);

#endif

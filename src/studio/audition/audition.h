// Plays the document's sound while it is edited. Notes that are tried out have a synth of their
// own, so that they take no channel from the music.
#ifndef FC8_STUDIO_AUDITION_AUDITION_H
#define FC8_STUDIO_AUDITION_AUDITION_H

#include "studio/workspace.h"

typedef struct Audition Audition;

// For the studio, which may pass NULL. A tick gives its samples, or NULL when all is silent.
const int16_t *audition_tick(Audition *audition, size_t *count);
void audition_stop(Audition *audition);

// For an editor as it opens and closes. False if there is no memory.
bool audition_join(Workspace *workspace);
void audition_leave(Workspace *workspace);

// Each of these three replaces what was playing. `skipped` is in notes of speed 1.
void audition_play_sfx(Audition *audition, int sfx, int first_note);
void audition_play_music(Audition *audition, int pattern, int skipped);
void audition_hold_waveform(Audition *audition, int instrument, int pitch);
void audition_release_loops(Audition *audition);

// Briefly, and over whatever plays.
void audition_try_note(Audition *audition, int sfx, int row);
void audition_try_waveform(Audition *audition, int instrument, int pitch);

bool audition_is_playing(const Audition *audition);
bool audition_holds_waveform(const Audition *audition);

// Each is -1 if there is none.
int audition_pattern(const Audition *audition);
int audition_note_of(const Audition *audition, int sfx);

#endif

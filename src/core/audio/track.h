// A place in a sound effect, and the tone that its note, effect and instrument give there.
#ifndef FC8_CORE_AUDIO_TRACK_H
#define FC8_CORE_AUDIO_TRACK_H

#include "core/audio/voice.h"

enum { LAST_POSITION = 1 << 24 };

typedef struct {
    int sfx;      // or NO_SFX
    int position; // in blocks
    bool is_released;
} Track;

// What a channel remembers from note to note, and from one sound effect to the next.
typedef struct {
    Note latest, previous;
    int instrument_position;
    Note instrument_previous;
} Phrasing;

typedef struct {
    bool is_past_notes; // as a long pattern, length or loop can be; then there is no tone
    Tone tone;
    const uint8_t *points; // of a drawn waveform
    Filters own, lent;     // the effect's and its instrument's; the tone has both
} Sound;

// What the present block sounds.
Sound track_sound(const Track *track, Phrasing *phrasing, const Ram *ram, bool octave_down);

// Call for a block that has no instrument. One that follows without a retrigger starts a block in.
// Case: an-instrument-starts-late-after-silence.
static inline void phrasing_rest(Phrasing *phrasing)
{
    phrasing->instrument_position = 1;
}

// Moves on by a block.
void track_advance(Track *track, const Ram *ram);

#endif

#include "studio/tracker/look.h"

#include "studio/score/score.h"

const char *pitch_name(int pitch)
{
    static const char *const names[SEMITONES] = {"c",  "c#", "d",  "d#", "e",  "f",
                                                 "f#", "g",  "g#", "a",  "a#", "b"};
    return names[pitch % SEMITONES];
}

const char *instrument_name(int instrument, bool is_custom)
{
    static const char *const names[2][SFX_INSTRUMENTS] = {
        {"triangle", "tilted saw", "saw", "square", "pulse", "organ", "noise", "phaser"},
        {"sfx 0", "sfx 1", "sfx 2", "sfx 3", "sfx 4", "sfx 5", "sfx 6", "sfx 7"},
    };
    return names[is_custom][instrument];
}

const char *effect_name(int effect)
{
    static const char *const names[] = {"no effect", "slide",    "vibrato",       "drop",
                                        "fade in",   "fade out", "fast arpeggio", "slow arpeggio"};
    return names[effect];
}

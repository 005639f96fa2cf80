// The notes to which drawn pitches snap: a bit for each semitone, from C up.
#ifndef FC8_STUDIO_SFX_SCALE_H
#define FC8_STUDIO_SFX_SCALE_H

#include <stdbool.h>

typedef unsigned Scale;

enum {
    SCALE_MINOR_PENTATONIC = 0x4a9,
    SCALE_DIMINISHED = 0x249,
    SCALE_MAJOR = 0xab5,
    SCALE_WHOLE_TONE = 0x555,
    SCALE_CHROMATIC = 0xfff,
};

bool scale_holds(Scale scale, int pitch);
Scale scale_transposed(Scale scale, int semitones); // by less than an octave

// The nearest pitch of the scale, the lower of two. An empty scale changes nothing.
int scale_snap(Scale scale, int pitch);

#endif

// The names, colours and icons that both editors use.
#ifndef FC8_STUDIO_TRACKER_LOOK_H
#define FC8_STUDIO_TRACKER_LOOK_H

#include "base/sfx.h"

enum {
    INK_PITCH = 7,
    INK_OCTAVE = 6,
    INK_INSTRUMENT = 14,
    INK_CUSTOM = 11,
    INK_VOLUME = 12,
    INK_EFFECT = 9,
    INK_EMPTY = 5,
    INK_GRID = 17,
    INK_LOOP = 12,
    INK_PLAYING = 10,
    INK_PLAYING_ROW = 20,
    INK_SELECTED = 19,
};

#define ICON_LEFT "..# .## ### .## ..#"
#define ICON_RIGHT "#.. ##. ### ##. #.."

static inline int instrument_colour(int instrument)
{
    return 8 + instrument;
}

// Without its octave.
const char *pitch_name(int pitch);
const char *instrument_name(int instrument, bool is_custom);
const char *effect_name(int effect);

#endif

#include "studio/sfx/scale.h"

#include "studio/score/score.h"

bool scale_holds(Scale scale, int pitch)
{
    return pitch >= 0 && pitch < PITCH_COUNT && scale >> pitch % SEMITONES & 1;
}

Scale scale_transposed(Scale scale, int semitones)
{
    int up = (semitones + SEMITONES) % SEMITONES;
    return (scale << up | scale >> (SEMITONES - up)) & SCALE_CHROMATIC;
}

int scale_snap(Scale scale, int pitch)
{
    for (int distance = 0; distance < SEMITONES; distance++) {
        if (scale_holds(scale, pitch - distance))
            return pitch - distance;
        if (scale_holds(scale, pitch + distance))
            return pitch + distance;
    }
    return pitch;
}

// Sound effects and music for the studio's tests to work on.
#ifndef FC8_TESTS_SCORES_H
#define FC8_TESTS_SCORES_H

#include "studio/score/score.h"

// The same numbers on every system.
int scores_random(uint32_t *seed, int limit);

// Notes of every kind at a fast speed. Only those in `instruments` are used as such.
Sfx scores_random_sfx(uint32_t *seed, SfxSet instruments);

// Three patterns of sfx 8 to 13, which use sfx 1 and the waveform 2, which sfx 1 uses too.
void scores_write_song(Document *document, uint32_t seed);

#endif

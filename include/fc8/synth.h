// The synth and the sequencer with no console around them, as a tracker needs them. From the same
// calls they make the same samples as a cart that has just started.
#ifndef FC8_SYNTH_H
#define FC8_SYNTH_H

#include "fc8/cart.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fc8_synth fc8_synth;

// Returns NULL if there is no memory.
FC8_API fc8_synth *fc8_synth_create(void);
FC8_API void fc8_synth_destroy(fc8_synth *synth);

// Takes a copy of the effects and patterns. What is playing goes on with them.
FC8_API void fc8_synth_load(fc8_synth *synth, const uint8_t rom[FC8_ROM_SIZE]);

// A cart's sfx() and music(), with their special numbers.
FC8_API void fc8_synth_sfx(fc8_synth *synth, int16_t effect, int16_t channel, int16_t offset,
                           int16_t length);
FC8_API void fc8_synth_music(fc8_synth *synth, int16_t pattern);

// Moves the music on unheard, by this many notes of speed 1.
FC8_API void fc8_synth_skip(fc8_synth *synth, int16_t notes);

// What a cart's stat(16) to stat(26) and stat(46) to stat(56) give, or -1 for another number.
FC8_API int fc8_synth_stat(const fc8_synth *synth, int which);

// Advances 1/60 s, and returns its 367 or 368 samples. Once all has died away it returns NULL,
// with a count of 0, and is as it was before its first sound.
FC8_API const int16_t *fc8_synth_tick(fc8_synth *synth, size_t *count);

#ifdef __cplusplus
}
#endif

#endif

// Instrument 6. All channels draw from one generator, which is not rnd()'s.
#ifndef FC8_CORE_AUDIO_NOISE_H
#define FC8_CORE_AUDIO_NOISE_H

#include "core/audio/voice.h"

enum { NOISE_PEAK = 6143 };

// The generator as a cart finds it.
NoiseSource noise_source_at_start(void);

void noise_render(Voice *voice, NoiseSource *source, int16_t *samples, int count);

#endif

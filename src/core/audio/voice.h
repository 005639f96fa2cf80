// A pair of oscillators. Their settings hold for a block, and their phases carry on.
#ifndef FC8_CORE_AUDIO_VOICE_H
#define FC8_CORE_AUDIO_VOICE_H

#include "core/audio/score.h"

enum {
    BLOCK_SAMPLES = 183, // what PICO-8's manual calls a tick of sound
    BLOCK_ROOM = 192,    // rounded up, so that vector loops need no tail
    FULL_VOLUME = LOUDEST_NOTE << 8,
    CYCLE = 0x10000, // of a phase
    DRAWN_POINTS = 64,
};

typedef enum {
    WAVE_TRIANGLE,
    WAVE_TILTED_SAW,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_PULSE,
    WAVE_ORGAN,
    WAVE_NOISE,
    WAVE_PHASER,
    WAVE_DRAWN,
} Wave;

typedef struct {
    Wave wave;
    int volume; // up to FULL_VOLUME
    int step;   // of the phase each sample
    Filters filters;

    // For noise only. The pitches are in semitones, with and without slides and arpeggios.
    int pitch, written_pitch;
    int leap_volume;
    bool glides; // white noise joins its values by lines
} Tone;

typedef struct {
    int level;       // of brown noise's random walk
    bool is_resting; // the walk moves on every other sample
    int held, next;  // white noise's values
    int age;         // of `held`, in samples
} NoiseState;

typedef struct {
    uint32_t high, low;
} NoiseSource;

typedef struct {
    Tone tone;
    int8_t points[DRAWN_POINTS]; // of WAVE_DRAWN
    int phase;
    int second_phase; // runs over two cycles
    int second_step;
    NoiseState noise;
} Voice;

void voice_set_tone(Voice *voice, Tone tone);

// `samples` must have room for `count` rounded up to a multiple of 16.
void voice_render(Voice *voice, NoiseSource *source, int16_t *samples, int count);

#endif

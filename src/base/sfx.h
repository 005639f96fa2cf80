// What the bytes of a sound effect and of a music pattern mean, to the synth and to the editors.
#ifndef FC8_BASE_SFX_H
#define FC8_BASE_SFX_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NO_SFX = -1,
    SFX_COUNT = 64,
    SFX_NOTES = 32,
    SFX_INSTRUMENTS = 8, // the first effects double as instruments
    NO_PATTERN = -1,
    PATTERN_COUNT = 64,
    PITCH_COUNT = 64,
    PITCH_C2 = 24,
    LOUDEST_NOTE = 7,
};

typedef struct {
    uint8_t notes[SFX_NOTES * 2]; // or a waveform's 64 signed samples
    uint8_t filters;
    uint8_t speed; // blocks a note; a waveform's bit 0 says to play it an octave lower
    uint8_t loop_start, loop_end;
} Sfx;

typedef enum {
    EFFECT_NONE,
    EFFECT_SLIDE,
    EFFECT_VIBRATO,
    EFFECT_DROP,
    EFFECT_FADE_IN,
    EFFECT_FADE_OUT,
    EFFECT_FAST_ARPEGGIO,
    EFFECT_SLOW_ARPEGGIO,
} Effect;

typedef struct {
    int pitch, instrument, volume;
    Effect effect;
    bool is_custom;
} Note;

typedef struct {
    bool noiz, buzz;
    uint8_t detune, reverb, dampen; // each from 0 to 2
} Filters;

static inline Note sfx_note(const Sfx *sfx, int index)
{
    int bits = sfx->notes[index * 2] | sfx->notes[index * 2 + 1] << 8;
    return (Note){bits & 63, bits >> 6 & 7, bits >> 9 & 7, (Effect)(bits >> 12 & 7), bits >> 15};
}

static inline void sfx_set_note(Sfx *sfx, int index, Note note)
{
    int bits = note.pitch | note.instrument << 6 | note.volume << 9 | (int)note.effect << 12 |
               (note.is_custom ? 0x8000 : 0);
    sfx->notes[index * 2] = (uint8_t)bits;
    sfx->notes[index * 2 + 1] = (uint8_t)(bits >> 8);
}

static inline Filters sfx_filters(const Sfx *sfx)
{
    int bits = sfx->filters;
    return (Filters){bits & 2, bits & 4, (uint8_t)(bits / 8 % 3), (uint8_t)(bits / 24 % 3),
                     (uint8_t)(bits / 72 % 3)};
}

static inline int sfx_speed(const Sfx *sfx)
{
    return sfx->speed ? sfx->speed : 1;
}

static inline bool sfx_is_waveform(const Sfx *sfx)
{
    return sfx->loop_start & 0x80;
}

static inline bool sfx_loops(const Sfx *sfx)
{
    return sfx->loop_end > sfx->loop_start;
}

// In notes. A loop start without an end is a length, and may pass the last note.
static inline int sfx_length(const Sfx *sfx)
{
    return sfx->loop_start && !sfx->loop_end ? sfx->loop_start : SFX_NOTES;
}

// Each is the top bit of the pattern's byte for that channel.
typedef enum { PATTERN_LOOP_START, PATTERN_LOOP_BACK, PATTERN_STOP } PatternFlag;

#endif

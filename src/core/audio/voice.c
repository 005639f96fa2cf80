// The shapes round as PICO-8's do, so the order of each division matters. They work in 16 bits
// wherever they can, which lets the compiler do eight samples at once.
#include "core/audio/voice.h"

#include "core/audio/noise.h"

enum { HALF_CYCLE = CYCLE / 2, QUARTER_CYCLE = CYCLE / 4, UNISON = 256, UNIT_GAIN = 3072 };

typedef uint16_t Phase;

static inline int16_t with_sign(uint16_t size, bool is_negative)
{
    int16_t mask = (int16_t)-is_negative;
    return (int16_t)((size ^ mask) - mask);
}

static inline uint16_t size_of(int16_t value)
{
    return (uint16_t)with_sign((uint16_t)value, value < 0);
}

// A quarter of the height of the triangle from which the buzzing one is made.
static inline int16_t triangle(Phase phase)
{
    int16_t height = (int16_t)(QUARTER_CYCLE - size_of((int16_t)(phase - HALF_CYCLE)));
    return with_sign((uint16_t)(size_of(height) * 3) >> 2, height < 0);
}

static inline int16_t tilted(Phase phase, unsigned peak)
{
    unsigned rising = phase * 24572U / peak;
    unsigned falling = (Phase)~phase * 24572U / (CYCLE - peak);
    return (int16_t)((phase < peak ? rising : falling) - 12286);
}

static inline int16_t buzzing_triangle(Phase phase)
{
    return (int16_t)((triangle(phase) * 3 + tilted(phase, 0xe000)) / 4);
}

static inline int16_t saw(Phase phase)
{
    return (int16_t)((int16_t)(phase - HALF_CYCLE) / 4);
}

// Adds a saw an octave lower, which goes on rising if the phase passes a cycle.
static inline int buzzing_saw(int phase)
{
    return saw((Phase)phase) + (phase / 2 - HALF_CYCLE) / 4;
}

static inline int16_t pulse(Phase phase, Phase edge, int16_t height)
{
    return (int16_t)(phase < edge ? -height : height);
}

static inline int16_t organ(Phase phase)
{
    uint16_t height = QUARTER_CYCLE - size_of((int16_t)(phase % HALF_CYCLE - QUARTER_CYCLE));
    return (int16_t)((phase < HALF_CYCLE ? height : (uint16_t)(height * 2) / 3) - 0x2000);
}

static inline int16_t drawn(const int8_t *points, Phase phase)
{
    int index = phase / 1024;
    int rise = points[(index + 1) % DRAWN_POINTS] - points[index];
    return (int16_t)((points[index] * 1024 + rise * (phase % 1024)) >> 3);
}

// The second oscillator's speed in UNISONths of the first's, before any octave is added.
static int second_ratio(const Tone *tone)
{
    static const int triangle_ratios[] = {UNISON, 193, 384};
    static const int phaser_ratios[] = {254, 250, 508};
    int detune = tone->filters.detune;
    if (tone->wave == WAVE_TRIANGLE)
        return triangle_ratios[detune];
    if (tone->wave == WAVE_PHASER)
        return phaser_ratios[detune];
    return detune ? 255 : UNISON;
}

static int second_octave(const Tone *tone)
{
    return tone->filters.detune == 2 && tone->wave != WAVE_TRIANGLE && tone->wave != WAVE_PHASER;
}

void voice_set_tone(Voice *voice, Tone tone)
{
    voice->tone = tone;
    voice->second_step = tone.step * second_ratio(&tone) / UNISON;
}

// Gives each shape a loop of its own over the two phases p and q.
#define OSCILLATE(shape)                                                                           \
    for (int i = 0; i < count; i++, p += p_step, q += q_step)                                      \
    samples[i] = (int16_t)(shape)

// The second oscillator is half as loud. In unison, the shape is worked out only once.
#define OSCILLATE_PAIR(first, second)                                                              \
    if (p == q && p_step == q_step)                                                                \
        OSCILLATE((first) + (first) / 2);                                                          \
    else                                                                                           \
        OSCILLATE((first) + (second) / 2)

static void oscillate_plain(const Voice *voice, int16_t *restrict samples, int count)
{
    const Tone *tone = &voice->tone;
    Phase p = (Phase)voice->phase, p_step = (Phase)tone->step;
    Phase q = (Phase)(voice->second_phase << second_octave(tone));
    Phase q_step = (Phase)(voice->second_step << second_octave(tone));
    Phase edge = (tone->wave == WAVE_PULSE ? 0xb000 : 0x8000) + (tone->filters.buzz ? 0x1800 : 0);
    if (tone->wave == WAVE_TRIANGLE || tone->wave == WAVE_PHASER) {
        OSCILLATE_PAIR(triangle(p), triangle(q));
    } else if (tone->wave == WAVE_TILTED_SAW) {
        OSCILLATE_PAIR(tilted(p, 0xe000), tilted(q, 0xe000));
    } else if (tone->wave == WAVE_SAW) {
        OSCILLATE(saw(p) + saw(q) / 2);
    } else if (tone->wave == WAVE_ORGAN) {
        OSCILLATE_PAIR(organ(p), organ(q));
    } else if (tone->wave == WAVE_DRAWN) {
        OSCILLATE_PAIR(drawn(voice->points, p), drawn(voice->points, q));
    } else {
        OSCILLATE(pulse(p, edge, 6143) + pulse(q, edge, 3071));
    }
}

static void oscillate_buzzing(const Voice *voice, int16_t *restrict samples, int count)
{
    const Tone *tone = &voice->tone;
    int octave = second_octave(tone), second = voice->second_phase, step = voice->second_step;
    Phase p = (Phase)voice->phase, p_step = (Phase)tone->step;
    Phase q = (Phase)(second << octave), q_step = (Phase)(step << octave);
    if (tone->wave == WAVE_TRIANGLE || tone->wave == WAVE_PHASER) {
        OSCILLATE_PAIR(buzzing_triangle(p), buzzing_triangle(q));
    } else if (tone->wave == WAVE_TILTED_SAW) {
        OSCILLATE_PAIR(tilted(p, 0xf000), tilted(q, 0xf000));
    } else if (tone->wave == WAVE_SAW) {
        OSCILLATE(buzzing_saw(p) / 2 +
                  buzzing_saw(((second + i * step) & (2 * CYCLE - 1)) << octave) / 4);
    } else if (tone->wave == WAVE_ORGAN) {
        OSCILLATE(organ(p) + pulse(q, HALF_CYCLE, 1535));
    } else {
        oscillate_plain(voice, samples, count);
    }
}

// Multiplies by gain / UNIT_GAIN, rounding towards zero. The estimate is at most one too low.
static void amplify(int16_t *samples, uint16_t gain, int count)
{
    uint16_t ratio = (uint16_t)(gain * 0x8000 / UNIT_GAIN);
    for (int i = 0; i < count; i++) {
        uint16_t size = size_of(samples[i]);
        uint16_t estimate = (uint16_t)((uint32_t)(uint16_t)(size * 2) * ratio >> 16);
        int16_t remainder = (int16_t)(size * gain - estimate * UNIT_GAIN);
        samples[i] = with_sign(estimate + (remainder >= UNIT_GAIN), samples[i] < 0);
    }
}

void voice_render(Voice *voice, NoiseSource *source, int16_t *samples, int count)
{
    const Tone *tone = &voice->tone;
    if (voice->second_step == tone->step)
        voice->second_phase = voice->phase;
    if (tone->wave == WAVE_NOISE) {
        noise_render(voice, source, samples, count);
        return;
    }
    int rounded_count = (count + 15) & ~15;
    if (tone->filters.buzz)
        oscillate_buzzing(voice, samples, rounded_count);
    else
        oscillate_plain(voice, samples, rounded_count);
    bool is_louder = tone->filters.detune && tone->wave < WAVE_NOISE;
    int volume = is_louder ? tone->volume * 5 / 4 : tone->volume;
    amplify(samples, (uint16_t)(volume * 3 / 2), rounded_count);
    voice->phase = (voice->phase + tone->step * count) % CYCLE;
    voice->second_phase = (voice->second_phase + voice->second_step * count) % (2 * CYCLE);
}

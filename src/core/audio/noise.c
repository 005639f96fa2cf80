#include "core/audio/noise.h"

// Worked back from recordings of white noise.
NoiseSource noise_source_at_start(void)
{
    return (NoiseSource){0xa691a3a8, 0x80cc8aab};
}

static inline int draw_centred(NoiseSource *source, int range)
{
    source->high = (source->high << 16 | source->high >> 16) + source->low;
    source->low += source->high;
    return (int)(source->high % (uint32_t)range) - range / 2;
}

// For how many samples a value is held. An instrument can take the pitch past either end.
static int white_period(int pitch)
{
    if (pitch < 0)
        return PITCH_COUNT - 4 * pitch;
    return pitch < PITCH_COUNT ? PITCH_COUNT - pitch : 1;
}

static void render_white(Voice *voice, NoiseSource *source, int16_t *restrict samples, int count)
{
    int period = white_period(voice->tone.pitch);
    int gain = voice->tone.volume * 3 / 2;
    bool glides = voice->tone.glides;
    NoiseState noise = voice->noise;
    for (int i = 0; i < count; i++) {
        if (noise.age == 0) {
            noise.held = noise.next;
            noise.next = draw_centred(source, 2 * NOISE_PEAK);
        }
        int64_t level = noise.held * gain;
        if (glides)
            level = (int64_t)noise.held * (gain * (period - noise.age) / period) +
                    (int64_t)noise.next * (gain * noise.age / period);
        samples[i] = (int16_t)(level / 2048);
        if (++noise.age >= period)
            noise.age %= period;
    }
    voice->noise = noise;
}

static int brown_stride(int step)
{
    return step > 78 ? step * 8 + 1120 : step * 60 - 2988;
}

// A random walk whose stride grows with the pitch. Without buzz, it also leaps at certain phases.
static void render_brown(Voice *voice, NoiseSource *source, int16_t *restrict samples, int count)
{
    const Tone tone = voice->tone;
    int stride = brown_stride(tone.step);
    bool leaps = !tone.filters.buzz && tone.leap_volume;
    uint32_t leap_chance = leaps ? (uint32_t)(tone.step + 500) / 3 : 0;
    int boost = 48 + 2048 / (tone.written_pitch > 48 ? tone.written_pitch + 16 : 64);
    int gain = tone.volume * 3 / 2 * boost;
    NoiseSource random = *source;
    int level = voice->noise.level;
    bool is_resting = voice->noise.is_resting;
    uint32_t phase = (uint32_t)voice->phase;
    for (int i = 0; i < count; i++) {
        if (!is_resting && stride > 0)
            level += draw_centred(&random, stride);
        is_resting = !is_resting;
        if (((phase + 101) * (phase + 317) & 0x1fff) < leap_chance)
            level += draw_centred(&random, 2 * NOISE_PEAK) * tone.leap_volume / FULL_VOLUME;
        samples[i] = (int16_t)((level >> 6) * gain / 2048);
        level = audio_clamp(level, -NOISE_PEAK, NOISE_PEAK);
        phase += (uint32_t)tone.step;
    }
    *source = random;
    voice->noise.level = level;
    voice->noise.is_resting = is_resting;
    voice->phase = (int)(phase % CYCLE);
}

void noise_render(Voice *voice, NoiseSource *source, int16_t *samples, int count)
{
    if (voice->tone.filters.noiz)
        render_white(voice, source, samples, count);
    else
        render_brown(voice, source, samples, count);
}

#include "core/audio/channel.h"

#include <string.h>

enum { CROSSFADE = 64 }; // samples

Hardware channel_hardware(const Ram *ram, int index)
{
    const uint8_t *bytes = &ram->bytes[RAM_AUDIO_EFFECTS];
    int low = 1 << index, high = 16 << index;
    return (Hardware){
        .half_rate = bytes[0] & low,
        .octave_down = bytes[0] & high,
        .reverb = bytes[1] & low ? 2 : (bytes[1] & high) != 0,
        .crushes_to_zero = bytes[2] & low,
        .crushes_down = bytes[2] & high,
        .dampen = (bytes[3] & low ? 2 : 0) + ((bytes[3] & high) != 0),
    };
}

static void render_with_echo(const Channel *channel, Voice *voice, NoiseSource *source,
                             int16_t *restrict samples, int count)
{
    voice_render(voice, source, samples, count);
    int delay = 2 * voice->tone.filters.reverb;
    if (!delay)
        return;
    const int16_t *echo =
        channel->blocks[(channel->newest + 1 + ECHO_BLOCKS - delay) % ECHO_BLOCKS];
    for (int i = 0; i < count; i++)
        samples[i] = (int16_t)((samples[i] * 2 + echo[i]) / 2);
}

static void crossfade(int16_t *restrict samples, const int16_t *fading)
{
    for (int i = 0; i < CROSSFADE; i++)
        samples[i] =
            (int16_t)((samples[i] * (int16_t)i + fading[i] * (int16_t)(CROSSFADE - i)) / CROSSFADE);
}

static void distort(int16_t *samples, Hardware hardware)
{
    if (hardware.crushes_to_zero) {
        for (int i = 0; i < BLOCK_ROOM; i++)
            samples[i] = (int16_t)(samples[i] / 4096 * 4096);
    } else if (hardware.crushes_down) {
        for (int i = 0; i < BLOCK_ROOM; i++)
            samples[i] &= ~0xff8;
    }
}

static void dampen(int16_t *samples, int strength, int previous)
{
    static const int weights[] = {16, 8, 4, 1};
    int weight = weights[strength];
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        previous = (samples[i] * weight + previous * (16 - weight)) / 16;
        samples[i] = (int16_t)previous;
    }
}

static void finish_block(Channel *channel, int16_t *samples, Hardware hardware, int dampening)
{
    distort(samples, hardware);
    if (dampening)
        dampen(samples, dampening, channel->blocks[channel->newest][BLOCK_SAMPLES - 1]);
    channel->newest = (channel->newest + 1) % ECHO_BLOCKS;
    memcpy(channel->blocks[channel->newest], samples, sizeof channel->blocks[0]);
    channel->silent_blocks = 0;
    channel->played = 0;
}

static void finish_silent_block(Channel *channel, Hardware hardware, int dampening)
{
    if (dampening && channel->blocks[channel->newest][BLOCK_SAMPLES - 1]) {
        finish_block(channel, (int16_t[BLOCK_ROOM]){0}, hardware, dampening);
        return;
    }
    if (channel->silent_blocks < ECHO_BLOCKS) {
        channel->newest = (channel->newest + 1) % ECHO_BLOCKS;
        memset(channel->blocks[channel->newest], 0, sizeof channel->blocks[0]);
        channel->silent_blocks++;
    }
    channel->played = 0;
}

// Then the crossfade between the two would change nothing.
static bool sounds_alike(const Voice *a, const Voice *b)
{
    const Tone *x = &a->tone, *y = &b->tone;
    return x->wave == y->wave && x->wave != WAVE_NOISE && x->volume == y->volume &&
           x->step == y->step && x->filters.buzz == y->filters.buzz &&
           x->filters.detune == y->filters.detune && x->filters.reverb == y->filters.reverb &&
           (x->wave != WAVE_DRAWN || memcmp(a->points, b->points, sizeof a->points) == 0);
}

static void set_tone(Voice *voice, const Sound *sound, Hardware hardware)
{
    if (sound->is_past_notes) {
        voice->tone.wave = WAVE_TRIANGLE; // case: noise-stops-past-the-last-note
        voice->tone.volume = voice->tone.step = 0;
        return;
    }
    Tone tone = sound->tone;
    tone.filters.reverb = filter_stronger(tone.filters.reverb, hardware.reverb);
    voice_set_tone(voice, tone);
    if (sound->tone.wave == WAVE_DRAWN)
        memcpy(voice->points, sound->points, sizeof voice->points);
}

// Every block starts by fading from how the last one would have gone on, which prevents clicks.
bool channel_render(Channel *channel, const Sound *sound, Hardware hardware, NoiseSource *source)
{
    Voice before = channel->voice, *voice = &channel->voice;
    set_tone(voice, sound, hardware);
    bool echoes = sound->own.reverb || channel->lent_reverb || hardware.reverb;
    int dampening =
        filter_stronger(filter_stronger(sound->own.dampen, channel->lent_dampen), hardware.dampen);
    // Strong dampening smooths white noise in place of filtering it.
    voice->tone.glides =
        voice->tone.wave == WAVE_NOISE && voice->tone.filters.noiz && dampening >= 2;
    if (voice->tone.glides)
        dampening = 0;

    if (!sound->is_past_notes) {
        channel->lent_reverb = sound->lent.reverb;
        channel->lent_dampen = sound->lent.dampen;
    }

    bool is_heard = voice->tone.volume || echoes, was_heard = before.tone.volume || echoes;
    if (!is_heard)
        voice->phase = 0;
    if (!is_heard && !was_heard) {
        finish_silent_block(channel, hardware, dampening);
        return false;
    }
    int16_t samples[BLOCK_ROOM] = {0};
    if (is_heard)
        render_with_echo(channel, voice, source, samples, BLOCK_SAMPLES);
    if (!sounds_alike(voice, &before)) {
        int16_t fading[CROSSFADE] = {0};
        if (was_heard)
            render_with_echo(channel, &before, source, fading, CROSSFADE);
        crossfade(samples, fading);
    }
    finish_block(channel, samples, hardware, dampening);
    return echoes;
}

void channel_rest(Channel *channel, Hardware hardware, NoiseSource *source)
{
    int dampening = filter_stronger(channel->lent_dampen, hardware.dampen);

    if (!channel->voice.tone.volume) {
        finish_silent_block(channel, hardware, dampening);
        return;
    }
    int16_t samples[BLOCK_ROOM] = {0}, fading[CROSSFADE];
    render_with_echo(channel, &channel->voice, source, fading, CROSSFADE);
    crossfade(samples, fading);
    channel->voice.tone.volume = 0;
    finish_block(channel, samples, hardware, dampening);
}

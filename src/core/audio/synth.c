#include "fc8/synth.h"

#include "core/audio/audio.h"

#include <stdlib.h>
#include <string.h>

struct fc8_synth {
    Audio audio;
    Ram ram;
    bool is_odd_tick;
    bool is_fresh; // nothing has been rendered since the reset
    int16_t samples[AUDIO_MAX_SAMPLES];
};

static void reset(fc8_synth *synth)
{
    audio_reset(&synth->audio);
    synth->is_odd_tick = false;
    synth->is_fresh = true;
}

fc8_synth *fc8_synth_create(void)
{
    fc8_synth *synth = calloc(1, sizeof *synth);
    if (synth)
        reset(synth);
    return synth;
}

void fc8_synth_destroy(fc8_synth *synth)
{
    free(synth);
}

void fc8_synth_load(fc8_synth *synth, const uint8_t rom[FC8_ROM_SIZE])
{
    memcpy(synth->ram.bytes + RAM_MUSIC, rom + RAM_MUSIC, FC8_ROM_SIZE - RAM_MUSIC);
}

void fc8_synth_sfx(fc8_synth *synth, int16_t effect, int16_t channel, int16_t offset,
                   int16_t length)
{
    audio_play_sfx(&synth->audio, &synth->ram, effect, channel, offset, length);
}

void fc8_synth_music(fc8_synth *synth, int16_t pattern)
{
    audio_play_music(&synth->audio, &synth->ram, pattern, 0, 0);
}

void fc8_synth_skip(fc8_synth *synth, int16_t notes)
{
    for (int block = 0; block < notes; block++)
        for (int player = FIRST_MUSIC_PLAYER; player < AUDIO_PLAYERS; player++)
            sequencer_advance(&synth->audio.sequencer, &synth->ram, player, false);
}

int fc8_synth_stat(const fc8_synth *synth, int which)
{
    bool is_position = audio_has_stat(which) && which < AUDIO_STAT_MUSIC_PLAYING;
    return is_position ? audio_stat(&synth->audio, &synth->ram, which) : -1;
}

// The pieces are a console's, since the channels take turns at the noise.
const int16_t *fc8_synth_tick(fc8_synth *synth, size_t *count)
{
    if (audio_is_idle(&synth->audio)) {
        if (!synth->is_fresh)
            reset(synth);
        *count = 0;
        return NULL;
    }
    *count = AUDIO_MAX_SAMPLES - !synth->is_odd_tick;
    audio_render(&synth->audio, &synth->ram, synth->samples, (int)*count);
    synth->is_odd_tick = !synth->is_odd_tick;
    synth->is_fresh = false;
    return synth->samples;
}

static fc8_synth *create_for(const fc8_cart *cart)
{
    fc8_synth *synth = fc8_synth_create();
    if (synth)
        fc8_synth_load(synth, cart->rom);
    return synth;
}

// Frees the synth.
static int16_t *record(fc8_synth *synth, int blocks, size_t *count)
{
    *count = (size_t)blocks * BLOCK_SAMPLES;
    int16_t *samples = calloc(*count + AUDIO_MAX_SAMPLES, sizeof *samples);
    for (size_t done = 0, size; samples && done < *count; done += size) {
        if (!fc8_synth_tick(synth, &size))
            break;
        memcpy(samples + done, synth->samples, size * sizeof *samples);
    }
    fc8_synth_destroy(synth);
    return samples;
}

int16_t *fc8_cart_effect(const fc8_cart *cart, int effect, size_t *count)
{
    fc8_synth *synth = effect >= 0 && effect < SFX_COUNT ? create_for(cart) : NULL;
    if (!synth)
        return NULL;
    const Sfx *sfx = sfx_at(&synth->ram, effect);
    int notes = sfx_is_waveform(sfx) ? SFX_NOTES : sfx_length(sfx);
    audio_play_sfx(&synth->audio, &synth->ram, effect, 0, 0, 0);
    return record(synth, notes * sfx_speed(sfx), count);
}

int16_t *fc8_cart_song(const fc8_cart *cart, int pattern, size_t *count)
{
    fc8_synth *synth = pattern >= 0 && pattern < PATTERN_COUNT ? create_for(cart) : NULL;
    if (!synth)
        return NULL;
    audio_play_music(&synth->audio, &synth->ram, pattern, 0, 0);
    return record(synth, sequencer_song_length(&synth->ram, pattern), count);
}

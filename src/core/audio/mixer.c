// Makes a tick's samples. Players take turns in PICO-8's order, as they share the noise's source.
#include "core/audio/audio.h"

#include <string.h>

enum { PAUSED = 1 }; // in RAM_AUDIO_PAUSE
enum { CLIP_KNEE = 0x6000, THIRDS_A_TICK = 50 };

static void next_block(Audio *audio, const Ram *ram, int player, Hardware hardware)
{
    Sequencer *sequencer = &audio->sequencer;
    Channel *channel = &audio->channels[player];
    bool is_echoing = false;
    if (sequencer->players[player].track.sfx == NO_SFX) {
        phrasing_rest(&sequencer->players[player].phrasing);
        channel_rest(channel, hardware, &audio->noise);
    } else {
        Sound sound = sequencer_sound(sequencer, ram, player, hardware.octave_down);
        is_echoing = channel_render(channel, &sound, hardware, &audio->noise);
    }
    sequencer_advance(sequencer, ram, player, is_echoing);
}

static bool is_idle(const Audio *audio, int player)
{
    const Player *self = &audio->sequencer.players[player];
    return self->track.sfx == NO_SFX && self->pattern == NO_PATTERN &&
           channel_is_still(&audio->channels[player]);
}

bool audio_is_idle(const Audio *audio)
{
    for (int i = 0; i < AUDIO_PLAYERS; i++)
        if (!is_idle(audio, i))
            return false;
    return !audio->pcm.count;
}

// Returns false, and leaves `samples` alone, if they would all be zero.
static bool render_player(Audio *audio, const Ram *ram, int player, int16_t *samples, int count)
{
    Channel *channel = &audio->channels[player];
    Hardware hardware = channel_hardware(ram, player % AUDIO_CHANNELS);
    int needed = hardware.half_rate ? count / 2 + 1 : count;
    if (is_idle(audio, player)) {
        if (channel->played + needed > BLOCK_SAMPLES)
            phrasing_rest(&audio->sequencer.players[player].phrasing);
        channel->played = (channel->played + needed + BLOCK_SAMPLES - 1) % BLOCK_SAMPLES + 1;
        return false;
    }
    bool is_audible = false;
    for (int done = 0; done < needed;) {
        if (channel->played == BLOCK_SAMPLES)
            next_block(audio, ram, player, hardware);
        int run = audio_clamp(needed - done, 0, BLOCK_SAMPLES - channel->played);
        if (!channel->silent_blocks) {
            if (!is_audible)
                memset(samples, 0, AUDIO_MAX_SAMPLES * sizeof *samples);
            is_audible = true;
            memcpy(samples + done, &channel->blocks[channel->newest][channel->played],
                   (size_t)run * sizeof *samples);
        }
        channel->played += run;
        done += run;
    }
    for (int i = count - 1; is_audible && hardware.half_rate && i > 0; i--)
        samples[i] = samples[i / 2];
    return is_audible;
}

static inline int16_t soft_clip(int sample)
{
    int kept = audio_clamp(sample, -CLIP_KNEE, CLIP_KNEE);
    return (int16_t)(kept + (sample - kept) / 5);
}

static bool passes_knee(const int16_t *a, const int16_t *b)
{
    int16_t lowest = 0, highest = 0;
    for (int i = 0; i < AUDIO_MAX_SAMPLES; i++) {
        int16_t half = (int16_t)((a[i] >> 1) + (b[i] >> 1));
        lowest = half < lowest ? half : lowest;
        highest = half > highest ? half : highest;
    }
    return lowest <= -CLIP_KNEE / 2 || highest >= CLIP_KNEE / 2;
}

// Adds two signals, of which NULL is silence, and returns the one that holds the sum.
static int16_t *mix_pair(int16_t *a, int16_t *b)
{
    static const int16_t silence[AUDIO_MAX_SAMPLES];
    int16_t *restrict sum = a ? a : b;
    const int16_t *restrict other = a && b ? b : silence;
    if (!sum)
        return NULL;
    if (passes_knee(sum, other)) {
        for (int i = 0; i < AUDIO_MAX_SAMPLES; i++)
            sum[i] = soft_clip(sum[i] + other[i]);
    } else if (other != silence) {
        for (int i = 0; i < AUDIO_MAX_SAMPLES; i++)
            sum[i] = (int16_t)(sum[i] + other[i]);
    }
    return sum;
}

// Players are added in pairs, then the pairs in pairs, and every sum is clipped softly.
static void mix_players(Audio *audio, const Ram *ram, int16_t *restrict samples, int count)
{
    int16_t buffers[AUDIO_PLAYERS][AUDIO_MAX_SAMPLES], *signals[AUDIO_PLAYERS];
    for (int i = 0; i < AUDIO_PLAYERS; i++) {
        bool is_audible = render_player(audio, ram, i, buffers[i], count);
        bool is_covered = i >= FIRST_MUSIC_PLAYER &&
                          audio->sequencer.players[i - FIRST_MUSIC_PLAYER].track.sfx != NO_SFX;
        signals[i] = is_audible && !is_covered ? buffers[i] : NULL;
    }
    for (int gap = 1; gap < AUDIO_PLAYERS; gap *= 2)
        for (int i = 0; i < AUDIO_PLAYERS; i += 2 * gap)
            signals[i] = mix_pair(signals[i], signals[i + gap]);
    for (int i = 0; signals[0] && i < count; i++)
        samples[i] = (int16_t)(signals[0][i] * 3 >> 2);
}

// A pause outlasts its poke, a long one by a tick more. Case: a-long-pause-lasts-a-tick-longer.
static bool spend_tick_paused(Audio *audio, const Ram *ram)
{
    bool is_long = audio->unmixed_ticks == AUDIO_LONG_PAUSE_TICKS;
    if (ram->bytes[RAM_AUDIO_PAUSE] == PAUSED)
        audio->paused_ticks = AUDIO_PAUSE_TICKS;
    if (!audio->paused_ticks) {
        audio->unmixed_ticks = 0;
        return is_long;
    }
    audio->paused_ticks--;
    audio->unmixed_ticks += !is_long && audio->unmixed_ticks >= 0;
    return true;
}

void audio_render(Audio *audio, const Ram *ram, int16_t *samples, int count)
{
    memset(samples, 0, (size_t)count * sizeof *samples);
    if (spend_tick_paused(audio, ram)) {
        position_follow_music(&audio->mixed, &audio->sequencer);
    } else {
        mix_players(audio, ram, samples, count);
        pcm_add_to(&audio->pcm, ram, samples, count);
        audio->mixed = position_mixed(&audio->sequencer);
    }
    audio->thirds += THIRDS_A_TICK;
    bool has_faded_out = sequencer_end_tick(&audio->sequencer, audio->thirds / 3);
    audio->thirds %= 3;
    if (has_faded_out)
        position_forget_pattern(&audio->mixed);
}

// What carts can ask of the sound. mixer.c makes the samples.
#include "core/audio/audio.h"

#include "core/audio/noise.h"

#include <string.h>

enum { STOP = -1, RELEASE = -2, ANY_CHANNEL = -1, EVERY_CHANNEL = -2 };

enum {
    STAT_POSITION = 16,
    STAT_MIXED_POSITION = 46,
    STAT_PCM_QUEUED = 108,
    STAT_PCM_WANTED = 109,
    STAT_PCM_WANTED_ON_WEB = 111,
    PCM_WANTED = 256,
};

void audio_reset(Audio *audio)
{
    memset(audio, 0, sizeof *audio);
    sequencer_reset(&audio->sequencer);
    for (int i = 0; i < AUDIO_PLAYERS; i++)
        audio->channels[i].silent_blocks = ECHO_BLOCKS;
    audio->noise = noise_source_at_start();
    audio->mixed = position_mixed(&audio->sequencer);
    audio->unmixed_ticks = -1;
}

void audio_stop(Audio *audio)
{
    sequencer_reset(&audio->sequencer);
    audio->pcm.count = 0;
}

static int start_sfx(Sequencer *sequencer, const Ram *ram, int sfx, int channel, int offset,
                     int length)
{
    sequencer_stop_sfx(sequencer, sfx);
    if (channel == ANY_CHANNEL)
        channel = sequencer_choose_channel(sequencer, ram);
    if (channel >= 0)
        sequencer_play_sfx(sequencer, ram, sfx, channel, offset, length);
    return channel;
}

int audio_play_sfx(Audio *audio, const Ram *ram, int sfx, int channel, int offset, int length)
{
    Sequencer *sequencer = &audio->sequencer;
    if (channel < EVERY_CHANNEL || channel >= AUDIO_CHANNELS)
        return AUDIO_NO_RESULT;
    if (sfx == STOP) {
        for (int i = 0; i < AUDIO_CHANNELS; i++)
            if (channel < 0 || channel == i)
                sequencer->players[i].track.sfx = NO_SFX;
        return -1;
    }
    if (sfx == RELEASE) {
        // Without a channel, this releases the music's loops too.
        for (int i = 0; i < AUDIO_PLAYERS; i++)
            if (channel < 0 || channel == i)
                sequencer->players[i].track.is_released = true;
        return AUDIO_NO_RESULT;
    }
    if (channel != EVERY_CHANNEL)
        return start_sfx(sequencer, ram, audio_clamp(sfx, 0, SFX_COUNT - 1), channel, offset,
                         length);
    // Here the number is not clamped. Case: stopping-an-effect-out-of-range-stops-none.
    sequencer_stop_sfx(sequencer, sfx);
    return AUDIO_NO_RESULT;
}

void audio_play_music(Audio *audio, const Ram *ram, int pattern, int fade_length,
                      int reserved_channels)
{
    if (pattern == STOP)
        sequencer_stop_music(&audio->sequencer, fade_length);
    else
        sequencer_play_music(&audio->sequencer, ram, audio_clamp(pattern, 0, PATTERN_COUNT - 1),
                             fade_length, reserved_channels);
}

bool audio_has_stat(int which)
{
    return (which >= STAT_POSITION && which < STAT_POSITION + POSITION_COUNT) ||
           (which >= STAT_MIXED_POSITION && which <= AUDIO_STAT_MUSIC_PLAYING) ||
           which == STAT_PCM_QUEUED || which == STAT_PCM_WANTED || which == STAT_PCM_WANTED_ON_WEB;
}

int audio_stat(const Audio *audio, const Ram *ram, int which)
{
    if (which >= STAT_PCM_QUEUED)
        return which == STAT_PCM_QUEUED ? audio->pcm.count : PCM_WANTED;
    if (which == AUDIO_STAT_MUSIC_PLAYING)
        return position_has_music(&audio->sequencer);
    if (which < STAT_MIXED_POSITION)
        return position_now(&audio->sequencer, ram, which - STAT_POSITION);
    // What has only just been asked for shows at once, but not what has just been replaced.
    int index = which - STAT_MIXED_POSITION, mixed = audio->mixed.values[index];
    return mixed >= 0 ? mixed : position_now(&audio->sequencer, ram, index);
}

void audio_queue_pcm(Audio *audio, const Ram *ram, uint16_t address, int length)
{
    pcm_queue(&audio->pcm, ram, address, length);
}

// One channel's signal path: voice, echo, crossfade, distortion and low-pass filter.
#ifndef FC8_CORE_AUDIO_CHANNEL_H
#define FC8_CORE_AUDIO_CHANNEL_H

#include "core/audio/track.h"

enum { ECHO_BLOCKS = 4 };

// What 0x5f40 to 0x5f43 ask of a channel.
typedef struct {
    bool half_rate, octave_down;
    bool crushes_to_zero, crushes_down;
    uint8_t reverb, dampen;
} Hardware;

typedef struct {
    Voice voice;

    // An instrument's filters reach the channel a block late, and stay until another note plays.
    bool lent_reverb;
    uint8_t lent_dampen;
    int16_t blocks[ECHO_BLOCKS][BLOCK_ROOM]; // the latest, which echoes come from
    int newest;
    int silent_blocks; // how many of the latest are known to be all zero
    int played;        // samples of the newest block
} Channel;

Hardware channel_hardware(const Ram *ram, int index);

// Makes the next block. Returns whether an echo may follow it.
bool channel_render(Channel *channel, const Sound *sound, Hardware hardware, NoiseSource *source);

// Makes the next block where nothing plays: the end of what did, then silence.
void channel_rest(Channel *channel, Hardware hardware, NoiseSource *source);

// Whether channel_rest() has nothing left to do.
static inline bool channel_is_still(const Channel *channel)
{
    return channel->silent_blocks == ECHO_BLOCKS;
}

#endif

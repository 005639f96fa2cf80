// PICO-8's four sound channels, its music sequencer and its PCM queue. See docs/sound.md.
#ifndef FC8_CORE_AUDIO_AUDIO_H
#define FC8_CORE_AUDIO_AUDIO_H

#include "base/stream.h"
#include "core/audio/channel.h"
#include "core/audio/pcm.h"
#include "core/audio/position.h"

enum { AUDIO_PAUSE_TICKS = 5, AUDIO_LONG_PAUSE_TICKS = 30 };

typedef struct Audio {
    Sequencer sequencer;
    Channel channels[AUDIO_PLAYERS];
    NoiseSource noise;
    Position mixed;    // as the last mix left them
    int paused_ticks;  // still to come
    int unmixed_ticks; // up to AUDIO_LONG_PAUSE_TICKS; -1 before the first mix
    int thirds;        // of a millisecond, left over from the last tick
    Pcm pcm;
} Audio;

// Silence at once, as at power-on.
void audio_reset(Audio *audio);

// Stops everything without a click, as PICO-8 does in the tick before a cart starts over.
void audio_stop(Audio *audio);

// Call once at the end of every tick, for at most AUDIO_MAX_SAMPLES.
enum { AUDIO_MAX_SAMPLES = 368 };
void audio_render(Audio *audio, const Ram *ram, int16_t *samples, int count);

// Whether nothing plays, and no echo is left.
bool audio_is_idle(const Audio *audio);

void audio_stream(Audio *audio, Stream *stream);

// sfx(). Returns the channel, -1, or AUDIO_NO_RESULT.
enum { AUDIO_NO_RESULT = -2 };
int audio_play_sfx(Audio *audio, const Ram *ram, int sfx, int channel, int offset, int length);

// music().
void audio_play_music(Audio *audio, const Ram *ram, int pattern, int fade_length,
                      int reserved_channels);

// Whether stat(which) is about sound, and so for audio_stat().
bool audio_has_stat(int which);

// A whole number, but for stat(AUDIO_STAT_MUSIC_PLAYING), which carts get as a boolean.
enum { AUDIO_STAT_MUSIC_PLAYING = 57 };
int audio_stat(const Audio *audio, const Ram *ram, int which);

// serial(0x808, address, length).
void audio_queue_pcm(Audio *audio, const Ram *ram, uint16_t address, int length);

// Plays the text that follows a printed \a, and returns how many of its bytes that took.
size_t audio_play_text(Audio *audio, Ram *ram, const uint8_t *text, size_t size);

#endif

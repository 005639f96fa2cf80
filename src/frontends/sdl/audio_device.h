// One opening of an SDL audio device. A device that is stuck can hold up both opening and closing
// for good, so a thread of the device's own does them, and none of these calls waits for it.
#ifndef FC8_FRONTENDS_SDL_AUDIO_DEVICE_H
#define FC8_FRONTENDS_SDL_AUDIO_DEVICE_H

#include <SDL.h>
#include <stdbool.h>

typedef struct AudioDevice AudioDevice;

// Called on SDL's thread, for mono samples. `new_rate` is the device's the first time, and then 0.
typedef void SoundSource(void *user, int new_rate, int16_t *samples, size_t count);

// SDL's audio subsystem must be on. Returns NULL if there can be no thread.
AudioDevice *audio_device_open(Uint16 period, SoundSource *source, void *user);

bool audio_device_is_opening(AudioDevice *device);
// 0 until it is open, and for good if that failed.
SDL_AudioDeviceID audio_device_id(AudioDevice *device);

// Starts closing it. The source is not called again.
void audio_device_release(AudioDevice *device);
// Frees a released device if it has closed, and returns whether it had.
bool audio_device_reap(AudioDevice *device);

#endif

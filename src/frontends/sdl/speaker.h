// Sound output. With no device, a lost one or one that is stuck, these calls neither fail nor wait,
// and speaker_push() keeps trying to open one.
#ifndef FC8_FRONTENDS_SDL_SPEAKER_H
#define FC8_FRONTENDS_SDL_SPEAKER_H

#include <SDL.h>
#include <stdbool.h>

enum { SPEAKER_FULL_VOLUME = 256 };

typedef struct Speaker Speaker;

// Returns NULL only if there is no memory. The first push opens a device.
Speaker *speaker_open(int mix_buffer_size);

// Waits a second at most. False if a device is stuck, so that SDL_Quit() and exit() would hang.
bool speaker_close(Speaker *speaker);

// Lets go of the device until the next push. Call it each idle tick, since closing takes a few.
void speaker_sleep(Speaker *speaker);

// Call with fc8_sound() after each tick. The ticks may keep any clock within 2% of 60 Hz.
void speaker_push(Speaker *speaker, const int16_t *samples, size_t count);

// Pausing fades out and drops what is queued. Pause whenever ticks stop or run at another speed.
void speaker_set_paused(Speaker *speaker, bool paused);

// From 0, which mutes, to SPEAKER_FULL_VOLUME.
void speaker_set_volume(Speaker *speaker, int volume);

// Call with every event.
void speaker_handle_event(Speaker *speaker, const SDL_Event *event);

#endif

// One opening of an SDL audio device. A card that is stuck can hold up both opening and closing for
// good, so a thread of the card's own does them, and none of these calls waits for it.
#ifndef FC8_FRONTENDS_SDL_SOUND_CARD_H
#define FC8_FRONTENDS_SDL_SOUND_CARD_H

#include <SDL.h>
#include <stdbool.h>

typedef struct SoundCard SoundCard;

// Called on SDL's thread, for mono samples. `new_rate` is the card's the first time, and then 0.
typedef void SoundSource(void *user, int new_rate, int16_t *samples, size_t count);

// SDL's audio subsystem must be on. Returns NULL if there can be no thread.
SoundCard *sound_card_open(Uint16 period, SoundSource *source, void *user);

bool sound_card_is_opening(SoundCard *card);
// 0 until it is open, and for good if that failed.
SDL_AudioDeviceID sound_card_device(SoundCard *card);

// Starts closing it. The source is not called again.
void sound_card_release(SoundCard *card);
// Frees a released card if it has closed, and returns whether it had.
bool sound_card_reap(SoundCard *card);

#endif

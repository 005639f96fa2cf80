#include "frontends/sdl/sound_card.h"

#include <stdlib.h>
#include <string.h>

enum { PREFERRED_RATE = 44100 };
enum { OPENING, OPEN, CLOSED };

struct SoundCard {
    Uint16 period; // in samples
    SDL_Thread *thread;
    SDL_sem *released;
    SDL_atomic_t phase, device;
    int new_rate;

    SDL_mutex *lock; // guards these two
    SoundSource *source;
    void *user;
};

static void fill_buffer(void *context, Uint8 *buffer, int size)
{
    SoundCard *card = context;
    SDL_LockMutex(card->lock);
    if (card->source)
        card->source(card->user, card->new_rate, (int16_t *)(void *)buffer,
                     (size_t)size / sizeof(int16_t));
    else
        memset(buffer, 0, (size_t)size);
    card->new_rate = 0;
    SDL_UnlockMutex(card->lock);
}

static int keep_open(void *context)
{
    SoundCard *card = context;
    SDL_AudioSpec wanted = {.freq = PREFERRED_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = card->period,
                            .callback = fill_buffer,
                            .userdata = card};
    SDL_AudioSpec given;
    int changes = SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_SAMPLES_CHANGE;
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &wanted, &given, changes);
    if (device) {
        card->new_rate = given.freq;
        SDL_PauseAudioDevice(device, false);
        SDL_AtomicSet(&card->device, (int)device);
        SDL_AtomicSet(&card->phase, OPEN);
        SDL_SemWait(card->released);
        SDL_CloseAudioDevice(device);
    }
    SDL_AtomicSet(&card->phase, CLOSED);
    return 0;
}

static void free_card(SoundCard *card)
{
    SDL_DestroySemaphore(card->released);
    SDL_DestroyMutex(card->lock);
    free(card);
}

SoundCard *sound_card_open(Uint16 period, SoundSource *source, void *user)
{
    SoundCard *card = malloc(sizeof *card);
    if (!card)
        return NULL;
    *card = (SoundCard){.period = period,
                        .released = SDL_CreateSemaphore(0),
                        .lock = SDL_CreateMutex(),
                        .source = source,
                        .user = user};
    if (card->released && card->lock)
        card->thread = SDL_CreateThread(keep_open, "sound card", card);
    if (card->thread)
        return card;
    free_card(card);
    return NULL;
}

bool sound_card_is_opening(SoundCard *card)
{
    return SDL_AtomicGet(&card->phase) == OPENING;
}

SDL_AudioDeviceID sound_card_device(SoundCard *card)
{
    return (SDL_AudioDeviceID)SDL_AtomicGet(&card->device);
}

void sound_card_release(SoundCard *card)
{
    SDL_LockMutex(card->lock);
    card->source = NULL;
    SDL_UnlockMutex(card->lock);
    SDL_SemPost(card->released);
}

bool sound_card_reap(SoundCard *card)
{
    if (SDL_AtomicGet(&card->phase) != CLOSED)
        return false;
    SDL_WaitThread(card->thread, NULL);
    free_card(card);
    return true;
}

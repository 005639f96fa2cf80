#include "frontends/sdl/audio_device.h"

#include <stdlib.h>
#include <string.h>

enum { PREFERRED_RATE = 44100 };
enum { OPENING, OPEN, CLOSED };

struct AudioDevice {
    Uint16 period; // in samples
    SDL_Thread *thread;
    SDL_sem *released;
    SDL_atomic_t phase, id;
    int new_rate;

    SDL_mutex *lock; // guards these two
    SoundSource *source;
    void *user;
};

static void fill_buffer(void *context, Uint8 *buffer, int size)
{
    AudioDevice *device = context;
    SDL_LockMutex(device->lock);
    if (device->source)
        device->source(device->user, device->new_rate, (int16_t *)(void *)buffer,
                       (size_t)size / sizeof(int16_t));
    else
        memset(buffer, 0, (size_t)size);
    device->new_rate = 0;
    SDL_UnlockMutex(device->lock);
}

static int keep_open(void *context)
{
    AudioDevice *device = context;
    SDL_AudioSpec wanted = {.freq = PREFERRED_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = device->period,
                            .callback = fill_buffer,
                            .userdata = device};
    SDL_AudioSpec given;
    int changes = SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_SAMPLES_CHANGE;
    SDL_AudioDeviceID id = SDL_OpenAudioDevice(NULL, false, &wanted, &given, changes);
    if (id) {
        device->new_rate = given.freq;
        SDL_PauseAudioDevice(id, false);
        SDL_AtomicSet(&device->id, (int)id);
        SDL_AtomicSet(&device->phase, OPEN);
        SDL_SemWait(device->released);
        SDL_CloseAudioDevice(id);
    }
    SDL_AtomicSet(&device->phase, CLOSED);
    return 0;
}

static void free_device(AudioDevice *device)
{
    SDL_DestroySemaphore(device->released);
    SDL_DestroyMutex(device->lock);
    free(device);
}

AudioDevice *audio_device_open(Uint16 period, SoundSource *source, void *user)
{
    AudioDevice *device = malloc(sizeof *device);
    if (!device)
        return NULL;
    *device = (AudioDevice){.period = period,
                            .released = SDL_CreateSemaphore(0),
                            .lock = SDL_CreateMutex(),
                            .source = source,
                            .user = user};
    if (device->released && device->lock)
        device->thread = SDL_CreateThread(keep_open, "audio device", device);
    if (device->thread)
        return device;
    free_device(device);
    return NULL;
}

bool audio_device_is_opening(AudioDevice *device)
{
    return SDL_AtomicGet(&device->phase) == OPENING;
}

SDL_AudioDeviceID audio_device_id(AudioDevice *device)
{
    return (SDL_AudioDeviceID)SDL_AtomicGet(&device->id);
}

void audio_device_release(AudioDevice *device)
{
    SDL_LockMutex(device->lock);
    device->source = NULL;
    SDL_UnlockMutex(device->lock);
    SDL_SemPost(device->released);
}

bool audio_device_reap(AudioDevice *device)
{
    if (SDL_AtomicGet(&device->phase) != CLOSED)
        return false;
    SDL_WaitThread(device->thread, NULL);
    free_device(device);
    return true;
}

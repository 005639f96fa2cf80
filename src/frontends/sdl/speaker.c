#include "frontends/sdl/speaker.h"

#include "frontends/sdl/audio_device.h"
#include "frontends/sdl/audio_watchdog.h"
#include "player/pacing/audio_pacer.h"

#include <stdlib.h>

enum { SHORTEST_PERIOD = 256, LONGEST_PERIOD = 4096, CLOSING_PATIENCE_MS = 1000 };

// Each device that is stuck holds two threads. After a few, only a change of devices is worth a
// try.
enum { STUCK_DEVICES_BEFORE_GIVING_UP = 4, MOST_CLOSING_DEVICES = 12 };

struct Speaker {
    Uint16 period; // in samples
    bool has_subsystem, is_awake, is_paused;
    AudioDevice *device; // or NULL
    AudioDevice *closing[MOST_CLOSING_DEVICES];
    int closing_count;
    Watchdog watchdog;
    int known_devices;
    bool has_device_news;

    SDL_mutex *lock; // guards these two from the device's thread
    Pacer pacer;
    bool was_pulled;
};

static void give_samples(void *user, int new_rate, int16_t *samples, size_t count)
{
    Speaker *speaker = user;
    SDL_LockMutex(speaker->lock);
    if (new_rate)
        pacer_set_rate(&speaker->pacer, new_rate);
    speaker->was_pulled = true;
    pacer_pull(&speaker->pacer, samples, count);
    SDL_UnlockMutex(speaker->lock);
}

static void reap_devices(Speaker *speaker)
{
    for (int i = speaker->closing_count - 1; i >= 0; i--) {
        if (audio_device_reap(speaker->closing[i]))
            speaker->closing[i] = speaker->closing[--speaker->closing_count];
    }
}

static void release_device(Speaker *speaker)
{
    if (speaker->device) {
        audio_device_release(speaker->device);
        speaker->closing[speaker->closing_count++] = speaker->device;
        speaker->device = NULL;
    }
    reap_devices(speaker);
}

// Meanwhile SDL can neither open another device nor count them.
static bool is_opening(const Speaker *speaker)
{
    for (int i = 0; i < speaker->closing_count; i++) {
        if (audio_device_is_opening(speaker->closing[i]))
            return true;
    }
    return speaker->device && audio_device_is_opening(speaker->device);
}

static void open_device(Speaker *speaker, int most_closing)
{
    release_device(speaker);
    // A start that failed must not be undone: SDL would drop a reference to its event system.
    speaker->has_subsystem = speaker->has_subsystem || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!speaker->has_subsystem || speaker->closing_count >= most_closing)
        return;
    speaker->known_devices = SDL_GetNumAudioDevices(false);
    speaker->device = audio_device_open(speaker->period, give_samples, speaker);
}

// PICO-8's usual 1024 must add no delay, and its cure for choppy sound, doubling that, must work.
static Uint16 period_for(int mix_buffer_size)
{
    Uint16 period = SHORTEST_PERIOD;
    while (period < mix_buffer_size / 4 && period < LONGEST_PERIOD)
        period *= 2;
    return period;
}

Speaker *speaker_open(int mix_buffer_size)
{
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker || !(speaker->lock = SDL_CreateMutex())) {
        free(speaker);
        return NULL;
    }
    speaker->period = period_for(mix_buffer_size);
    pacer_init(&speaker->pacer);
    return speaker;
}

void speaker_sleep(Speaker *speaker)
{
    speaker->is_awake = false;
    release_device(speaker);
    // Ending the subsystem would wait for each device.
    if (speaker->has_subsystem && speaker->closing_count == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        speaker->has_subsystem = false;
    }
}

bool speaker_close(Speaker *speaker)
{
    if (!speaker)
        return true;
    Uint32 deadline = SDL_GetTicks() + CLOSING_PATIENCE_MS;
    for (speaker_sleep(speaker); speaker->has_subsystem; speaker_sleep(speaker)) {
        if (SDL_TICKS_PASSED(SDL_GetTicks(), deadline))
            break;
        SDL_Delay(1);
    }
    bool is_closed = !speaker->has_subsystem;
    SDL_DestroyMutex(speaker->lock);
    free(speaker);
    return is_closed;
}

static void tend_device(Speaker *speaker, bool was_pulled)
{
    // SDL also announces the devices that were there from the start. A new one may be the default.
    if (speaker->has_device_news && speaker->has_subsystem) {
        int devices = SDL_GetNumAudioDevices(false);
        speaker->watchdog.devices_changed |= devices > speaker->known_devices;
        speaker->known_devices = devices;
    }
    speaker->has_device_news = false;
    bool has_new_devices = speaker->watchdog.devices_changed;
    if (watchdog_wants_reopen(&speaker->watchdog, was_pulled) || !speaker->is_awake)
        open_device(speaker,
                    has_new_devices ? MOST_CLOSING_DEVICES : STUCK_DEVICES_BEFORE_GIVING_UP);
    speaker->is_awake = true;
}

void speaker_push(Speaker *speaker, const int16_t *samples, size_t count)
{
    if (speaker->is_paused)
        return;
    SDL_LockMutex(speaker->lock);
    pacer_push(&speaker->pacer, samples, count);
    bool was_pulled = speaker->was_pulled;
    speaker->was_pulled = false;
    SDL_UnlockMutex(speaker->lock);

    if (!is_opening(speaker))
        tend_device(speaker, was_pulled);
}

void speaker_set_paused(Speaker *speaker, bool paused)
{
    speaker->is_paused = paused;
    if (!paused)
        return;
    SDL_LockMutex(speaker->lock);
    pacer_flush(&speaker->pacer);
    SDL_UnlockMutex(speaker->lock);
}

void speaker_set_volume(Speaker *speaker, int volume)
{
    SDL_LockMutex(speaker->lock);
    pacer_set_volume(&speaker->pacer, volume * PACER_FULL_VOLUME / SPEAKER_FULL_VOLUME);
    SDL_UnlockMutex(speaker->lock);
}

void speaker_handle_event(Speaker *speaker, const SDL_Event *event)
{
    bool is_added = event->type == SDL_AUDIODEVICEADDED;
    if ((!is_added && event->type != SDL_AUDIODEVICEREMOVED) || event->adevice.iscapture)
        return;
    speaker->has_device_news = true;
    if (!is_added && speaker->device && event->adevice.which == audio_device_id(speaker->device))
        speaker->watchdog.devices_changed = true;
}

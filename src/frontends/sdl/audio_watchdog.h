// Says when to open the audio device anew. One that is missing, unplugged or stuck after the
// machine has slept looks the same from here: ticks pass, and it asks for no samples.
#ifndef FC8_FRONTENDS_SDL_AUDIO_WATCHDOG_H
#define FC8_FRONTENDS_SDL_AUDIO_WATCHDOG_H

#include <stdbool.h>

typedef struct {
    int idle_ticks;
    int pulls;    // ticks in which the device took samples, since it was opened
    int failures; // in a row
    bool devices_changed;
} Watchdog;

// Call once a tick, with whether the device asked for samples since the last call.
bool watchdog_wants_reopen(Watchdog *watchdog, bool device_pulled);

#endif

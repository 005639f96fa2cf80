#include "frontends/sdl/audio_watchdog.h"

#include "fc8/fc8.h"

// Opening can hold up a frame, and a wireless device can be slow to start, so the wait doubles.
enum { FIRST_WAIT = FC8_TICK_RATE / 2, MOST_DOUBLINGS = 4 };

// A stuck device still takes samples until its buffer is full.
enum { PULLS_OF_A_WORKING_DEVICE = 2 * FC8_TICK_RATE };

bool watchdog_wants_reopen(Watchdog *watchdog, bool device_pulled)
{
    if (watchdog->devices_changed) {
        *watchdog = (Watchdog){0};
        return true;
    }
    if (device_pulled) {
        watchdog->idle_ticks = 0;
        if (++watchdog->pulls >= PULLS_OF_A_WORKING_DEVICE)
            *watchdog = (Watchdog){0};
    }
    if (++watchdog->idle_ticks < FIRST_WAIT << watchdog->failures)
        return false;
    watchdog->idle_ticks = watchdog->pulls = 0;
    if (watchdog->failures < MOST_DOUBLINGS)
        watchdog->failures++;
    return true;
}

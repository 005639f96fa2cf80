#include "player/pacing/stepper.h"

#include "platform/clock.h"

// While nothing moves, fc8 wakes for several ticks at a time.
enum { TICKS_BEFORE_DOZING = FC8_TICK_RATE, DOZE_TICKS = 3 };

void stepper_init(Stepper *stepper, Shell *shell, const StepDevices *devices)
{
    *stepper = (Stepper){.shell = shell, .devices = *devices, .metronome = {clock_now()}};
}

static bool show(Stepper *stepper)
{
    const StepDevices *devices = &stepper->devices;
    if (!devices->draw(devices->user))
        return false;
    int64_t began = clock_now();
    int refresh_rate = devices->present(devices->user);
    metronome_note_present(&stepper->metronome, began, clock_now(), refresh_rate);
    return true;
}

int64_t stepper_step(Stepper *stepper)
{
    const StepDevices *devices = &stepper->devices;
    bool has_moved = devices->take_events(devices->user);
    int ticks = metronome_take_ticks(&stepper->metronome, clock_now());
    for (int tick = 0; tick < ticks && !shell_status(stepper->shell).has_quit; tick++) {
        shell_tick(stepper->shell);
        devices->follow_tick(devices->user);
    }
    has_moved |= show(stepper);
    if (has_moved || shell_status(stepper->shell).is_moving)
        stepper->still_ticks = 0;
    else if (stepper->still_ticks < TICKS_BEFORE_DOZING)
        stepper->still_ticks += ticks;
    bool is_dozing = stepper->still_ticks >= TICKS_BEFORE_DOZING;
    return stepper->metronome.next_tick + (is_dozing ? (DOZE_TICKS - 1) * METRONOME_PERIOD : 0);
}

// A front end's loop, turned inside out so that nothing in it waits:
//
//     for (int64_t due = 0; !shell_status(shell).has_quit; due = stepper_step(&stepper))
//         sleep_until(due);
#ifndef FC8_PLAYER_PACING_STEPPER_H
#define FC8_PLAYER_PACING_STEPPER_H

#include "player/pacing/metronome.h"
#include "player/shell.h"

typedef struct {
    void *user;
    bool (*take_events)(void *user); // returns whether there were any
    void (*follow_tick)(void *user); // takes the sound, and whatever else the shell asks for
    bool (*draw)(void *user);        // returns whether there is something new to present
    int (*present)(void *user);      // returns the display's rate in Hz, or 0
} StepDevices;

typedef struct {
    Shell *shell;
    StepDevices devices;
    Metronome metronome;
    int still_ticks;
} Stepper;

void stepper_init(Stepper *stepper, Shell *shell, const StepDevices *devices);

// Runs the ticks that are due, and shows their picture. Returns the time of clock_now() at which
// to call it again; calling it sooner does no harm.
int64_t stepper_step(Stepper *stepper);

#endif

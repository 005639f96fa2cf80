// Lets one step of a console, a tick or a menu choice, stop at a search for a cart and go on later.
//
// A console cannot wait inside a call to its host. So the step runs to its end unseen, the console
// goes back to a snapshot, and later it takes the step again. Up to that search it is then given
// the answers of the first time, and nothing is printed or written twice.
//
// A snapshot for each step would be expensive, so one serves many: going back replays those
// between.
#ifndef FC8_SESSION_MISSING_CHECKPOINT_H
#define FC8_SESSION_MISSING_CHECKPOINT_H

#include "session/driver.h"
#include "session/host_tape.h"

enum { CHECKPOINT_STEPS = 30 };

// Starts as all zeroes.
typedef struct {
    HostTape tape; // of the present step
    Buffer snapshot;
    Step steps[CHECKPOINT_STEPS]; // between the snapshot and the present step
    int step_count;
    Buffer answers; // to those
    bool can_go_on; // they explain all that has happened to the console
} Checkpoint;

// Around the step, the first time or again. A step that was not begun is ended too.
void checkpoint_begin(Checkpoint *checkpoint, const fc8_console *console);
void checkpoint_repeat(Checkpoint *checkpoint);
void checkpoint_end(Checkpoint *checkpoint, const Step *step);

// Something other than a step changes the console, so the next step needs a new snapshot.
void checkpoint_note_change(Checkpoint *checkpoint);

// From the host's find_cart, or from the warning that follows it. False if there is no way back.
bool checkpoint_stop(Checkpoint *checkpoint);
void checkpoint_go_back(Checkpoint *checkpoint, fc8_console *console);

void checkpoint_free(Checkpoint *checkpoint);

#endif

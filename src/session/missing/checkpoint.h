// Lets one step of a console, a tick or a menu choice, stop at a search for a cart and go on later.
//
// A console cannot wait inside a call to its host. So the step runs to its end unseen, the console
// goes back to a snapshot, and later it takes the step again. Up to that search it is then given
// the answers of the first time, and nothing is printed or written twice.
#ifndef FC8_SESSION_MISSING_CHECKPOINT_H
#define FC8_SESSION_MISSING_CHECKPOINT_H

#include "session/host_tape.h"

// Starts as all zeroes.
typedef struct {
    HostTape tape;
    Buffer snapshot;
} Checkpoint;

// Around the step, the first time or again.
void checkpoint_begin(Checkpoint *checkpoint, const fc8_console *console);
void checkpoint_repeat(Checkpoint *checkpoint);
void checkpoint_end(Checkpoint *checkpoint);

// From the host's find_cart, or from the warning that follows it. False if there is no way back.
bool checkpoint_stop(Checkpoint *checkpoint);
void checkpoint_go_back(Checkpoint *checkpoint, fc8_console *console);

void checkpoint_free(Checkpoint *checkpoint);

#endif

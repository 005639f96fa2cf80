// Stands between a console and its host, so that a step can be taken again: the console gets the
// answers of the first time, and nothing is printed or written twice.
#ifndef FC8_SESSION_HOST_TAPE_H
#define FC8_SESSION_HOST_TAPE_H

#include "base/buffer.h"
#include "fc8/fc8.h"

typedef enum {
    TAPE_IDLE,
    TAPE_NOTING,
    TAPE_STOPPED,   // the console can still find and read carts, and reaches nothing else
    TAPE_REPEATING, // until a question has no answer yet, and from then on it is NOTING
    TAPE_REPLAYING, // the host hears nothing at all
} TapeMode;

// Starts as all zeroes.
typedef struct {
    fc8_host host;
    TapeMode mode;
    Buffer answers;
    size_t last_search, repeated; // places in the answers
} HostTape;

// The table for the console. `host` must have every callback.
fc8_host host_tape_wrap(HostTape *tape, const fc8_host *host);

// For other callbacks: whether a question goes to the host. Call it once for each, and then pass
// the parts of the answer, which are noted or repeated.
bool host_tape_asks(HostTape *tape);
void host_tape_pass(HostTape *tape, void *bytes, size_t size);

#endif

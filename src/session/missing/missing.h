// A cart that asks for a part that is not here: see docs/bbs.md. A run with no player fetches it
// inside the console's call. Any other holds that step of the console back.
#ifndef FC8_SESSION_MISSING_MISSING_H
#define FC8_SESSION_MISSING_MISSING_H

#include "bbs/downloads.h"
#include "session/driver.h"
#include "session/missing/checkpoint.h"
#include "session/session.h"
#include "storage/memory_files.h"

typedef struct {
    fc8_cart_key from;
    Path name;
    fc8_message need;
} Miss;

// Starts as all zeroes.
typedef struct {
    bool first_cart_loads;
    Checkpoint checkpoint;
    Step held;
    Buffer pasted;   // the held input's
    bool has_held;   // that step is yet to be taken
    bool is_waiting; // and cannot be yet

    Miss miss;              // the last
    bool may_wait;          // for that
    size_t recorded_before; // events
    MissingPart part;
    bool has_fallback;   // if this load() fails, the cart turns to another
    Buffer alternatives; // the files that it would try in vain, each with a zero
    MemoryFiles skipped;
    unsigned polls;

    Bbs *own_bbs;
    BbsDownload *download;
    int fetch_count;
} Missing;

// steps.c

void missing_note_first_cart(Session *session);

// Both return what fc8_tick() or fc8_menu_choose() does, unless the step is held back.
unsigned missing_take_step(Session *session, const Step *step);
unsigned missing_take_held_step(Session *session);

// The console has left that time, so the held step is dropped.
void missing_forget(Session *session);
void missing_close(Session *session);

// search.c: the host's callbacks.
bool missing_find_cart(Session *session, const fc8_cart_key *from, const char *name,
                       fc8_cart_key *found, fc8_message *why);
bool missing_holds_warning(Session *session, const char *text);
bool missing_is_here(Session *session);

// wait.c
Path missing_id(const Miss *miss);     // or "" for a cart that is not on the BBS
Bbs *missing_client(Session *session); // or NULL
void missing_begin_wait(Session *session);
void missing_poll(Session *session);
bool missing_fetch_now(Session *session); // skips the part if that fails

#endif

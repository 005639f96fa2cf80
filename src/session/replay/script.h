// An input file or a replay: what comes from outside the console, and at which tick.
// See docs/replays.md.
#ifndef FC8_SESSION_REPLAY_SCRIPT_H
#define FC8_SESSION_REPLAY_SCRIPT_H

#include "base/buffer.h"
#include "fc8/fc8.h"

enum { SCRIPT_LIMIT = 64 << 20 }; // of the file, and of its events in memory

typedef enum {
    // In force from their tick.
    SCRIPT_PAD,
    SCRIPT_MOUSE,
    SCRIPT_HOLD,
    SCRIPT_SEED,
    SCRIPT_CLOCK,
    SCRIPT_FILE,
    // At their tick alone.
    SCRIPT_KEY,
    SCRIPT_WHEEL,
    SCRIPT_MOTION,
    SCRIPT_PASTE,
    SCRIPT_DROP,
    SCRIPT_ANSWER,
    SCRIPT_MISSING,
    SCRIPT_MENU,
    SCRIPT_RESET,
    SCRIPT_BACK,
    SCRIPT_REREAD,
    // Of the whole run.
    SCRIPT_CART,
    SCRIPT_PARAMETER,
    SCRIPT_TIMING,
    SCRIPT_BBS_ID,
    SCRIPT_STATE,
    SCRIPT_END,
    SCRIPT_KINDS
} ScriptEventKind;

typedef struct {
    uint64_t tick;
    ScriptEventKind kind;
    int line; // in the file that it came from
    int64_t numbers[3];
    char *text;
    Buffer data;
} ScriptEvent;

typedef struct {
    ScriptEvent *events; // in order of tick
    size_t count, room;
    size_t weight;  // bytes held
    bool is_replay; // it began with a replay's first line
} Script;

// Adds a copy. False if there is no memory, or past SCRIPT_LIMIT.
bool script_add(Script *script, const ScriptEvent *event);

// Drops the events from `tick` on, or all but the first `count`.
void script_truncate(Script *script, uint64_t tick);
void script_keep(Script *script, size_t count);
void script_free(Script *script);

// The first event of a kind, or NULL.
const ScriptEvent *script_find(const Script *script, ScriptEventKind kind);

typedef struct {
    int64_t seconds; // Unix time
    int utc_offset;  // seconds that local time is ahead
} WallTime;

// What the events so far have put in force.
typedef struct {
    fc8_input input;
    bool has_seed, has_clock;
    int32_t seed;
    WallTime clock;
    uint64_t clock_tick;
} Conditions;

void conditions_apply(Conditions *conditions, const ScriptEvent *event);

// Clears the input that counts for one tick.
void conditions_next_tick(Conditions *conditions);

// The clock, which advances with the ticks.
WallTime conditions_time(const Conditions *conditions, uint64_t tick);

#endif

// The recent past, as the newest snapshot whole and a chain of differences that lead back from it.
// All that it decides follows from sizes, and nothing from the clock.
#ifndef FC8_SESSION_REWIND_REWIND_H
#define FC8_SESSION_REWIND_REWIND_H

#include "fc8/fc8.h"
#include "session/rewind/difference.h"

enum {
    REWIND_INTERVAL = 6, // snapshots are a multiple of this many ticks apart
    REWIND_KEPT_TICKS = 60 * FC8_TICK_RATE,
    REWIND_STEPS = 1200,
    REWIND_BUDGET = 32 << 20,
};

// From one snapshot to the one before it.
typedef struct {
    Difference difference;
    uint32_t snapshot_size;
    int ticks;
} RewindStep;

// Starts as all zeroes.
typedef struct {
    uint8_t *newest;
    size_t size; // of the newest snapshot; 0 for none
    size_t room; // what lies past `size` is left from larger snapshots, and steps rely on it
    RewindStep steps[REWIND_STEPS]; // the oldest first
    int count;
    int step_ticks; // these two are of all the steps
    size_t step_bytes;
    int ticks_since; // the newest snapshot
    size_t debt;     // the cost of recent work, which each tick pays off a part of
} Rewind;

// After each tick. Returns whether a snapshot is due, which takes longer if they are expensive.
// Meanwhile it makes room for one: it drops steps from before REWIND_KEPT_TICKS, and merges later
// ones.
bool rewind_tick(Rewind *rewind);

// With no memory, or a snapshot of half the budget, all of the past is dropped.
void rewind_push(Rewind *rewind, const void *snapshot, size_t size);

// Makes `newest` the latest snapshot from before now. Returns the ticks since, or 0 for none.
int rewind_go_back(Rewind *rewind);

size_t rewind_bytes_held(const Rewind *rewind);

// Forgets the past, and frees its memory.
void rewind_clear(Rewind *rewind);

#endif

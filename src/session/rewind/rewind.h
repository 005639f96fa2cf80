// The recent past, as the newest snapshot whole and a chain of differences that lead back from it.
#ifndef FC8_SESSION_REWIND_REWIND_H
#define FC8_SESSION_REWIND_REWIND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REWIND_INTERVAL = 6, REWIND_STEPS = 1200, REWIND_BUDGET = 32 << 20 };

typedef struct RewindStep RewindStep;

typedef struct {
    uint8_t *newest;
    size_t size;   // of the newest snapshot; 0 for none
    size_t room;   // what lies past `size` is left from larger snapshots, and steps rely on it
    uint8_t *work; // for building a step
    RewindStep *steps[REWIND_STEPS];
    size_t first, count;
    size_t step_bytes;
} Rewind;

// The oldest steps give way to keep within the budget. With no memory, or a snapshot of half the
// budget, all of the past does.
void rewind_push(Rewind *rewind, const void *snapshot, size_t size);

// Makes the snapshot before the newest the newest. False if there is none.
bool rewind_pop(Rewind *rewind);

// Forgets the past, and frees its memory.
void rewind_clear(Rewind *rewind);

#endif

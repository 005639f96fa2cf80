// What turns one snapshot into another: the words that differ.
#ifndef FC8_SESSION_REWIND_DIFFERENCE_H
#define FC8_SESSION_REWIND_DIFFERENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A copy of a snapshot has room for whole blocks, and for no more than the limit.
enum { DIFFERENCE_BLOCK = 256, DIFFERENCE_LIMIT = DIFFERENCE_BLOCK << 16 };

// It is kept in chunks of one size, so that what one difference frees always suits the next.
typedef struct {
    struct DifferenceChunk *first;
    size_t bytes_held;
} Difference;

// Brings the copy up to date, and gives the difference that would undo that. If there is no
// memory this returns false, and the copy is of no use.
bool difference_update(uint8_t *copy, const uint8_t *snapshot, size_t size, Difference *undo);

void difference_apply(const Difference *difference, uint8_t *copy);

// Makes `second` do as `first` and then `second` did, and frees `first`. If there is no memory
// this returns false, and frees both.
bool difference_merge(Difference *first, Difference *second);

void difference_free(Difference *difference);

#endif

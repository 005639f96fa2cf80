// The steps that a console has taken, with all that it needs to take them again.
#ifndef FC8_DEBUG_HISTORY_H
#define FC8_DEBUG_HISTORY_H

#include "debug/keyframe.h"
#include "fc8/inspect.h"
#include "session/driver.h"

// Steps are numbered in order. Point 0 is the moment before a step.
typedef struct {
    uint64_t step, point;
} Position;

static inline bool position_is_before(Position a, Position b)
{
    return a.step < b.step || (a.step == b.step && a.point < b.point);
}

static inline bool position_equals(Position a, Position b)
{
    return a.step == b.step && a.point == b.point;
}

// What the user set, at a point.
typedef struct ValueChange {
    struct ValueChange *next;
    uint64_t point;
    fc8_change_request request;
    char texts[];
} ValueChange;

typedef struct {
    Step step;
    Buffer pasted;  // the input's
    Buffer answers; // the host's
    ValueChange *changes;
    uint64_t points;    // that it has had so far
    Keyframe *keyframe; // of the console before it, or NULL
    bool is_cut;        // that does not follow from the step before
} Record;

// The first step has a keyframe. Those before `end` are finished.
typedef struct {
    Record *ring;
    uint64_t first, end;
    bool has_open; // step `end` has begun
    size_t bytes_held;
} History;

// False if there is no memory.
bool history_open(History *history);
void history_close(History *history);

Record *history_at(const History *history, uint64_t step);

// The last step that has one, up to this step.
uint64_t history_keyframe_before(const History *history, uint64_t step);

// `snapshot` is of the console as it is now. False if there is no memory.
bool history_begin_step(History *history, const Step *step, const Buffer *snapshot, bool is_cut);

// The oldest steps may give way.
void history_end_step(History *history);

// Makes that the last point of the open step, after `answered` bytes of its answers.
void history_cut_at(History *history, Position position, size_t answered);

// At the open step's last point. NULL if there is no memory.
ValueChange *history_make_change(const fc8_change_request *request);
void history_add_change(History *history, ValueChange *change);

// Step numbers go on from where they were.
void history_clear(History *history);

#endif

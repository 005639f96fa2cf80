// Takes a console through its history. To reach a point is to restore a snapshot from before its
// step, and to run up to it again.
#ifndef FC8_DEBUG_TIMELINE_H
#define FC8_DEBUG_TIMELINE_H

#include "debug/history.h"
#include "debug/links.h"

#define NO_STEP UINT64_MAX

typedef struct {
    fc8_console *console;
    Links links;
    History history;

    Buffer present; // the console before step `history.end`
    bool is_cut;    // that does not follow from the last step
    uint64_t present_tick;
    uint32_t present_code;
    fc8_cart_key present_cart;

    uint64_t next_step; // the console stands before it; or NO_STEP
    Buffer recent;      // the console before `recent_step`. It has room for any snapshot so far.
    uint64_t recent_step;
} Timeline;

// One run through a step, or through a part of it.
typedef struct {
    uint64_t step;
    uint64_t from, until; // points; it is abandoned at `until`, unless that is 0
    unsigned kinds;       // of those after `from` that are to be visited
    void *user;
    // Both may be NULL. The first is called at `from`, and again where the user changed a value.
    void (*begin)(void *user, Position position);
    bool (*visit)(void *user, Position position, const fc8_point *point); // false abandons it
} Pass;

// False if there is no memory.
bool timeline_open(Timeline *timeline, fc8_console *console);
void timeline_close(Timeline *timeline);

// While the console is in the present: sees what others have done to it. After a jump in time or an
// edit of the code, the past is forgotten.
void timeline_note_present(Timeline *timeline);

// Opens step `history.end`. False if it cannot be recorded, and then timeline_skip() takes it.
bool timeline_begin_step(Timeline *timeline, const Step *step);
unsigned timeline_skip(Timeline *timeline, const Step *step);

// After a pass has finished the open step.
void timeline_end_step(Timeline *timeline);

// Past the open step's last point, the host is asked and hears again. Returns step_take()'s result.
unsigned timeline_run(Timeline *timeline, const Pass *pass);

// Leaves the console abandoned there or, at point 0, before the step.
void timeline_go_to(Timeline *timeline, Position position);

// The console was last taken to that point. All later is dropped, and its step is the open one.
void timeline_cut_at(Timeline *timeline, Position position);

#endif

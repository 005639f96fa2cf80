// The inside of a debugger, for the files of this folder.
#ifndef FC8_DEBUG_PARTS_H
#define FC8_DEBUG_PARTS_H

#include "debug/breakpoints.h"
#include "debug/timeline.h"

// The work of one call, as so many points. A step costs more than its own: it draws and sounds.
enum { PIECE_COST = 400000, STEP_COST = 10000 };

// Where the cart is going forwards to, short of a breakpoint.
typedef struct {
    bool has_goal;
    StepKind kind;
    StopReason reason;
    int depth;         // of the call that it steps through
    bool is_in_tail;   // another function has taken that call's place
    int ticks_in_vain; // without reaching a line
} Motion;

typedef enum { SEARCH_NONE, SEARCH_BREAKPOINT, SEARCH_LINE, SEARCH_PIXEL } SearchKind;

// Looks for the last point of some kind before `origin`. Time can only be run forwards, so it takes
// a stretch at a time, each further back, and keeps the last find in it.
typedef struct {
    SearchKind kind;
    Position origin;
    uint64_t first, last; // the stretch's steps
    Position next;        // in it
    int stretches;
    uint64_t last_write; // the last point seen before one

    int depth;         // for SEARCH_LINE: no deeper
    int pixel, colour; // for SEARCH_PIXEL

    bool is_found, is_over;
    Position found;
    DebuggerStop stop;
} Search;

struct Debugger {
    Session *session;
    fc8_console *console;
    Timeline timeline;
    Breakpoints breakpoints;

    DebuggerState state;
    Position position; // of the stop, or how far it has come forwards
    DebuggerStop stop;
    bool has_untold_stop;
    uint64_t cost_limit; // for the breakpoints, in this piece
    bool is_unwatched;   // no breakpoint counts

    Motion motion;
    Search search; // while SEEKING, unless that is forwards

    Buffer trail; // the Positions from which steps were taken in a row
};

// debugger.c
bool debugger_may_rest(const Debugger *debugger); // the piece of SEEKING is done
// The console is at that position.
void debugger_stop_at(Debugger *debugger, Position position, const DebuggerStop *stop);

// forwards.c
void forwards_begin(Debugger *debugger, Motion motion);
void forwards_work(Debugger *debugger); // through recorded time
// While RUNNING, and not from the session: a pause or a step may find no code that runs.
void forwards_stop_if_idle(Debugger *debugger);
SessionDriver forwards_driver(Debugger *debugger);

// backwards.c
void backwards_begin(Debugger *debugger, Search search);
void backwards_go_to(Debugger *debugger, Position position, StopReason reason);
void backwards_work(Debugger *debugger);

// A change that is seen at a point was made at the one before, if that was a write.
static inline Position search_cause_of(const Search *search, Position effect)
{
    bool is_write = search->last_write != 0 && search->last_write + 1 == effect.point;
    return (Position){effect.step, effect.point - is_write};
}

// pixel.c: looks through a step, up to a point or to its end.
void pixel_search_step(Debugger *debugger, uint64_t step, uint64_t until);

#endif

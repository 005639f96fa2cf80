// The user's breakpoints, and whether any of them stops the cart at a point.
#ifndef FC8_DEBUG_BREAKPOINTS_H
#define FC8_DEBUG_BREAKPOINTS_H

#include "debug/code_map.h"
#include "debug/history.h"

typedef struct Breakpoint Breakpoint;

// The rest starts as zeroes.
typedef struct {
    Session *session;
    fc8_console *console;
    DebuggerSetup setup;

    Breakpoint *first;
    int last_number;
    unsigned error_kinds;
    CodeMap map;
    Buffer marks;  // for each code line, whether a breakpoint has it
    uint64_t cost; // of all conditions and messages so far, as so many points
} Breakpoints;

void breakpoints_free(Breakpoints *breakpoints);

// Hits are counted from `now` on.
int breakpoints_add(Breakpoints *breakpoints, const BreakpointRequest *request, Position now,
                    fc8_message *why);
void breakpoints_remove(Breakpoints *breakpoints, int number);
BreakpointPlace breakpoints_place(Breakpoints *breakpoints, int number);

// Tells of those whose place is no longer what the user was last told.
void breakpoints_report_moves(Breakpoints *breakpoints);

// The points that breakpoints_test() must see.
unsigned breakpoints_kinds(const Breakpoints *breakpoints);

// Before the first of a row of tests.
void breakpoints_begin(Breakpoints *breakpoints);

// Only going forwards, and only the first time, is a hit counted or a message logged.
bool breakpoints_test(Breakpoints *breakpoints, Position position, const fc8_point *point,
                      bool is_forwards, DebuggerStop *stop);

// What came after that position has been dropped.
void breakpoints_cut_at(Breakpoints *breakpoints, Position position);

#endif

// Stops a session's cart, and steps it forwards and backwards: see docs/debugging.md.
//
//     Debugger *debugger = debugger_attach(session, &setup);
//     while (playing) {
//         session_tick(session, &input);  // runs the cart only while the debugger is RUNNING
//         debugger_work(debugger);        // as often as there is time for
//         if (debugger_take_stop(debugger, &stop))
//             show(session_console(session)); // with fc8/inspect.h
//     }
//     debugger_detach(debugger);
//
// No call blocks. A command only says where to go, and those two calls go there. A command takes
// the place of one that is under way. All text is UTF-8.
#ifndef FC8_DEBUG_DEBUGGER_H
#define FC8_DEBUG_DEBUGGER_H

#include "base/path.h"
#include "fc8/debug.h"
#include "fc8/inspect.h"
#include "session/session.h"

typedef struct Debugger Debugger;

// Any callback may be NULL, and none may call the debugger's commands.
typedef struct {
    void *user;
    void (*log)(void *user, int breakpoint, const char *line); // a breakpoint's message
    // After a start or a load(): debugger_breakpoint_place() has another answer.
    void (*move)(void *user, int breakpoint);
} DebuggerSetup;

// Between ticks. The past begins here. NULL if there is no memory.
Debugger *debugger_attach(Session *session, const DebuggerSetup *setup);

// Before the session is closed. The cart is put back in the present. Unless it is RUNNING, it is
// left before a tick that had begun.
void debugger_detach(Debugger *debugger);

typedef enum {
    DEBUGGER_RUNNING, // in the present, by session_tick()
    DEBUGGER_SEEKING, // through the past, by debugger_work() or session_tick()
    DEBUGGER_STOPPED,
} DebuggerState;

// A player who resets the cart, loads a state or chooses from its menu sets it RUNNING.
DebuggerState debugger_state(const Debugger *debugger);

// Does a few milliseconds of SEEKING. Returns whether there is more.
bool debugger_work(Debugger *debugger);

typedef enum {
    STOP_STEP,
    STOP_PAUSE,
    STOP_BREAKPOINT,
    STOP_FUNCTION_BREAKPOINT,
    STOP_DATA_BREAKPOINT,
    STOP_ERROR,        // also assert()
    STOP_CAUGHT_ERROR, // in a coroutine
    STOP_CALLED,       // stop()
    STOP_PIXEL,
    STOP_NOT_FOUND, // nothing in the past drew that pixel, and the cart is where it was
    STOP_OLDEST,    // there is no more past
    STOP_ENDED,     // a step or a pause found no code that runs
} StopReason;

typedef struct {
    StopReason reason;
    int breakpoint;   // or 0
    fc8_message text; // the error, stop()'s message, "3 -> 4", a condition's error, or ""
} DebuggerStop;

// True once for each stop.
bool debugger_take_stop(Debugger *debugger, DebuggerStop *stop);

// At the next line. Before the first tick, that is the cart's first.
void debugger_pause(Debugger *debugger);

// The rest need a STOPPED cart, or do nothing. Recorded time passes as fast as it can.
void debugger_continue(Debugger *debugger);
void debugger_reverse_continue(Debugger *debugger);

typedef enum { STEP_IN, STEP_OVER, STEP_OUT } StepKind;

void debugger_step(Debugger *debugger, StepKind kind);

// Undoes the last step forwards, if that is how the cart came here. Otherwise it goes to the line
// before, over calls.
void debugger_step_back(Debugger *debugger);

// Goes back to just before the last call that drew this pixel of the picture.
void debugger_find_pixel(Debugger *debugger, int x, int y);

// fc8_change(), as part of the cart's history. In the past it drops all that came later.
bool debugger_change(Debugger *debugger, const fc8_change_request *request, fc8_value *value,
                     fc8_message *why);

typedef enum { BREAKPOINT_LINE, BREAKPOINT_FUNCTION, BREAKPOINT_DATA } BreakpointKind;

// The texts are copied. The last three may be NULL or "".
typedef struct {
    BreakpointKind kind;
    const char *path; // of a cart or an included file
    const char *file; // or else as in an fc8_place of the first cart, which may have no file
    int line;
    const char *function; // "f", "a.f" or "a:f"
    fc8_data data;        // forwards it stops just after a change, and backwards just before

    const char *condition;
    const char *hit_count; // "5" or "==5", ">5", ">=5", "<5", "<=5", "%5"
    const char *message;   // logged in place of stopping, with each {expression} evaluated
} BreakpointRequest;

// At any time. Returns its number, from 1, or 0 and the reason.
int debugger_add_breakpoint(Debugger *debugger, const BreakpointRequest *request, fc8_message *why);
void debugger_remove_breakpoint(Debugger *debugger, int breakpoint);

typedef struct {
    bool is_found; // in the running cart's code; always true of data
    Path path;
    int line; // the next that has code, or a function's first
} BreakpointPlace;

BreakpointPlace debugger_breakpoint_place(Debugger *debugger, int breakpoint);

// Which of FC8_AT_ERROR, FC8_AT_CAUGHT_ERROR and FC8_AT_STOP stop the cart. At first none does.
void debugger_stop_on(Debugger *debugger, unsigned kinds);

// The file that an fc8_place of the running cart names, resolved.
Path debugger_source_path(const Debugger *debugger, const char *file);

#endif

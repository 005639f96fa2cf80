// The debugger's hold on the studio's cart. While it is on, the cart may stand amid a frame or in
// its past, and neither the player nor the prompt's own Lua can have it.
#ifndef FC8_STUDIO_DEBUGGING_HOLD_H
#define FC8_STUDIO_DEBUGGING_HOLD_H

#include "debug/debugger.h"
#include "studio/code/line_marks.h"
#include "studio/debugging/running_code.h"

typedef enum {
    MOVE_CONTINUE_BACK,
    MOVE_STEP_BACK,
    MOVE_CONTINUE,
    MOVE_STEP_OVER,
    MOVE_STEP_IN,
    MOVE_STEP_OUT,
    MOVES
} Move;

typedef struct {
    int number;        // the debugger's
    int part, line;    // of its mark
    FileLine place;    // of that in the running code
    int stopping_line; // the next there that has code
} PlacedBreakpoint;

// Starts as all zeroes.
typedef struct {
    Session *session;
    Debugger *debugger; // or NULL
    bool is_on;

    DebuggerStop stop;
    bool is_new_stop;
    bool is_changed; // by a typed line
    int call;        // the chosen one

    bool is_continuing;
    int ticks_run; // for this step
    Path sought;   // a name whose last change is wanted, as soon as the cart is still
    int watch;     // the data breakpoint that is being searched for, or 0

    PlacedBreakpoint placed[MOST_LINE_MARKS];
    int placed_count;
    bool are_placed;
    unsigned placed_changes;
    uint32_t placed_code;
} Hold;

// For the whole of a session, so that any error has a past.
void hold_attach(Hold *hold, Session *session);
void hold_detach(Hold *hold);

// Call it before the cart runs any further.
void hold_place_breakpoints(Hold *hold, const LineMarks *marks, const Document *document);
// One that is on that line, or stops there; or NULL.
const PlacedBreakpoint *hold_breakpoint_at(const Hold *hold, FileLine place);

// While the cart plays: turns it on, and returns true, if the cart has met a breakpoint.
bool hold_catch(Hold *hold);
// Between ticks. It goes back to the cart's error, stop() or last line, or else on to the next.
void hold_begin(Hold *hold, bool has_called_stop);
// After session_stop(), which ends the frame in the present.
void hold_forget(Hold *hold);

// Sixty times a second while it is on. It turns itself off when the cart is to be played.
void hold_tick(Hold *hold);
bool hold_is_still(const Hold *hold);

// These need it still.
void hold_move(Hold *hold, Move move);
void hold_find_pixel(Hold *hold, int x, int y);
void hold_find_change(Hold *hold, const fc8_data *data);

// Runs a statement, or evaluates an expression, where the chosen call stands. `code` is UTF-8.
bool hold_run_code(Hold *hold, const char *code, bool is_statement, fc8_value *value,
                   fc8_message *why);

#endif

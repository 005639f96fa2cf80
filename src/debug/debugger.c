// The user's commands.
#include "base/message.h"
#include "debug/parts.h"

#include <limits.h>
#include <stdlib.h>

Debugger *debugger_attach(Session *session, const DebuggerSetup *setup)
{
    Debugger *debugger = calloc(1, sizeof *debugger);
    if (!debugger)
        return NULL;
    SessionDriver driver = forwards_driver(debugger);
    debugger->session = session;
    debugger->console = session_set_driver(session, &driver);
    debugger->breakpoints =
        (Breakpoints){.session = session, .console = debugger->console, .setup = *setup};
    if (timeline_open(&debugger->timeline, debugger->console))
        return debugger;
    debugger_detach(debugger);
    return NULL;
}

void debugger_detach(Debugger *debugger)
{
    if (!debugger)
        return;
    Timeline *timeline = &debugger->timeline;
    if (debugger->state != DEBUGGER_RUNNING) {
        timeline_go_to(timeline, (Position){timeline->history.end, 0});
        session_lend(debugger->session, false);
    }
    session_set_driver(debugger->session, NULL);
    timeline_close(timeline);
    breakpoints_free(&debugger->breakpoints);
    buffer_free(&debugger->trail);
    free(debugger);
}

DebuggerState debugger_state(const Debugger *debugger)
{
    return debugger->state;
}

bool debugger_work(Debugger *debugger)
{
    if (debugger->state != DEBUGGER_SEEKING)
        return false;
    debugger->cost_limit = debugger->breakpoints.cost + PIECE_COST;
    if (debugger->search.kind == SEARCH_NONE)
        forwards_work(debugger);
    else
        backwards_work(debugger);
    return debugger->state == DEBUGGER_SEEKING;
}

// A piece never ends on a cart that has failed, which the player would see.
bool debugger_may_rest(const Debugger *debugger)
{
    return debugger->breakpoints.cost > debugger->cost_limit &&
           fc8_get_status(debugger->console).phase == FC8_RUNNING;
}

void debugger_stop_at(Debugger *debugger, Position position, const DebuggerStop *stop)
{
    debugger->state = DEBUGGER_STOPPED;
    debugger->position = position;
    debugger->stop = *stop;
    debugger->has_untold_stop = true;
    debugger->motion = (Motion){0};
    session_lend(debugger->session, true);
    breakpoints_report_moves(&debugger->breakpoints);
}

bool debugger_take_stop(Debugger *debugger, DebuggerStop *stop)
{
    if (debugger->state == DEBUGGER_RUNNING)
        forwards_stop_if_idle(debugger);
    if (!debugger->has_untold_stop)
        return false;
    debugger->has_untold_stop = false;
    *stop = debugger->stop;
    return true;
}

void debugger_pause(Debugger *debugger)
{
    if (debugger->state == DEBUGGER_STOPPED)
        return;
    debugger->trail.size = 0;
    if (debugger->state == DEBUGGER_SEEKING && debugger->search.kind != SEARCH_NONE)
        backwards_go_to(debugger, debugger->position, STOP_PAUSE);
    else
        debugger->motion = (Motion){.has_goal = true, .kind = STEP_IN, .reason = STOP_PAUSE};
}

// Only a row of steps can be undone.
static bool leaves_stop(Debugger *debugger, bool is_step)
{
    if (debugger->state != DEBUGGER_STOPPED)
        return false;
    debugger->has_untold_stop = false;
    if (!is_step)
        debugger->trail.size = 0;
    return true;
}

void debugger_continue(Debugger *debugger)
{
    if (leaves_stop(debugger, false))
        forwards_begin(debugger, (Motion){0});
}

void debugger_reverse_continue(Debugger *debugger)
{
    if (leaves_stop(debugger, false))
        backwards_begin(debugger, (Search){.kind = SEARCH_BREAKPOINT});
}

static int depth_at_stop(const Debugger *debugger)
{
    return debugger->position.point ? fc8_call_depth(debugger->console, INT_MAX) : 0;
}

void debugger_step(Debugger *debugger, StepKind kind)
{
    if (!leaves_stop(debugger, true))
        return;
    if (debugger->position.point > 0)
        buffer_append(&debugger->trail, &debugger->position, sizeof debugger->position);
    int depth = depth_at_stop(debugger);
    forwards_begin(debugger, (Motion){.has_goal = true,
                                      .kind = depth ? kind : STEP_IN,
                                      .reason = STOP_STEP,
                                      .depth = depth});
}

void debugger_step_back(Debugger *debugger)
{
    if (!leaves_stop(debugger, true))
        return;
    Buffer *trail = &debugger->trail;
    if (trail->size > 0) {
        trail->size -= sizeof(Position);
        Position last = ((const Position *)trail->bytes)[trail->size / sizeof last];
        if (last.step >= debugger->timeline.history.first) {
            backwards_go_to(debugger, last, STOP_STEP);
            return;
        }
    }
    backwards_begin(debugger, (Search){.kind = SEARCH_LINE,
                                       .depth = depth_at_stop(debugger),
                                       .stop = {.reason = STOP_STEP}});
}

void debugger_find_pixel(Debugger *debugger, int x, int y)
{
    if (!leaves_stop(debugger, false))
        return;
    int pixel = fc8_screen_pixel(debugger->console, x, y);
    if (pixel < 0)
        backwards_go_to(debugger, debugger->position, STOP_NOT_FOUND);
    else
        backwards_begin(
            debugger,
            (Search){.kind = SEARCH_PIXEL, .pixel = pixel, .stop = {.reason = STOP_PIXEL}});
}

static void keep_change(Debugger *debugger, ValueChange *change)
{
    Timeline *timeline = &debugger->timeline;
    Position position = debugger->position;
    bool is_in_past = position.step < timeline->history.end;
    timeline_cut_at(timeline, position);
    if (is_in_past)
        session_return_to(debugger->session, &history_at(&timeline->history, position.step)->step);
    breakpoints_cut_at(&debugger->breakpoints, position);
    history_add_change(&timeline->history, change);
    timeline_go_to(timeline, position);
}

bool debugger_change(Debugger *debugger, const fc8_change_request *request, fc8_value *value,
                     fc8_message *why)
{
    bool is_between_steps =
        debugger->state == DEBUGGER_STOPPED
            ? debugger->position.point == 0
            : debugger->state == DEBUGGER_RUNNING && !debugger->timeline.history.has_open;
    if (is_between_steps) {
        bool is_changed = fc8_change(debugger->console, request, value, why);
        timeline_note_present(&debugger->timeline);
        return is_changed;
    }
    if (debugger->state != DEBUGGER_STOPPED)
        return message_fail(why, "the cart is not stopped");
    ValueChange *change = history_make_change(request);
    if (!change)
        return message_no_memory(why);
    if (!fc8_change(debugger->console, request, value, why)) {
        free(change);
        return false;
    }
    keep_change(debugger, change);
    session_lend(debugger->session, true);
    return true;
}

int debugger_add_breakpoint(Debugger *debugger, const BreakpointRequest *request, fc8_message *why)
{
    return breakpoints_add(&debugger->breakpoints, request, debugger->position, why);
}

void debugger_remove_breakpoint(Debugger *debugger, int breakpoint)
{
    breakpoints_remove(&debugger->breakpoints, breakpoint);
}

BreakpointPlace debugger_breakpoint_place(Debugger *debugger, int breakpoint)
{
    return breakpoints_place(&debugger->breakpoints, breakpoint);
}

void debugger_stop_on(Debugger *debugger, unsigned kinds)
{
    debugger->breakpoints.error_kinds = kinds & (FC8_AT_ERROR | FC8_AT_CAUGHT_ERROR | FC8_AT_STOP);
}

Path debugger_source_path(const Debugger *debugger, const char *file)
{
    return code_map_path_of(debugger->session, file);
}

// Running and stepping forwards, through recorded time and then in the present.
#include "debug/parts.h"

// A cart can spend a long time in one call of print().
enum { MOST_TICKS_TO_PAUSE = FC8_TICK_RATE };

// The calls that foreach() and the main loop make one after another count as one.
static bool reaches_goal(Motion *motion, const fc8_console *console, const fc8_point *point)
{
    bool is_line = point->kinds & FC8_AT_LINE;
    if (motion->kind == STEP_IN)
        return is_line;
    if (!is_line && !(point->kinds & FC8_AT_RESUMED))
        return false;
    int depth = fc8_call_depth(console, motion->depth + 1);
    if (depth > motion->depth)
        return false;
    if (depth < motion->depth || point->kinds & FC8_AT_ENTRY)
        motion->is_in_tail = depth == motion->depth && point->kinds & FC8_AT_TAIL;
    if (motion->kind == STEP_OUT)
        return depth < motion->depth ||
               (depth == 1 && point->kinds & FC8_AT_ENTRY && !motion->is_in_tail);
    motion->depth = depth;
    return is_line && !motion->is_in_tail;
}

static void begin_pass(void *user, Position position)
{
    (void)position;
    breakpoints_begin(&((Debugger *)user)->breakpoints);
}

static bool visit(void *user, Position position, const fc8_point *point)
{
    Debugger *debugger = user;
    Motion *motion = &debugger->motion;
    if (breakpoints_test(&debugger->breakpoints, position, point, true, &debugger->stop)) {
        debugger->state = DEBUGGER_STOPPED;
    } else if (motion->has_goal && reaches_goal(motion, debugger->console, point)) {
        debugger->stop = (DebuggerStop){.reason = motion->reason};
        debugger->state = DEBUGGER_STOPPED;
    }
    return debugger->state != DEBUGGER_STOPPED &&
           debugger->breakpoints.cost <= debugger->cost_limit;
}

// From the debugger's position to a stop, the end of the piece, or the end of the step.
static unsigned run_on(Debugger *debugger)
{
    Position *position = &debugger->position;
    Pass pass = {.step = position->step, .from = position->point, .user = debugger};
    if (!debugger->is_unwatched) {
        pass.kinds = breakpoints_kinds(&debugger->breakpoints) |
                     (debugger->motion.has_goal ? FC8_AT_LINE | FC8_AT_RESUMED : 0);
        pass.begin = begin_pass;
        pass.visit = visit;
    }
    unsigned result = timeline_run(&debugger->timeline, &pass);
    if (fc8_is_abandoned(debugger->console))
        position->point = fc8_count_points(debugger->console);
    else
        *position = (Position){position->step + 1, 0};
    if (debugger->state == DEBUGGER_STOPPED)
        debugger_stop_at(debugger, *position, &debugger->stop);
    return result;
}

void forwards_stop_if_idle(Debugger *debugger)
{
    const Motion *motion = &debugger->motion;
    bool has_ended = fc8_get_status(debugger->console).phase != FC8_RUNNING;
    bool has_waited = motion->reason == STOP_PAUSE && motion->ticks_in_vain >= MOST_TICKS_TO_PAUSE;
    if (!motion->has_goal || !(has_ended || has_waited) || debugger->timeline.history.has_open)
        return;
    timeline_note_present(&debugger->timeline);
    debugger_stop_at(debugger, debugger->position,
                     &(DebuggerStop){.reason = has_ended ? STOP_ENDED : STOP_PAUSE});
}

static void enter_present(Debugger *debugger)
{
    debugger->state = DEBUGGER_RUNNING;
    if (debugger->timeline.history.has_open)
        return;
    timeline_go_to(&debugger->timeline, debugger->position);
    session_lend(debugger->session, false);
}

void forwards_begin(Debugger *debugger, Motion motion)
{
    debugger->motion = motion;
    debugger->search.kind = SEARCH_NONE;
    debugger->state = DEBUGGER_SEEKING;
    if (debugger->position.step == debugger->timeline.history.end)
        enter_present(debugger);
}

void forwards_work(Debugger *debugger)
{
    const History *history = &debugger->timeline.history;
    while (debugger->state == DEBUGGER_SEEKING && debugger->position.step < history->end &&
           !debugger_may_rest(debugger)) {
        run_on(debugger);
        debugger->breakpoints.cost += STEP_COST + fc8_count_points(debugger->console);
    }
    if (debugger->state == DEBUGGER_SEEKING && debugger->position.step == history->end)
        enter_present(debugger);
}

static unsigned run_open_step(Debugger *debugger)
{
    debugger->cost_limit = debugger->breakpoints.cost + PIECE_COST;
    unsigned result = run_on(debugger);
    session_lend(debugger->session, fc8_is_abandoned(debugger->console));
    if (!fc8_is_abandoned(debugger->console)) {
        timeline_end_step(&debugger->timeline);
        debugger->motion.ticks_in_vain++;
    }
    return result;
}

static unsigned take_step(void *user, const Step *step)
{
    Debugger *debugger = user;
    Timeline *timeline = &debugger->timeline;
    unsigned result = timeline_begin_step(timeline, step) ? run_open_step(debugger)
                                                          : timeline_skip(timeline, step);
    breakpoints_report_moves(&debugger->breakpoints);
    return result;
}

static unsigned finish_open_step(Debugger *debugger)
{
    Step step = history_at(&debugger->timeline.history, debugger->position.step)->step;
    unsigned result = run_open_step(debugger);
    if (fc8_is_abandoned(debugger->console))
        return 0;
    return session_end_step(debugger->session, &step, result);
}

// The picture differs from that of the session's last tick.
static unsigned go_on(void *user)
{
    Debugger *debugger = user;
    if (debugger->state == DEBUGGER_RUNNING)
        return finish_open_step(debugger) | FC8_EVENT_PICTURE;
    debugger_work(debugger);
    return FC8_EVENT_PICTURE;
}

// Past all breakpoints.
static void give_back(void *user)
{
    Debugger *debugger = user;
    debugger->trail.size = 0;
    debugger->position = (Position){debugger->timeline.history.end, 0};
    debugger->has_untold_stop = false;
    forwards_begin(debugger, (Motion){0});
    if (!debugger->timeline.history.has_open)
        return;
    debugger->is_unwatched = true;
    finish_open_step(debugger);
    debugger->is_unwatched = false;
}

SessionDriver forwards_driver(Debugger *debugger)
{
    return (SessionDriver){debugger, take_step, go_on, give_back};
}

// Searching the past for the last line, breakpoint or drawing before the stop, and going there.
#include "debug/parts.h"

static void begin_pass(void *user, Position position)
{
    (void)position;
    Debugger *debugger = user;
    if (debugger->search.kind == SEARCH_BREAKPOINT)
        breakpoints_begin(&debugger->breakpoints);
}

static bool visit_for_breakpoint(void *user, Position position, const fc8_point *point)
{
    Debugger *debugger = user;
    Search *search = &debugger->search;
    DebuggerStop stop;
    if (breakpoints_test(&debugger->breakpoints, position, point, false, &stop)) {
        Position cause =
            stop.reason == STOP_DATA_BREAKPOINT ? search_cause_of(search, position) : position;
        if (position_is_before(cause, search->origin)) {
            search->is_found = true;
            search->found = cause;
            search->stop = stop;
        }
    }
    if (point->kinds & FC8_AT_WRITE)
        search->last_write = position.point;
    return debugger->breakpoints.cost <= debugger->cost_limit;
}

static bool visit_for_line(void *user, Position position, const fc8_point *point)
{
    (void)point;
    Debugger *debugger = user;
    Search *search = &debugger->search;
    if (position_is_before(position, search->origin) &&
        (search->depth == 0 ||
         fc8_call_depth(debugger->console, search->depth + 1) <= search->depth)) {
        search->is_found = true;
        search->found = position;
    }
    return true;
}

static void search_on(Debugger *debugger)
{
    Search *search = &debugger->search;
    Pass pass = {.step = search->next.step,
                 .from = search->next.point,
                 .until = search->next.step == search->origin.step ? search->origin.point : 0,
                 .kinds = FC8_AT_LINE,
                 .user = debugger,
                 .begin = begin_pass,
                 .visit = visit_for_line};
    if (search->kind == SEARCH_BREAKPOINT) {
        pass.kinds = breakpoints_kinds(&debugger->breakpoints);
        pass.kinds |= pass.kinds & FC8_AT_EFFECT ? FC8_AT_WRITE : 0;
        pass.visit = visit_for_breakpoint;
    }
    if (pass.from == 0)
        search->last_write = 0;
    if (search->kind == SEARCH_PIXEL)
        pixel_search_step(debugger, pass.step, pass.until);
    else
        timeline_run(&debugger->timeline, &pass);
    uint64_t reached = fc8_count_points(debugger->console);
    debugger->breakpoints.cost += STEP_COST + reached;
    bool is_cut_short = fc8_is_abandoned(debugger->console) && reached != pass.until;
    search->next = is_cut_short ? (Position){pass.step, reached} : (Position){pass.step + 1, 0};
}

// Most finds are in the stop's own step or in the last before it that ran any code. After those,
// each stretch begins at a keyframe. False if there is no more past.
static bool take_earlier_stretch(Search *search, const History *history)
{
    uint64_t step = search->first;
    while (step > history->first && history_at(history, step - 1)->points == 0)
        step--;
    if (step <= history->first)
        return false;
    search->last = step - 1;
    search->first =
        search->stretches++ == 0 ? search->last : history_keyframe_before(history, search->last);
    search->next = (Position){search->first, 0};
    return true;
}

static bool take_first(void *user, Position position, const fc8_point *point)
{
    (void)point;
    Search *search = user;
    search->is_found = true;
    search->found = position;
    return false;
}

static void find_oldest_line(Debugger *debugger)
{
    Search *search = &debugger->search;
    Pass pass = {.kinds = FC8_AT_LINE, .user = search, .visit = take_first};
    for (pass.step = debugger->timeline.history.first;
         !search->is_found && position_is_before((Position){pass.step, 0}, search->origin);
         pass.step++) {
        pass.until = pass.step == search->origin.step ? search->origin.point : 0;
        timeline_run(&debugger->timeline, &pass);
    }
}

static void give_up(Debugger *debugger)
{
    Search *search = &debugger->search;
    search->found = search->origin;
    search->stop =
        (DebuggerStop){.reason = search->kind == SEARCH_PIXEL ? STOP_NOT_FOUND : STOP_OLDEST};
    if (search->kind == SEARCH_BREAKPOINT)
        find_oldest_line(debugger);
    search->is_over = true;
}

void backwards_begin(Debugger *debugger, Search search)
{
    search.origin = debugger->position;
    search.first = search.last = search.origin.step;
    search.next = (Position){search.origin.step + (search.origin.point == 0), 0};
    debugger->search = search;
    debugger->state = DEBUGGER_SEEKING;
}

void backwards_go_to(Debugger *debugger, Position position, StopReason reason)
{
    backwards_begin(debugger, (Search){.kind = SEARCH_LINE,
                                       .is_over = true,
                                       .found = position,
                                       .stop = {.reason = reason}});
}

void backwards_work(Debugger *debugger)
{
    Search *search = &debugger->search;
    if (search->kind == SEARCH_BREAKPOINT && !breakpoints_kinds(&debugger->breakpoints) &&
        !search->is_found)
        give_up(debugger);
    while (!search->is_over && !debugger_may_rest(debugger)) {
        if (search->next.step <= search->last)
            search_on(debugger);
        else if (search->is_found)
            search->is_over = true;
        else if (!take_earlier_stretch(search, &debugger->timeline.history))
            give_up(debugger);
    }
    if (!search->is_over)
        return;
    timeline_go_to(&debugger->timeline, search->found);
    debugger_stop_at(debugger, search->found, &search->stop);
}

#include "debug/breakpoints.h"

#include "base/message.h"
#include "debug/hit_count.h"
#include "debug/log_message.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

// Each copies the console twice.
enum { EVALUATION_COST = 10000 };

struct Breakpoint {
    Breakpoint *next;
    int number;
    BreakpointKind kind;
    Path target; // the file or the function
    bool is_spelling;
    int line;
    fc8_watch *watch;
    fc8_condition *condition;
    Buffer message;

    Buffer spots;
    BreakpointPlace place;
    bool has_moved;

    // In the stretch of time that has been counted, it stops at the same hits in both directions.
    HitCount hit_count;
    bool has_hit_count;
    uint64_t hits;
    Position counted_from, counted_to;
    Buffer stops; // their Positions
};

static void free_breakpoint(Breakpoint *breakpoint)
{
    fc8_free(breakpoint->watch);
    fc8_free(breakpoint->condition);
    buffer_free(&breakpoint->message);
    buffer_free(&breakpoint->spots);
    buffer_free(&breakpoint->stops);
    free(breakpoint);
}

void breakpoints_free(Breakpoints *breakpoints)
{
    while (breakpoints->first)
        breakpoints_remove(breakpoints, breakpoints->first->number);
    code_map_free(&breakpoints->map);
    buffer_free(&breakpoints->marks);
}

static void mark_line(Buffer *marks, size_t line)
{
    while (marks->size <= line)
        if (!buffer_append(marks, "", 1))
            return;
    marks->bytes[line] = true;
}

static void place(Breakpoints *breakpoints, Breakpoint *breakpoint)
{
    const CodeMap *map = &breakpoints->map;
    Buffer *spots = &breakpoint->spots;
    BreakpointPlace old = breakpoint->place;
    spots->size = 0;
    if (breakpoint->kind == BREAKPOINT_LINE)
        breakpoint->place =
            code_map_find_line(map, (FileName){breakpoint->target.text, breakpoint->is_spelling},
                               breakpoint->line, spots);
    else if (breakpoint->kind == BREAKPOINT_FUNCTION)
        breakpoint->place = code_map_find_function(map, breakpoint->target.text, spots);
    else
        breakpoint->place.is_found = true;
    breakpoint->has_moved |=
        old.is_found != breakpoint->place.is_found || old.line != breakpoint->place.line;
    for (size_t index = 0; index < spots->size / sizeof(Spot); index++)
        mark_line(&breakpoints->marks, (size_t)((const Spot *)spots->bytes)[index].code_line);
}

static void follow_code(Breakpoints *breakpoints)
{
    if (!breakpoints->first ||
        !code_map_update(&breakpoints->map, breakpoints->session, breakpoints->console))
        return;
    breakpoints->marks.size = 0;
    for (Breakpoint *each = breakpoints->first; each; each = each->next)
        place(breakpoints, each);
}

static bool has_text(const char *text)
{
    return text && text[strspn(text, " \t")];
}

static bool fill_in(Breakpoint *breakpoint, const BreakpointRequest *request, fc8_message *why)
{
    breakpoint->kind = request->kind;
    breakpoint->line = request->line;
    breakpoint->has_hit_count = has_text(request->hit_count);
    breakpoint->is_spelling = !request->path;
    if (request->kind == BREAKPOINT_LINE)
        breakpoint->target =
            request->path ? path_resolve(request->path) : path_format("%s", request->file);
    else if (request->kind == BREAKPOINT_FUNCTION)
        breakpoint->target = path_format("%s", request->function);
    else if (!(breakpoint->watch = fc8_watch_create(&request->data)))
        return message_no_memory(why);
    if (has_text(request->condition) &&
        !(breakpoint->condition = fc8_condition_create(request->condition)))
        return message_no_memory(why);
    if (has_text(request->message) && !buffer_append_text(&breakpoint->message, request->message))
        return message_no_memory(why);
    return hit_count_parse(request->hit_count ? request->hit_count : "", &breakpoint->hit_count,
                           why);
}

static Breakpoint **find(Breakpoints *breakpoints, int number)
{
    Breakpoint **link = &breakpoints->first;
    while (*link && (*link)->number != number)
        link = &(*link)->next;
    return link;
}

int breakpoints_add(Breakpoints *breakpoints, const BreakpointRequest *request, Position now,
                    fc8_message *why)
{
    Breakpoint *breakpoint = calloc(1, sizeof *breakpoint);
    if (!breakpoint)
        return message_no_memory(why);
    if (!fill_in(breakpoint, request, why)) {
        free_breakpoint(breakpoint);
        return 0;
    }
    breakpoint->counted_from = breakpoint->counted_to = now;
    breakpoint->number = ++breakpoints->last_number;
    *find(breakpoints, 0) = breakpoint;
    follow_code(breakpoints);
    place(breakpoints, breakpoint);
    breakpoint->has_moved = false;
    return breakpoint->number;
}

// Its marks stay, and cost only a look.
void breakpoints_remove(Breakpoints *breakpoints, int number)
{
    Breakpoint **link = find(breakpoints, number);
    Breakpoint *breakpoint = *link;
    if (!breakpoint)
        return;
    *link = breakpoint->next;
    free_breakpoint(breakpoint);
}

BreakpointPlace breakpoints_place(Breakpoints *breakpoints, int number)
{
    follow_code(breakpoints);
    const Breakpoint *breakpoint = *find(breakpoints, number);
    return breakpoint ? breakpoint->place : (BreakpointPlace){0};
}

void breakpoints_report_moves(Breakpoints *breakpoints)
{
    follow_code(breakpoints);
    for (Breakpoint *each = breakpoints->first; each; each = each->next) {
        if (each->has_moved && breakpoints->setup.move)
            breakpoints->setup.move(breakpoints->setup.user, each->number);
        each->has_moved = false;
    }
}

unsigned breakpoints_kinds(const Breakpoints *breakpoints)
{
    static const unsigned needs[] = {
        [BREAKPOINT_LINE] = FC8_AT_SLICE | FC8_AT_LINE,
        [BREAKPOINT_FUNCTION] = FC8_AT_SLICE | FC8_AT_ENTRY,
        [BREAKPOINT_DATA] = FC8_AT_EFFECT,
    };
    unsigned kinds = breakpoints->error_kinds;
    for (const Breakpoint *each = breakpoints->first; each; each = each->next)
        kinds |= needs[each->kind];
    return kinds;
}

void breakpoints_begin(Breakpoints *breakpoints)
{
    follow_code(breakpoints);
    for (Breakpoint *each = breakpoints->first; each; each = each->next)
        if (each->watch)
            fc8_watch_reset(each->watch, breakpoints->console);
}

static bool is_hit(const Breakpoints *breakpoints, Breakpoint *breakpoint, const fc8_point *point)
{
    if (breakpoint->watch)
        return point->kinds & FC8_AT_EFFECT &&
               fc8_watch_has_changed(breakpoint->watch, breakpoints->console);
    const Spot *spots = (const Spot *)breakpoint->spots.bytes;
    for (size_t index = 0; index < breakpoint->spots.size / sizeof *spots; index++)
        if (spots[index].function == point->function &&
            (spots[index].code_line
                 ? point->kinds & FC8_AT_LINE && spots[index].code_line == point->code_line
                 : point->kinds & FC8_AT_ENTRY))
            return true;
    return false;
}

static bool is_counted(const Breakpoint *breakpoint, Position position)
{
    return position_is_before(breakpoint->counted_from, position) &&
           !position_is_before(breakpoint->counted_to, position);
}

static bool has_stopped_at(const Breakpoint *breakpoint, Position position)
{
    const Position *stops = (const Position *)breakpoint->stops.bytes;
    for (size_t index = 0; index < breakpoint->stops.size / sizeof *stops; index++)
        if (position_equals(stops[index], position))
            return true;
    return false;
}

// A hit before all that were counted begins the count anew.
static bool count_hit(Breakpoint *breakpoint, Position position)
{
    if (!position_is_before(breakpoint->counted_from, position)) {
        breakpoint->counted_from = (Position){position.step, position.point - 1};
        breakpoint->hits = 0;
        breakpoint->stops.size = 0;
    }
    breakpoint->counted_to = position;
    return hit_count_includes(breakpoint->hit_count, ++breakpoint->hits);
}

static void log_message(Breakpoints *breakpoints, const Breakpoint *breakpoint)
{
    Buffer line = log_message_format(breakpoints->console, (const char *)breakpoint->message.bytes);
    if (line.bytes && breakpoints->setup.log)
        breakpoints->setup.log(breakpoints->setup.user, breakpoint->number,
                               (const char *)line.bytes);
    buffer_free(&line);
    breakpoints->cost += EVALUATION_COST;
}

// A condition that fails stops the cart, so that its mistake is seen.
static bool stops(Breakpoints *breakpoints, Breakpoint *breakpoint, Position position,
                  bool is_forwards, fc8_message *text)
{
    bool is_new = !is_counted(breakpoint, position);
    if (breakpoint->message.bytes && !(is_forwards && is_new))
        return false;
    if (breakpoint->has_hit_count && !is_new)
        return has_stopped_at(breakpoint, position);
    fc8_message why;
    unsigned outcome = breakpoint->condition
                           ? fc8_condition_test(breakpoint->condition, breakpoints->console, &why)
                           : FC8_CONDITION_HOLDS;
    breakpoints->cost += outcome & FC8_CONDITION_WAS_SLOW ? EVALUATION_COST : 0;
    if (outcome & FC8_CONDITION_FAILED)
        return !message_fail(text, "the condition failed: %s", why.text);
    if (!(outcome & FC8_CONDITION_HOLDS))
        return false;
    if (is_forwards && is_new && !count_hit(breakpoint, position))
        return false;
    if (breakpoint->message.bytes)
        log_message(breakpoints, breakpoint);
    else if (breakpoint->has_hit_count && is_forwards)
        buffer_append(&breakpoint->stops, &position, sizeof position);
    return !breakpoint->message.bytes;
}

static bool is_worth_a_look(const Breakpoints *breakpoints, const fc8_point *point)
{
    const Buffer *marks = &breakpoints->marks;
    return point->kinds & (FC8_AT_EFFECT | FC8_AT_ENTRY) ||
           ((size_t)point->code_line < marks->size && marks->bytes[point->code_line]);
}

static bool stops_for_error(const Breakpoints *breakpoints, const fc8_point *point,
                            DebuggerStop *stop)
{
    unsigned kinds = point->kinds & breakpoints->error_kinds;
    if (!kinds)
        return false;
    StopReason reason = kinds & FC8_AT_ERROR  ? STOP_ERROR
                        : kinds & FC8_AT_STOP ? STOP_CALLED
                                              : STOP_CAUGHT_ERROR;
    *stop = (DebuggerStop){reason, 0, fc8_point_message(breakpoints->console, point)};
    return true;
}

// Each is tested, since each may count or log. The first that stops is the one named.
bool breakpoints_test(Breakpoints *breakpoints, Position position, const fc8_point *point,
                      bool is_forwards, DebuggerStop *stop)
{
    static const StopReason reasons[] = {
        [BREAKPOINT_LINE] = STOP_BREAKPOINT,
        [BREAKPOINT_FUNCTION] = STOP_FUNCTION_BREAKPOINT,
        [BREAKPOINT_DATA] = STOP_DATA_BREAKPOINT,
    };
    if (point->kinds & FC8_AT_SLICE)
        follow_code(breakpoints);
    bool is_stopped = stops_for_error(breakpoints, point, stop);
    if (!is_worth_a_look(breakpoints, point))
        return is_stopped;
    for (Breakpoint *each = breakpoints->first; each; each = each->next) {
        if (!is_hit(breakpoints, each, point))
            continue;
        fc8_message text = each->watch ? fc8_watch_describe(each->watch) : (fc8_message){""};
        if (stops(breakpoints, each, position, is_forwards, &text) && !is_stopped) {
            *stop = (DebuggerStop){reasons[each->kind], each->number, text};
            is_stopped = true;
        }
    }
    return is_stopped;
}

void breakpoints_cut_at(Breakpoints *breakpoints, Position position)
{
    for (Breakpoint *each = breakpoints->first; each; each = each->next) {
        if (position_is_before(position, each->counted_to))
            each->counted_to = position;
        if (position_is_before(position, each->counted_from))
            each->counted_from = position;
        const Position *stops = (const Position *)each->stops.bytes;
        while (each->stops.size > 0 &&
               position_is_before(position, stops[each->stops.size / sizeof *stops - 1]))
            each->stops.size -= sizeof *stops;
    }
}

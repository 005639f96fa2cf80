#include "studio/debugging/hold.h"

#include "base/message.h"
#include "platform/clock.h"

#include <string.h>

// A step that takes longer may be waiting for a button, so the player gets it.
enum { MOST_TICKS_OF_STEP = FC8_TICK_RATE / 4, SEEKING_MS_PER_TICK = 10 };

// While the cart plays, these lead to the prompt instead.
enum { ENDINGS = FC8_AT_ERROR | FC8_AT_STOP };

void hold_attach(Hold *hold, Session *session)
{
    *hold = (Hold){.session = session, .debugger = debugger_attach(session, &(DebuggerSetup){0})};
}

void hold_detach(Hold *hold)
{
    debugger_detach(hold->debugger);
    *hold = (Hold){0};
}

static void remove_breakpoints(Hold *hold)
{
    while (hold->placed_count > 0)
        debugger_remove_breakpoint(hold->debugger, hold->placed[--hold->placed_count].number);
    hold->are_placed = false;
}

void hold_place_breakpoints(Hold *hold, const LineMarks *marks, const Document *document)
{
    if (!hold->debugger || hold->watch)
        return;
    uint32_t code = fc8_code_hash(session_console(hold->session));
    if (hold->are_placed && hold->placed_changes == marks->changes && hold->placed_code == code)
        return;
    remove_breakpoints(hold);
    hold->are_placed = true;
    hold->placed_changes = marks->changes;
    hold->placed_code = code;
    for (const LineMark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        FileLine place = running_code_from_document(session_cart(hold->session), document,
                                                    mark->part, mark->line);
        BreakpointRequest request = {
            .kind = BREAKPOINT_LINE, .file = place.file, .line = place.line};
        fc8_message why;
        int number = place.line ? debugger_add_breakpoint(hold->debugger, &request, &why) : 0;
        if (number)
            hold->placed[hold->placed_count++] =
                (PlacedBreakpoint){number, mark->part, mark->line, place,
                                   debugger_breakpoint_place(hold->debugger, number).line};
    }
}

const PlacedBreakpoint *hold_breakpoint_at(const Hold *hold, FileLine place)
{
    for (int index = 0; index < hold->placed_count; index++) {
        const PlacedBreakpoint *placed = &hold->placed[index];
        if ((placed->place.line == place.line || placed->stopping_line == place.line) &&
            strcmp(placed->place.file, place.file) == 0)
            return placed;
    }
    return NULL;
}

bool hold_is_still(const Hold *hold)
{
    return hold->debugger && debugger_state(hold->debugger) == DEBUGGER_STOPPED;
}

static void turn(Hold *hold, bool is_on)
{
    hold->is_on = is_on;
    hold->is_continuing = false;
    hold->ticks_run = hold->call = 0;
    debugger_stop_on(hold->debugger, is_on ? ENDINGS : 0);
    debugger_remove_breakpoint(hold->debugger, hold->watch);
    hold->watch = 0;
    if (!is_on)
        hold->sought = (Path){""};
}

// A cart that has run to its end is for the prompt to tell of.
static void take_stop(Hold *hold)
{
    if (!debugger_take_stop(hold->debugger, &hold->stop))
        return;
    hold->is_new_stop = hold->stop.reason != STOP_ENDED;
    if (hold->stop.reason == STOP_OLDEST && hold->watch)
        message_fail(&hold->stop.text, "it has not changed since here");
    if (!hold->is_new_stop)
        debugger_continue(hold->debugger);
    turn(hold, hold->is_new_stop);
}

bool hold_catch(Hold *hold)
{
    if (hold_is_still(hold))
        take_stop(hold);
    return hold->is_on;
}

// For a cart that is not running. It takes the place of any step that was under way.
static void stop_in_present(Hold *hold)
{
    debugger_pause(hold->debugger);
    debugger_take_stop(hold->debugger, &hold->stop);
}

// Any stop() has been shown on the way here.
static void resume_in_present(Hold *hold)
{
    if (!session_is_lent(hold->session) && fc8_can_resume(session_console(hold->session)))
        session_resume(hold->session, false);
}

void hold_begin(Hold *hold, bool has_called_stop)
{
    const fc8_console *console = session_console(hold->session);
    turn(hold, true);
    if (!has_called_stop)
        resume_in_present(hold);
    if (fc8_get_status(console).phase == FC8_RUNNING) {
        debugger_pause(hold->debugger);
        return;
    }
    stop_in_present(hold);
    hold_move(hold, has_called_stop || fc8_failure(console) ? MOVE_CONTINUE_BACK : MOVE_STEP_BACK);
}

void hold_forget(Hold *hold)
{
    if (!hold->debugger)
        return;
    stop_in_present(hold);
    debugger_continue(hold->debugger);
    turn(hold, false);
}

void hold_tick(Hold *hold)
{
    if (debugger_state(hold->debugger) == DEBUGGER_RUNNING && !hold->is_continuing) {
        session_tick(hold->session, &(fc8_input){0});
        hold->ticks_run++;
    }
    for (int64_t until = clock_ms() + SEEKING_MS_PER_TICK;
         debugger_work(hold->debugger) && clock_ms() < until;)
        continue;
    resume_in_present(hold);
    take_stop(hold);
    if (debugger_state(hold->debugger) == DEBUGGER_RUNNING &&
        (hold->is_continuing || hold->ticks_run >= MOST_TICKS_OF_STEP))
        turn(hold, false);
}

void hold_move(Hold *hold, Move move)
{
    hold->is_continuing = move == MOVE_CONTINUE;
    if (move == MOVE_CONTINUE)
        debugger_continue(hold->debugger);
    else if (move == MOVE_CONTINUE_BACK)
        debugger_reverse_continue(hold->debugger);
    else if (move == MOVE_STEP_BACK)
        debugger_step_back(hold->debugger);
    else if (move == MOVE_STEP_IN)
        debugger_step(hold->debugger, STEP_IN);
    else
        debugger_step(hold->debugger, move == MOVE_STEP_OVER ? STEP_OVER : STEP_OUT);
}

void hold_find_pixel(Hold *hold, int x, int y)
{
    debugger_find_pixel(hold->debugger, x, y);
}

// Nothing else may end the search early.
void hold_find_change(Hold *hold, const fc8_data *data)
{
    fc8_message why;
    hold->watch = debugger_add_breakpoint(
        hold->debugger, &(BreakpointRequest){.kind = BREAKPOINT_DATA, .data = *data}, &why);
    if (!hold->watch)
        return;
    remove_breakpoints(hold);
    debugger_stop_on(hold->debugger, 0);
    debugger_reverse_continue(hold->debugger);
}

bool hold_run_code(Hold *hold, const char *code, bool is_statement, fc8_value *value,
                   fc8_message *why)
{
    if (!hold_is_still(hold))
        return message_fail(why, "the cart has not stopped yet");
    // An evaluation leaves the console as it was.
    if (!is_statement)
        return fc8_evaluate((fc8_console *)session_console(hold->session), hold->call, code, value,
                            why);
    hold->is_changed = true;
    return debugger_change(hold->debugger, &(fc8_change_request){.call = hold->call, .code = code},
                           value, why);
}

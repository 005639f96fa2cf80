// time_step_back HOME CART TICKS [INPUT]: plays the cart under the debugger, and pauses it now and
// then. A pause stops at a tick's first line, so the step back from there is the slow kind, which
// replays from a keyframe. Prints CPU milliseconds: a tick alone, a tick under the debugger, the
// mean and the worst step back, and a search through all of the past.
#include "debug/debugger.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TICKS_BETWEEN_PAUSES = 29 };

static void discard_line(const char *line)
{
    (void)line;
}

static void discard_bytes(const void *bytes, size_t size)
{
    (void)bytes;
    (void)size;
}

static void flush_nothing(void)
{
}

static double milliseconds_since(clock_t start)
{
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static uint64_t ticks_of(const Session *session)
{
    return fc8_get_status(session_console(session)).ticks;
}

static double time_to_stop(Session *session, Debugger *debugger, void (*command)(Debugger *))
{
    clock_t start = clock();
    DebuggerStop stop;
    for (command(debugger); !debugger_take_stop(debugger, &stop);)
        session_tick(session, NULL);
    return milliseconds_since(start);
}

static double time_play(Session *session, uint64_t until)
{
    clock_t start = clock();
    while (ticks_of(session) < until)
        session_tick(session, NULL);
    return milliseconds_since(start);
}

static void time_debugger(Session *session, Debugger *debugger, uint64_t ticks)
{
    double playing = 0, total = 0, worst = 0;
    int count = 0;
    for (uint64_t until = 0; until < ticks; count++) {
        until += TICKS_BETWEEN_PAUSES;
        debugger_continue(debugger);
        while (debugger_work(debugger))
            continue;
        playing += time_play(session, until);
        time_to_stop(session, debugger, debugger_pause);
        double time = time_to_stop(session, debugger, debugger_step_back);
        total += time;
        worst = time > worst ? time : worst;
    }
    BreakpointRequest unchanged = {.kind = BREAKPOINT_DATA, .data = fc8_data_of_global("no such")};
    debugger_add_breakpoint(debugger, &unchanged, NULL);
    printf(" %f %f %f %f\n", playing / count / TICKS_BETWEEN_PAUSES, total / count, worst,
           time_to_stop(session, debugger, debugger_reverse_continue));
}

int main(int count, char **arguments)
{
    if (count < 4)
        return 2;
    static const Terminal terminal = {discard_line, discard_bytes, flush_nothing};
    uint64_t ticks = strtoul(arguments[3], NULL, 10);
    for (int is_debugged = 0; is_debugged < 2; is_debugged++) {
        SessionConfig config = {.home = {.folder = path_format("%s/%d", arguments[1], is_debugged)},
                                .terminal = &terminal,
                                .has_seed = true,
                                .capture = {1, 1, 1},
                                .files = {.input = count > 4 ? arguments[4] : NULL}};
        home_fill_in(&config.home);
        fc8_message why;
        Session *session = session_open(&config, arguments[2], &(SessionSetup){0}, &why);
        if (!session) {
            fprintf(stderr, "%s\n", why.text);
            return 1;
        }
        Debugger *debugger = is_debugged ? debugger_attach(session, &(DebuggerSetup){0}) : NULL;
        if (debugger)
            time_debugger(session, debugger, ticks);
        else
            printf("%f", time_play(session, ticks) / (double)ticks);
        debugger_detach(debugger);
        session_close(session);
    }
    return 0;
}

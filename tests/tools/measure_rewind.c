// Plays a minute of a cart with fc8's own flags, and prints what rewind cost: the seconds kept, the
// KiB held, the microseconds of CPU a tick, the mean ticks between snapshots as they were taken,
// and the ticks of the longest step that is left.
#include "cli/configs.h"
#include "cli/main.h"
#include "cli/standard_streams.h"
#include "session/rewind/rewind.h"
#include "session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int longest_step(const Rewind *rewind)
{
    int longest = 0;
    for (int i = 0; i < rewind->count; i++)
        longest = rewind->steps[i].ticks > longest ? rewind->steps[i].ticks : longest;
    return longest;
}

static void measure(Session *session)
{
    Rewind rewind = {0};
    double spent = 0;
    int played = 0, pushes = 0;
    for (; played < REWIND_KEPT_TICKS + REWIND_INTERVAL || rewind.ticks_since > 0; played++) {
        session_tick(session, NULL);
        double before = cpu_microseconds(), start = cpu_microseconds();
        if (rewind_tick(&rewind)) {
            size_t size = 0;
            const void *snapshot = fc8_snapshot(session_console(session), &size);
            rewind_push(&rewind, snapshot, size);
            pushes++;
        }
        spent += cpu_microseconds() - start - (start - before); // less the clock's own time
    }
    printf("rewind %d s %zu KiB %.1f us %.1f apart %d at most\n", rewind.step_ticks / FC8_TICK_RATE,
           rewind_bytes_held(&rewind) >> 10, spent / played, (double)played / pushes,
           longest_step(&rewind));
    rewind_clear(&rewind);
}

int main(int count, char **arguments)
{
    Options options;
    fc8_message why = {"usage: measure_rewind CART [flags]"};
    Session *session = NULL;
    if (options_parse(&options, count, (const char *const *)arguments, &standard_streams, &why) &&
        options.cart) {
        SessionConfig config = configs_session(&options);
        session = session_open(&config, options.cart, &(SessionSetup){0}, &why);
    }
    if (!session) {
        fprintf(stderr, "%s\n", why.text);
        return EXIT_BAD_INPUT;
    }
    measure(session);
    return session_close(session) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

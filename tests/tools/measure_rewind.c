// Plays a minute of a cart with fc8's own flags, and prints what rewind cost: the seconds kept, the
// KiB held, and the microseconds of CPU a tick.
#include "cli/configs.h"
#include "cli/main.h"
#include "cli/standard_streams.h"
#include "session/rewind/rewind.h"
#include "session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TICKS = 60 * FC8_TICK_RATE + REWIND_INTERVAL };

static double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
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
    Rewind rewind = {0};
    double spent = 0;
    for (int tick = 1; tick <= TICKS; tick++) {
        session_tick(session, NULL);
        if (tick % REWIND_INTERVAL != 0)
            continue;
        double start = cpu_microseconds();
        size_t size = 0;
        const void *snapshot = fc8_snapshot(session_console(session), &size);
        rewind_push(&rewind, snapshot, size);
        spent += cpu_microseconds() - start;
    }
    printf("rewind %zu s %zu KiB %.1f us\n", rewind.count * REWIND_INTERVAL / FC8_TICK_RATE,
           (2 * rewind.room + rewind.step_bytes) >> 10, spent / TICKS);
    rewind_clear(&rewind);
    return session_close(session) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

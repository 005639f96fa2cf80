#include "platform/process.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

static void terminate(int number)
{
    (void)number;
    raise(SIGTERM);
}

void process_settle_signals(void)
{
    // A write past a size limit, or to a log that has closed, fails like any other.
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    // Closing the terminal quits in good order, as SIGTERM does, except under nohup.
    if (signal(SIGHUP, terminate) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
}

// A signal handler has no other way to speak.
static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    stop_signal = number;
}

void process_defer_stop(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    action.sa_flags = 0;
    sigaction(SIGPIPE, &action, NULL);
}

bool process_should_stop(void)
{
    return stop_signal != 0;
}

void process_obey_stop(void)
{
    if (stop_signal) {
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
}

uint32_t process_entropy(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint32_t)now.tv_sec ^ (uint32_t)now.tv_nsec ^ (uint32_t)getpid() << 16;
}

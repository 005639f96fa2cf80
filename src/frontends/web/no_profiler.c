// The linker takes these in place of session/profile/. A page has no flag that asks for a profile.
#include "session/profile/profiler.h"

Profiler *profiler_open(fc8_console *console, ProfilerConfig config)
{
    (void)console, (void)config;
    return NULL;
}

void profiler_close(Profiler *profiler)
{
    (void)profiler;
}

void profiler_report(const Profiler *profiler, const Terminal *terminal)
{
    (void)profiler, (void)terminal;
}

Buffer profiler_stacks(const Profiler *profiler)
{
    (void)profiler;
    return (Buffer){0};
}

Buffer profiler_coverage(const Profiler *profiler)
{
    (void)profiler;
    return (Buffer){0};
}

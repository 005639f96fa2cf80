// Counts a whole run by line, for -profile, -profile_stacks and -coverage: see docs/profiling.md.
#ifndef FC8_SESSION_PROFILE_PROFILER_H
#define FC8_SESSION_PROFILE_PROFILER_H

#include "base/buffer.h"
#include "base/path.h"
#include "base/terminal.h"
#include "fc8/fc8.h"

typedef struct Profiler Profiler;

typedef struct {
    bool counts_cycles; // and not only how often each line runs
    void *user;
    Path (*running_path)(void *user);
} ProfilerConfig;

// Takes the console's hook. NULL if there is no memory.
Profiler *profiler_open(fc8_console *console, ProfilerConfig config);
void profiler_close(Profiler *profiler);

// The costliest functions and lines, and the worst frames.
void profiler_report(const Profiler *profiler, const Terminal *terminal);

// Folded stacks and an LCOV tracefile. They hold nothing if memory ran out.
Buffer profiler_stacks(const Profiler *profiler);
Buffer profiler_coverage(const Profiler *profiler);

#endif

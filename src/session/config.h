// All that a session is told from outside. Its texts must outlive the session.
#ifndef FC8_SESSION_CONFIG_H
#define FC8_SESSION_CONFIG_H

#include "base/terminal.h"
#include "bbs/config.h"
#include "fc8/fc8.h"
#include "storage/home.h"

typedef struct {
    int screenshot_scale, gif_scale, gif_seconds;
} CaptureConfig;

// The files of one run, each of which may be NULL.
typedef struct {
    const char *input, *replay, *record;
    const char *load_state, *save_state;
    const char *gif; // of the whole run
    const char *stacks, *coverage;
} RunFiles;

typedef struct {
    Home home;
    const Terminal *terminal;
    bool is_unattended; // with no player: it may wait for input, and a lost save fails the run
    bool is_watched;    // it starts over when the cart is edited
    bool is_live;       // and goes on instead, where it can
    bool is_writable;   // the cart may write in its own folder
    bool is_profiled;
    bool is_tool;               // under -x: the cart may give the prompt's commands
    bool has_no_standard_input; // for the cart, since a debugger reads it
    bool is_strict;             // passing one of PICO-8's limits fails the run
    OnlineConfig online;

    const char *parameter; // stat(6)
    bool has_seed, has_clock;
    int32_t seed;  // 16.16
    int64_t clock; // Unix time at tick 0
    fc8_timing timing;

    CaptureConfig capture;
    RunFiles files;
    const char *serial_input, *serial_output; // files, or NULL
} SessionConfig;

#endif

// Runs a cart with no window, as fast as it goes: see docs/command-line.md.
#ifndef FC8_CLI_HEADLESS_H
#define FC8_CLI_HEADLESS_H

#include "cli/options.h"
#include "session/session.h"

// Returns the exit status.
int headless_main(const Options *options);

typedef enum { HEADLESS_GO_ON, HEADLESS_WAIT, HEADLESS_QUIT } HeadlessTurn;

typedef struct {
    void (*attach)(Session *session);
    void (*detach)(void);
    HeadlessTurn (*serve)(bool is_idle); // before each tick; it may take its time if idle
} HeadlessDebugger;

// The same with another config than the options', and with a debugger unless that is NULL.
int headless_run(const Options *options, const SessionConfig *config,
                 const HeadlessDebugger *debugger);

#endif

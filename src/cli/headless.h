// Runs a cart with no window, as fast as it goes: see docs/command-line.md.
#ifndef FC8_CLI_HEADLESS_H
#define FC8_CLI_HEADLESS_H

#include "cli/options.h"

// Returns the exit status.
int headless_main(const Options *options);

#endif

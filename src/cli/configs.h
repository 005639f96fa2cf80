// From flags to the few settings that each part of fc8 needs. They point into the options.
#ifndef FC8_CLI_CONFIGS_H
#define FC8_CLI_CONFIGS_H

#include "cli/options.h"
#include "cli/window_config.h"
#include "player/shell.h"

SessionConfig configs_session(const Options *options);
ShellConfig configs_shell(const Options *options);
WindowConfig configs_window(const Options *options);

// For a front end with no command line: the config.txt of this home, or of the usual one if it is
// NULL.
SessionConfig configs_session_in_home(const char *home);

#endif

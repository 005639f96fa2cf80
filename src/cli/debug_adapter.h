// -dap: an editor on standard input and output launches carts, and debugs them.
#ifndef FC8_CLI_DEBUG_ADAPTER_H
#define FC8_CLI_DEBUG_ADAPTER_H

#include "cli/main.h"

// The other flags on the command line hold for each launch.
int debug_adapter_main(int count, const char *const *arguments, WindowMain *window_main);

#endif

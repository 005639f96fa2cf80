// The fc8 program, but for its window.
#ifndef FC8_CLI_MAIN_H
#define FC8_CLI_MAIN_H

#include "cli/window_config.h"
#include "player/shell.h"

enum { EXIT_CART_FAILED = 1, EXIT_BAD_INPUT = 2 };

// Plays until the player quits. All return the exit status.
typedef int WindowMain(const ShellConfig *shell, const WindowConfig *window);

// -dap is handed in, so that a program without it is not linked to it.
typedef int AdapterMain(int count, const char *const *arguments, WindowMain *window_main);

int cli_main(int count, const char *const *arguments, WindowMain *window_main,
             AdapterMain *adapter_main);

#endif

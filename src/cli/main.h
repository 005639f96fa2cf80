// The fc8 program, but for its window.
#ifndef FC8_CLI_MAIN_H
#define FC8_CLI_MAIN_H

#include "cli/window_config.h"
#include "player/shell.h"

enum { EXIT_CART_FAILED = 1, EXIT_BAD_INPUT = 2 };

// Plays until the player quits. Both return the exit status.
typedef int WindowMain(const ShellConfig *shell, const WindowConfig *window);
int cli_main(int count, const char *const *arguments, WindowMain *window_main);

#endif

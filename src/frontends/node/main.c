// The fc8 program as WebAssembly under Node.js, which has no window.
#include "cli/main.h"
#include "cli/standard_streams.h"

static int refuse_window(const ShellConfig *shell, const WindowConfig *window)
{
    (void)window;
    terminal_report(shell->session.terminal,
                    "fc8: there is no window under Node.js; use -headless");
    return EXIT_BAD_INPUT;
}

static int refuse_adapter(int count, const char *const *arguments, WindowMain *window_main)
{
    (void)count;
    (void)arguments;
    (void)window_main;
    terminal_report(&standard_streams, "fc8: there is no -dap under Node.js");
    return EXIT_BAD_INPUT;
}

int main(int count, char **arguments)
{
    return cli_main(count, (const char *const *)arguments, refuse_window, refuse_adapter);
}

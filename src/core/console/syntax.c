// Checks a cart's syntax in a console of its own.
#include "core/console/diagnose.h"
#include "core/console/start.h"

#include <stdlib.h>
#include <string.h>

bool fc8_cart_compiles(const fc8_cart *cart, fc8_error *error)
{
    // Not fc8_create(): in a web page, clearing all the memory takes longer than compiling.
    fc8_console *console = malloc(sizeof *console + CONSOLE_MEMORY_SIZE);
    if (!console) {
        *error = (fc8_error){.message = {"out of memory"}};
        return false;
    }
    memset(console, 0, sizeof *console);
    console->memory_size = CONSOLE_MEMORY_SIZE;
    console_clear_machine(console);
    console_set_program(console, cart);
    bool compiles = console_compile(console);
    if (!compiles) {
        diagnose_compile_error(console);
        *error = console->error;
    }
    free(console);
    return compiles;
}

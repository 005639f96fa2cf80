// Checks a cart's syntax in a console of its own.
#include "core/console/diagnose.h"
#include "core/console/start.h"

bool fc8_cart_compiles(const fc8_cart *cart, fc8_error *error)
{
    fc8_console *console = fc8_create(NULL);
    if (!console) {
        *error = (fc8_error){.message = {"out of memory"}};
        return false;
    }
    console_set_program(console, cart);
    bool compiles = console_compile(console);
    if (!compiles) {
        diagnose_compile_error(console);
        *error = console->error;
    }
    fc8_destroy(console);
    return compiles;
}

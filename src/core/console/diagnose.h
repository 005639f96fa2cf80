// Tells the host about the cart's code: why it failed, and where its cycles go.
#ifndef FC8_CORE_CONSOLE_DIAGNOSE_H
#define FC8_CORE_CONSOLE_DIAGNOSE_H

#include "core/console/console.h"

// Describes what the VM last threw, in console->error.
void diagnose_compile_error(fc8_console *console);
void diagnose_runtime_error(fc8_console *console);

#endif

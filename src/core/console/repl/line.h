// A typed line runs as a coroutine of a thread that does nothing else, so that the cart's threads
// stay as they are whatever becomes of it. Between these calls vm->thread is the cart's.
#ifndef FC8_CORE_CONSOLE_REPL_LINE_H
#define FC8_CORE_CONSOLE_REPL_LINE_H

#include "core/console/console.h"

// False, with the error, if it does not compile. Either way it is to be ended.
bool line_begin(fc8_console *console, const char *code, size_t size, fc8_error *error);

// For what is left of the meter's slice. VM_FAILED comes with the error.
VmStop line_run(fc8_console *console, fc8_error *error);

// Drops its threads, and its code unless a function of it is still in use.
void line_end(Vm *vm);

#endif

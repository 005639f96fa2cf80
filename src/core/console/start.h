// Starting a cart: at power-on, anew, or in place of another.
#ifndef FC8_CORE_CONSOLE_START_H
#define FC8_CORE_CONSOLE_START_H

#include "core/console/console.h"

// Acts on the machine's request to run, load or go back. The cart begins some ticks later.
void start_as_requested(fc8_console *console);

// extcmd("reset") lets the cart run one more slice. Call after the slice that asked, and the next.
void start_after_reset(fc8_console *console, bool has_ended);

// Call for each slice that is due while the console is starting. True once it has reset the machine
// and compiled the program; the phase then says whether that can run.
bool start_count_down(fc8_console *console);

// Makes memory, sound and input ready for the cart that is about to start, unless they are.
void start_clear(fc8_console *console);

#endif

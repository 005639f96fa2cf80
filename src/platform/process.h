// How the system stops this program, and what tells one run of it from another.
#ifndef FC8_PLATFORM_PROCESS_H
#define FC8_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

// Call first. Then a write that cannot be made fails and does not kill, and closing the terminal
// asks the program to stop.
void process_settle_signals(void);

// From now on, the first request to stop is only noted, as is a pipe that has closed.
void process_defer_stop(void);
bool process_should_stop(void);

// If a request was noted, ends the program as it would have then.
void process_obey_stop(void);

uint32_t process_entropy(void);

#endif

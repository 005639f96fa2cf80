// What the console does, around the cart's own running, for its input, saved data and clipboard.
#ifndef FC8_API_LIBRARY_H
#define FC8_API_LIBRARY_H

#include "api/machine.h"

// Just before a cart's first slice.
void library_restart(Machine *machine);

// Drops what was typed and how the mouse moved, which were meant for the last cart.
void library_forget_events(Machine *machine);

void library_begin_tick(Machine *machine, const fc8_input *devices);

// Hands changed cart data to the host. Call it after a menu item's callback too.
void library_end_tick(Machine *machine);

// After fc8_restore(): the host's save may now be of another time.
void library_restored(Machine *machine);

void library_stream(Machine *machine, Stream *stream);

#endif

// Puts a tape between a console and all that it calls: its host, its pins and its prompt.
#ifndef FC8_DEBUG_LINKS_H
#define FC8_DEBUG_LINKS_H

#include "fc8/debug.h"
#include "session/host_tape.h"

typedef struct {
    fc8_console *console;
    HostTape tape;
    fc8_links own; // the console's
} Links;

void links_insert(Links *links, fc8_console *console);
void links_remove(Links *links);

#endif

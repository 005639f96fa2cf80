// What the player should be told while the game goes on.
#ifndef FC8_BASE_NOTICES_H
#define FC8_BASE_NOTICES_H

#include "base/terminal.h"
#include "fc8/cart.h"

enum { NOTICES_KEPT = 8, NOTICES_WARNINGS = 64 };

typedef struct {
    const Terminal *terminal;
    fc8_message queue[NOTICES_KEPT]; // the oldest gives way
    unsigned taken, added;
    uint32_t warned[NOTICES_WARNINGS]; // checksums
    int warning_count;
} Notices;

// For the screen alone.
__attribute__((format(printf, 2, 3))) void notices_tell(Notices *notices, const char *format, ...);

// For the screen and standard error.
__attribute__((format(printf, 2, 3))) void notices_alert(Notices *notices, const char *format, ...);

// An alert that a cart can cause at will: each is given once, and only so many in all.
void notices_warn(Notices *notices, const char *text);

bool notices_take(Notices *notices, fc8_message *notice);

#endif

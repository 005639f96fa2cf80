// The way to standard output and standard error, which only cli/ knows how to reach.
#ifndef FC8_BASE_TERMINAL_H
#define FC8_BASE_TERMINAL_H

#include <stddef.h>

typedef struct {
    void (*report)(const char *line);              // for a person, and made plain
    void (*write)(const void *bytes, size_t size); // for another program
    void (*flush)(void);
} Terminal;

__attribute__((format(printf, 2, 3))) void terminal_report(const Terminal *terminal,
                                                           const char *format, ...);

#endif

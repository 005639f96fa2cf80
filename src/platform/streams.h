// Files that are read or written a piece at a time, and that may be pipes or devices.
#ifndef FC8_PLATFORM_STREAMS_H
#define FC8_PLATFORM_STREAMS_H

#include "fc8/cart.h"

#include <stdio.h>

// Both return NULL and the reason if they fail.
FILE *streams_open_input(const char *path, fc8_message *why);
FILE *streams_open_output(const char *path, fc8_message *why);

// False, with the reason, if any write to it has failed. The file may be NULL.
bool streams_close_output(FILE *file, const char *path, fc8_message *why);

FILE *streams_standard_input(void);

// These two pass the C library's buffer by, which would hide what is ready. Reading returns the
// bytes that one wait brings, or 0 at the end.
bool streams_is_ready(FILE *file);
size_t streams_read(FILE *file, void *bytes, size_t size);

// Waits until reading would not wait, as at the end. False if clock_now() reaches `until` first.
bool streams_wait(FILE *file, int64_t until);

bool streams_is_terminal(FILE *file);

#endif

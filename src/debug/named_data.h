// What a typed name means to a data breakpoint. Unlike a listed variable, it may be nil by now.
#ifndef FC8_DEBUG_NAMED_DATA_H
#define FC8_DEBUG_NAMED_DATA_H

#include "fc8/debug.h"

#include <ctype.h>

// Whether a byte of UTF-8 can be part of a name in a cart's code.
static inline bool is_in_name(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte & 0x80;
}

// `name` is a global, a field such as a.b[1], or the address of `size` bytes, as that call of a
// stopped cart sees it. The console is left as it was.
bool named_data_find(fc8_console *console, int call, const char *name, int size, fc8_data *data,
                     fc8_message *why);

#endif

// Values as text.
#ifndef FC8_CORE_BUILTINS_TOSTR_H
#define FC8_CORE_BUILTINS_TOSTR_H

#include "core/vm/builtin.h"

enum { TOSTR_SIZE = 24 };

// P8SCII. It may hold zeros, and has one after the last byte.
typedef struct {
    const char *bytes;
    size_t size;
} Text;

// A string, or a number as `..` would write it into `buffer`. False for anything else.
static inline bool text_of_string(TValue value, char buffer[TOSTR_SIZE], Text *text)
{
    if (value_is_string(value))
        *text = (Text){value_text(value), value_text_size(value)};
    else if (value_is_number(value))
        *text = (Text){buffer, fixed_format(buffer, value_number(value))};
    else
        return false;
    return true;
}

// What print() and printh() show of their first argument, or false without one. It may call
// __tostring, so `args` is updated. Charges all that they cost before their output.
bool tostr_for_output(Machine *machine, Args *args, char buffer[TOSTR_SIZE], Text *text);

#endif

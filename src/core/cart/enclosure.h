// Follows code a line at a time, to tell whether the next line begins in a comment or a string.
#ifndef FC8_CORE_CART_ENCLOSURE_H
#define FC8_CORE_CART_ENCLOSURE_H

#include "base/lines.h"

// All zero at the start of the code.
typedef struct {
    char closer;  // a quote or ']', or 0 if nothing is open
    size_t level; // how many = the long bracket has
} Enclosure;

void enclosure_pass_line(Enclosure *enclosure, Span line);

#endif

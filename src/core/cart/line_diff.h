// The fewest lines to remove and add that turn one text into another.
#ifndef FC8_CORE_CART_LINE_DIFF_H
#define FC8_CORE_CART_LINE_DIFF_H

#include "base/span.h"

typedef struct {
    Span text;
    bool is_common; // to both texts
} DiffLine;

// Marks the common lines, of which each side has as many. False if there is no memory.
bool line_diff(DiffLine *old, int old_count, DiffLine *fresh, int fresh_count);

#endif

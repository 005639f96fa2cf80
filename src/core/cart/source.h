// Gathers a text cart's code, with its includes, and notes where each line came from.
#ifndef FC8_CORE_CART_SOURCE_H
#define FC8_CORE_CART_SOURCE_H

#include "core/cart/sections.h"

// The lines of a file that are code.
typedef struct {
    Lines lines;
    Section section;
    bool is_bare; // the file is all code
} CodeLines;

// `name` is an included file's, or NULL for a text cart.
CodeLines source_lines(const char *name, const uint8_t *bytes, size_t size);
bool source_next_line(CodeLines *code);

// Fills in the cart's code, origins and former code.
bool source_read(fc8_cart *cart, const uint8_t *bytes, size_t size, const fc8_includer *includer,
                 fc8_message *why);

// The same for a file that is all code.
bool source_read_bare(fc8_cart *cart, const uint8_t *bytes, size_t size,
                      const fc8_includer *includer, fc8_message *why);

bool source_is_include(Span line);

#endif

// The lines of a text file, however its editor began and ended them.
#ifndef FC8_BASE_LINES_H
#define FC8_BASE_LINES_H

#include "base/buffer.h"
#include "base/span.h"

typedef struct {
    Span line;  // the last one read, without its ending
    int number; // of that line, from 1
    Span rest;
    bool keeps_lone_cr;
} Lines;

// In a cart a lone CR is a P8SCII character, unless the file has no other line ending.
Lines lines_of_cart(const uint8_t *bytes, size_t size);
bool lines_next(Lines *lines);

// For lines_cut(), which cuts the text up in place. False if it holds a zero, as UTF-16 does.
bool lines_open(Lines *lines, Buffer *text, const char *file, fc8_message *why);

// The next line without blanks at either end, or NULL.
char *lines_cut(Lines *lines);

#endif

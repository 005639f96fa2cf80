// A piece of text that need not end in a zero.
#ifndef FC8_BASE_SPAN_H
#define FC8_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *text;
    size_t size;
} Span;

Span span_from(Span span, size_t offset);
Span span_trim(Span span);

// These ignore case; `word` is in lower case.
bool span_starts_with(Span span, const char *word);
bool span_is(Span span, const char *word);

#endif

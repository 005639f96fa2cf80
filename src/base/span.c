#include "base/span.h"

#include <string.h>

Span span_from(Span span, size_t offset)
{
    if (offset > span.size)
        offset = span.size;
    return (Span){span.text + offset, span.size - offset};
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

Span span_trim(Span span)
{
    while (span.size && is_blank(span.text[0]))
        span = span_from(span, 1);
    while (span.size && is_blank(span.text[span.size - 1]))
        span.size--;
    return span;
}

bool span_starts_with(Span span, const char *word)
{
    for (size_t i = 0; word[i]; i++) {
        if (i == span.size)
            return false;
        char c = span.text[i];
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != word[i])
            return false;
    }
    return true;
}

bool span_is(Span span, const char *word)
{
    return span.size == strlen(word) && span_starts_with(span, word);
}

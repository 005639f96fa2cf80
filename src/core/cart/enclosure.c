#include "core/cart/enclosure.h"

// The size of the long bracket, such as [==[ or ]], with which the text begins, or 0.
static size_t bracket_size(Span text, char bracket)
{
    if (!text.size || text.text[0] != bracket)
        return 0;
    size_t size = 1;
    while (size < text.size && text.text[size] == '=')
        size++;
    return size < text.size && text.text[size] == bracket ? size + 1 : 0;
}

// Each of these returns how many characters it has passed.

static size_t pass_inside(Enclosure *enclosure, Span rest)
{
    if (enclosure->closer != ']') {
        if (rest.text[0] == enclosure->closer)
            enclosure->closer = 0;
        return rest.text[0] == '\\' && rest.size > 1 ? 2 : 1;
    }
    if (bracket_size(rest, ']') != enclosure->level + 2)
        return 1;
    enclosure->closer = 0;
    return enclosure->level + 2;
}

static size_t pass_outside(Enclosure *enclosure, Span rest)
{
    size_t dashes = span_starts_with(rest, "--") ? 2 : 0;
    size_t size = bracket_size(span_from(rest, dashes), '[');
    if (size) {
        *enclosure = (Enclosure){']', size - 2};
        return dashes + size;
    }
    if (dashes || span_starts_with(rest, "//")) {
        while (size < rest.size && rest.text[size] != '\r')
            size++;
        return size;
    }
    if (rest.text[0] == '"' || rest.text[0] == '\'')
        enclosure->closer = rest.text[0];
    return 1;
}

void enclosure_pass_line(Enclosure *enclosure, Span line)
{
    while (line.size)
        line = span_from(line, enclosure->closer ? pass_inside(enclosure, line)
                                                 : pass_outside(enclosure, line));
}

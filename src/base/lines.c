#include "base/lines.h"

#include "base/message.h"
#include "base/words.h"

#include <string.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";

static size_t mark_size(Span text)
{
    return span_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
}

static Lines lines_of(const uint8_t *bytes, size_t size)
{
    Span text = {(const char *)bytes, size};
    text = span_from(text, mark_size(text));
    // DOS tools end a file with Ctrl-Z.
    if (text.size && text.text[text.size - 1] == '\x1a')
        text.size--;
    return (Lines){.rest = text};
}

Lines lines_of_cart(const uint8_t *bytes, size_t size)
{
    Lines lines = lines_of(bytes, size);
    lines.keeps_lone_cr = memchr(lines.rest.text, '\n', lines.rest.size) != NULL;
    return lines;
}

static size_t line_size(const Lines *lines)
{
    Span rest = lines->rest;
    if (lines->keeps_lone_cr) {
        const char *end = memchr(rest.text, '\n', rest.size);
        size_t size = end ? (size_t)(end - rest.text) : rest.size;
        return size - (size && rest.text[size - 1] == '\r');
    }
    size_t size = 0;
    while (size < rest.size && rest.text[size] != '\r' && rest.text[size] != '\n')
        size++;
    return size;
}

bool lines_next(Lines *lines)
{
    if (!lines->rest.size)
        return false;
    lines->line = (Span){lines->rest.text, line_size(lines)};
    Span ending = span_from(lines->rest, lines->line.size);
    lines->rest = span_from(ending, span_starts_with(ending, "\r\n") ? 2 : 1);
    lines->number++;
    return true;
}

bool lines_open(Lines *lines, Buffer *text, const char *file, fc8_message *why)
{
    *lines = lines_of(text->bytes, text->size);
    return !memchr(text->bytes, '\0', text->size) ||
           message_fail(why, "%s is not UTF-8 text; if it is UTF-16, save it as UTF-8", file);
}

char *lines_cut(Lines *lines)
{
    if (!lines_next(lines))
        return NULL;
    char *line = (char *)lines->line.text;
    line[lines->line.size] = '\0';
    // Files that were joined have a mark where each began.
    for (size_t mark = 1; mark; line += mark) {
        line = words_trim(line);
        mark = mark_size((Span){line, strlen(line)});
    }
    return line;
}

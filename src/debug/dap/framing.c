#include "debug/dap/framing.h"

#include "base/span.h"

#include <ctype.h>
#include <string.h>

enum { MAX_HEADER = 1024 };

void framing_add(Framing *framing, const void *bytes, size_t size)
{
    Buffer *input = &framing->input;
    if (framing->used > 0) {
        input->size -= framing->used;
        memmove(input->bytes, input->bytes + framing->used, input->size);
        framing->used = 0;
    }
    buffer_append(input, bytes, size);
}

void framing_free(Framing *framing)
{
    buffer_free(&framing->input);
}

static Span unread(const Framing *framing)
{
    return span_from((Span){(const char *)framing->input.bytes, framing->input.size},
                     framing->used);
}

// Up to and with its empty line, or 0.
static size_t header_size(Span text)
{
    for (size_t at = 0; at < text.size; at++) {
        if (span_starts_with(span_from(text, at), "\n\r\n"))
            return at + 3;
        if (span_starts_with(span_from(text, at), "\n\n"))
            return at + 2;
    }
    return 0;
}

// The field need not begin a line, since the rest of a message that was passed over comes before
// it. No JSON can hold the field and its line's end.
static FramingResult read_length(Span header, size_t *length)
{
    static const char field[] = "content-length:";
    size_t at = header.size;
    while (at > 0 && !span_starts_with(span_from(header, at - 1), field))
        at--;
    if (at == 0)
        return FRAMING_BAD_HEADER;
    const char *text = header.text + at - 1 + strlen(field); // a line's end follows
    const char *digits = text += strspn(text, " \t");
    for (*length = 0; isdigit((unsigned char)*text); text++)
        if (*length <= FRAMING_MAX_BODY)
            *length = *length * 10 + (size_t)(*text - '0');
    if (text == digits || text[strspn(text, " \t\r")] != '\n')
        return FRAMING_BAD_HEADER;
    return *length > FRAMING_MAX_BODY ? FRAMING_OVERSIZED : FRAMING_BODY;
}

static FramingResult take_header(Framing *framing)
{
    Span text = unread(framing);
    size_t size = header_size(text);
    if (size == 0 && text.size <= MAX_HEADER)
        return FRAMING_WAITING;
    framing->used += size ? size : text.size - MAX_HEADER;
    return size ? read_length((Span){text.text, size}, &framing->body_size) : FRAMING_BAD_HEADER;
}

FramingResult framing_next(Framing *framing, Buffer *body)
{
    while (!framing->has_header) {
        FramingResult result = framing->input.bytes ? take_header(framing) : FRAMING_WAITING;
        if (result == FRAMING_WAITING)
            return result;
        bool is_news = !framing->is_lost || result == FRAMING_OVERSIZED;
        framing->has_header = result == FRAMING_BODY;
        framing->is_lost = !framing->has_header;
        if (framing->is_lost && is_news)
            return result;
    }
    Span text = unread(framing);
    if (text.size < framing->body_size)
        return FRAMING_WAITING;
    framing->has_header = false;
    framing->used += framing->body_size;
    return buffer_set(body, text.text, framing->body_size) ? FRAMING_BODY : FRAMING_OVERSIZED;
}

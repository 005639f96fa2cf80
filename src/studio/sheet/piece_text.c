#include "studio/sheet/piece_text.h"

#include "base/message.h"
#include "base/span.h"
#include "base/words.h"

#include <string.h>

typedef struct {
    const char *opening, *closing, *cells;
    int digits;
} Form;

static const Form forms[] = {
    [GRID_PIXELS] = {"[gfx]", "[/gfx]", "pixels", 1},
    [GRID_TILES] = {"[map]", "[/map]", "tiles", 2},
};

enum { SIZE_DIGITS = 4 };

Buffer piece_text_write(const Piece *piece, GridKind kind)
{
    const Form *form = &forms[kind];
    Buffer text = {0};
    buffer_append_format(&text, "%s%02x%02x", form->opening, piece->width, piece->height);
    for (int index = 0; index < piece->width * piece->height; index++)
        buffer_append_format(&text, "%0*x", form->digits, piece->cells[index]);
    buffer_append_text(&text, form->closing);
    buffer_finish(&text, NULL);
    return text;
}

// A post may speak of the tag before it uses it, so the last opening before the closing counts.
static bool find_body(Span text, GridKind *kind, Span *body, fc8_message *why)
{
    const char *start = NULL;
    for (; text.size > 0; text = span_from(text, 1)) {
        if (start && span_starts_with(text, forms[*kind].closing)) {
            *body = (Span){start, (size_t)(text.text - start)};
            return true;
        }
        for (GridKind each = GRID_PIXELS; each <= GRID_TILES; each++) {
            if (span_starts_with(text, forms[each].opening)) {
                *kind = each;
                start = text.text + strlen(forms[each].opening);
            }
        }
    }
    if (!start)
        return message_fail(why, "the clipboard holds no [gfx] or [map] text");
    return message_fail(why, "the %s text is cut short: it has no %s", forms[*kind].opening,
                        forms[*kind].closing);
}

// Web pages break a long word with the last three: a fixed space, a soft hyphen, a zero-width
// space.
static size_t blank_size(Span text)
{
    static const char *const blanks[] = {" ",        "\t",       "\r",          "\n",
                                         "\xc2\xa0", "\xc2\xad", "\xe2\x80\x8b"};
    for (size_t index = 0; index < sizeof blanks / sizeof *blanks; index++)
        if (span_starts_with(text, blanks[index]))
            return strlen(blanks[index]);
    return 0;
}

static bool read_digits(Span body, const Form *form, Buffer *digits, fc8_message *why)
{
    while (body.size > 0) {
        size_t blank = blank_size(body);
        int digit = words_hex_digit(*body.text);
        if (!blank && digit < 0) {
            int size = (int)message_plain_length((const unsigned char *)body.text);
            return message_fail(why, "the %s text has \"%.*s\", which is no hex digit",
                                form->opening, greater(size, 1), body.text);
        }
        if (!blank)
            buffer_append(digits, &(uint8_t){(uint8_t)digit}, 1);
        body = span_from(body, blank ? blank : 1);
    }
    return buffer_finish(digits, why);
}

static bool read_cells(const Buffer *digits, const Form *form, Piece *piece, fc8_message *why)
{
    const uint8_t *digit = digits->bytes;
    if (digits->size < SIZE_DIGITS)
        return message_fail(why, "the %s text does not begin with its size", form->opening);
    int width = digit[0] << 4 | digit[1], height = digit[2] << 4 | digit[3];
    if (lesser(width, height) < 1 || greater(width, height) > PIECE_SIDE)
        return message_fail(why, "the %s text says %dx%d, but a side must be 1 to %d",
                            form->opening, width, height, PIECE_SIDE);
    size_t count = digits->size - SIZE_DIGITS;
    int needed = width * height * form->digits;
    if (count != (size_t)needed)
        return message_fail(why, "the %s text has %lu digits, but %dx%d %s need %d", form->opening,
                            (unsigned long)count, width, height, form->cells, needed);
    piece->width = width;
    piece->height = height;
    digit += SIZE_DIGITS;
    for (int index = 0; index < width * height; index++, digit += form->digits)
        piece->cells[index] = form->digits == 1 ? digit[0] : (uint8_t)(digit[0] << 4 | digit[1]);
    return true;
}

bool piece_text_read(const char *utf8, Piece *piece, GridKind *kind, fc8_message *why)
{
    Span body = {0};
    Buffer digits = {0};
    bool is_read = find_body((Span){utf8, strlen(utf8)}, kind, &body, why) &&
                   read_digits(body, &forms[*kind], &digits, why) &&
                   read_cells(&digits, &forms[*kind], piece, why);
    buffer_free(&digits);
    return is_read;
}

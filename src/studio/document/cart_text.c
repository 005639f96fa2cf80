#include "studio/document/cart_text.h"

#include "base/message.h"
#include "base/span.h"
#include "base/words.h"

#include <string.h>

#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define OPENING "[cart]"
#define CLOSING "[/cart]"

static Span without_lead(const char *utf8)
{
    if (strncmp(utf8, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        utf8 += strlen(BYTE_ORDER_MARK);
    utf8 += strspn(utf8, BLANKS);
    return (Span){utf8, strlen(utf8)};
}

// Code may begin with "[cart]" too, as an index or a key.
static bool is_tagged(Span text)
{
    Span rest = span_from(text, strlen(OPENING));
    return span_starts_with(text, OPENING) &&
           words_hex_digit(rest.text[strspn(rest.text, BLANKS)]) == 8;
}

bool cart_text_is_cart(const char *utf8)
{
    Span text = without_lead(utf8);
    return is_tagged(text) || (span_starts_with(text, "pico-8 cartridge") && strstr(utf8, "\n__"));
}

static bool read_digits(Buffer *file, Span text, fc8_message *why)
{
    int high = -1;
    for (; !span_starts_with(text, CLOSING); text = span_from(text, 1)) {
        if (text.size == 0)
            return message_fail(why, "it is cut short: there is no " CLOSING);
        if (strchr(BLANKS, *text.text))
            continue;
        int digit = words_hex_digit(*text.text);
        if (digit < 0)
            return message_fail(why, "there is more than hex digits between its tags");
        if (high >= 0)
            buffer_append(file, &(uint8_t){(uint8_t)(high << 4 | digit)}, 1);
        high = high < 0 ? digit : -1;
    }
    return high < 0 || message_fail(why, "one of its hex digits is missing");
}

Buffer cart_text_read(const char *utf8, fc8_message *why)
{
    Span text = without_lead(utf8);
    Buffer file = {0};
    bool is_read = false;
    if (!cart_text_is_cart(utf8))
        message_fail(why, "the clipboard holds no cart");
    else if (is_tagged(text))
        is_read = read_digits(&file, span_from(text, strlen(OPENING)), why);
    else
        is_read = buffer_set(&file, text.text, text.size) || message_no_memory(why);
    if (!is_read || !buffer_finish(&file, why))
        buffer_free(&file);
    return file;
}

Buffer cart_text_write(const uint8_t *png, size_t size)
{
    Buffer text = {0};
    buffer_append_text(&text, OPENING);
    for (size_t at = 0; at < size; at++)
        buffer_append_format(&text, "%02x", png[at]);
    buffer_append_text(&text, CLOSING);
    buffer_finish(&text, NULL);
    return text;
}

#include "storage/saves/cartdata_file.h"

#include "base/lines.h"
#include "base/message.h"
#include "base/words.h"

#include <string.h>

enum { DIGITS = 2 * FC8_CARTDATA_SIZE, DIGITS_PER_LINE = 64 };

// Memory holds each number's least significant byte first.
static size_t byte_of(size_t digit)
{
    return digit / 2 ^ 3;
}

static int shift_of(size_t digit)
{
    return digit % 2 ? 0 : 4;
}

void cartdata_format(char text[CARTDATA_TEXT_SIZE], const uint8_t bytes[FC8_CARTDATA_SIZE])
{
    for (size_t digit = 0; digit < DIGITS; digit++) {
        *text++ = "0123456789abcdef"[bytes[byte_of(digit)] >> shift_of(digit) & 15];
        if (digit % DIGITS_PER_LINE == DIGITS_PER_LINE - 1)
            *text++ = '\n';
    }
}

bool cartdata_parse(uint8_t bytes[FC8_CARTDATA_SIZE], Buffer *text, fc8_message *why)
{
    Lines lines;
    if (!lines_open(&lines, text, "it", why))
        return false;
    uint8_t parsed[FC8_CARTDATA_SIZE] = {0};
    size_t count = 0;
    for (char *line; (line = lines_cut(&lines));) {
        for (const char *word; (word = words_next(&line));) {
            for (; *word; word++, count++) {
                int digit = words_hex_digit(*word);
                if (digit < 0)
                    return message_fail(why, "line %d is not all hex digits", lines.number);
                if (count < DIGITS)
                    parsed[byte_of(count)] |= (uint8_t)(digit << shift_of(count));
            }
        }
    }
    if (count != DIGITS)
        return message_fail(why, "it has %zu digits, not %d", count, DIGITS);
    memcpy(bytes, parsed, sizeof parsed);
    return true;
}

bool cartdata_read(uint8_t bytes[FC8_CARTDATA_SIZE], const Buffer *text, fc8_message *why)
{
    Buffer copy = buffer_copy(text);
    bool is_whole = copy.bytes ? cartdata_parse(bytes, &copy, why) : message_no_memory(why);
    buffer_free(&copy);
    return is_whole;
}

Digest cartdata_digest_of_bytes(const uint8_t bytes[FC8_CARTDATA_SIZE])
{
    return digest_append(DIGEST_MISSING, bytes, FC8_CARTDATA_SIZE);
}

Digest cartdata_digest(const Buffer *text)
{
    uint8_t bytes[FC8_CARTDATA_SIZE];
    fc8_message why;
    return cartdata_read(bytes, text, &why) ? cartdata_digest_of_bytes(bytes) : digest_of(text);
}

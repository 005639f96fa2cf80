#include "studio/score/snippet_text.h"

#include "base/message.h"
#include "base/span.h"
#include "base/words.h"

#include <string.h>

enum {
    HEADER_DIGITS = 4,
    SFX_DIGITS = 2 + 2 * sizeof(Sfx),
    PATTERN_DIGITS = 2 * sizeof(Pattern) + 1,
    NOTE_DIGITS = 4,
    MOST_DIGITS = HEADER_DIGITS + SFX_COUNT * SFX_DIGITS + PATTERN_COUNT * PATTERN_DIGITS,
};

typedef struct {
    uint8_t values[MOST_DIGITS];
    int count; // which may be more than are kept
    int next;
} Digits;

// What follows the tag, in either case, or NULL.
static const char *after_tag(const char *text, const char *tag)
{
    const char *end = text + strlen(text);
    for (; (text = strchr(text, '[')); text++)
        if (span_starts_with((Span){text, (size_t)(end - text)}, tag))
            return text + strlen(tag);
    return NULL;
}

// Pages break long lines with no-break spaces, zero-width spaces and soft hyphens too.
static size_t blank_size(const char *text)
{
    static const char *const blanks[] = {" ",        "\t",           "\r",      "\n",
                                         "\xc2\xa0", "\xe2\x80\x8b", "\xc2\xad"};
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++)
        if (strncmp(text, blanks[i], strlen(blanks[i])) == 0)
            return strlen(blanks[i]);
    return 0;
}

// Up to the closing tag, which a hasty selection may have left out.
static bool read_digits(Digits *digits, const char *text, const char *tag, fc8_message *why)
{
    memset(digits, 0, sizeof *digits);
    text = after_tag(text, tag);
    if (!text)
        return message_fail(why, "the clipboard holds no %s text", tag);
    while (*text && *text != '[') {
        int value = words_hex_digit(*text);
        size_t size = value < 0 ? blank_size(text) : 1;
        if (!size)
            return message_fail(why, "that %s text has something else after %d hex digits", tag,
                                digits->count);
        if (value >= 0 && digits->count++ < MOST_DIGITS)
            digits->values[digits->count - 1] = (uint8_t)value;
        text += size;
    }
    return true;
}

static int take_digit(Digits *digits)
{
    return digits->values[digits->next++];
}

static int take_byte(Digits *digits)
{
    int high = take_digit(digits);
    return high << 4 | take_digit(digits);
}

static void take_bytes(Digits *digits, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)take_byte(digits);
}

static void append_bytes(Buffer *text, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buffer_append_format(text, "%02x", ((const uint8_t *)bytes)[i]);
}

static bool read_header(Snippet *snippet, Digits *digits, fc8_message *why)
{
    int sfx = snippet->sfx_count = take_byte(digits);
    int patterns = snippet->pattern_count = take_byte(digits);
    int expected = HEADER_DIGITS + sfx * SFX_DIGITS + patterns * PATTERN_DIGITS;
    if (sfx > SFX_COUNT || patterns > PATTERN_COUNT)
        return message_fail(why,
                            "that [sfx] text claims %d sfx and %d patterns; a cart has 64 of each",
                            sfx, patterns);
    if (digits->count != expected)
        return message_fail(why, "that [sfx] text is %s: it has %d digits, not %d",
                            digits->count < expected ? "cut short" : "too long", digits->count,
                            expected);
    return sfx + patterns > 0 || message_fail(why, "that [sfx] text is empty");
}

bool snippet_read(Snippet *snippet, const char *text, fc8_message *why)
{
    Digits digits;
    if (!read_digits(&digits, text, "[sfx]", why) || !read_header(snippet, &digits, why))
        return false;
    for (SnippetSfx *entry = snippet->sfx; entry < snippet->sfx + snippet->sfx_count; entry++) {
        entry->slot = take_byte(&digits);
        take_bytes(&digits, &entry->sfx, sizeof entry->sfx);
        if (entry->slot >= SFX_COUNT)
            return message_fail(why, "that [sfx] text has an sfx %d; the last is 63", entry->slot);
    }
    for (int index = 0; index < snippet->pattern_count; index++) {
        uint8_t *channels = snippet->patterns[index].channels;
        take_bytes(&digits, channels, CHANNELS);
        int flags = take_digit(&digits);
        for (int channel = 0; channel < CHANNELS; channel++)
            channels[channel] |= flags >> channel & 1 ? CHANNEL_FLAG : 0;
    }
    return true;
}

void snippet_write(const Snippet *snippet, Buffer *text)
{
    buffer_append_format(text, "[sfx]%02x%02x", snippet->sfx_count, snippet->pattern_count);
    for (int entry = 0; entry < snippet->sfx_count; entry++) {
        buffer_append_format(text, "%02x", snippet->sfx[entry].slot);
        append_bytes(text, &snippet->sfx[entry].sfx, sizeof(Sfx));
    }
    for (int index = 0; index < snippet->pattern_count; index++) {
        int flags = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            int byte = snippet->patterns[index].channels[channel];
            buffer_append_format(text, "%02x", byte & ~CHANNEL_FLAG);
            flags |= byte & CHANNEL_FLAG ? 1 << channel : 0;
        }
        buffer_append_format(text, "%x", flags);
    }
    buffer_append_text(text, "[/sfx]");
}

bool copied_notes_are_in(const char *text)
{
    return after_tag(text, "[notes]") != NULL;
}

bool copied_notes_read(CopiedNotes *copied, const char *text, fc8_message *why)
{
    Digits digits;
    if (!read_digits(&digits, text, "[notes]", why))
        return false;
    copied->count = digits.count / NOTE_DIGITS;
    if (digits.count % NOTE_DIGITS != 1 || copied->count < 1 || copied->count > SFX_NOTES) {
        return message_fail(why, "that [notes] text is not 1 to 32 whole notes");
    }
    copied->fields = (unsigned)take_digit(&digits);
    Sfx sfx = {0};
    take_bytes(&digits, sfx.notes, (size_t)copied->count * NOTE_DIGITS / 2);
    for (int row = 0; row < copied->count; row++)
        copied->notes[row] = sfx_note(&sfx, row);
    return true;
}

void copied_notes_write(const Score *score, NoteBlock block, Buffer *text)
{
    buffer_append_format(text, "[notes]%x", block.fields);
    append_bytes(text, score->sfx[block.sfx].notes + block.rows.first * NOTE_DIGITS / 2,
                 (size_t)range_count(block.rows) * NOTE_DIGITS / 2);
    buffer_append_text(text, "[/notes]");
}

#include "studio/widgets/clipboard_text.h"

#include "base/message.h"
#include "base/utf8.h"
#include "fc8/text.h"

#include <string.h>

enum { ITALIC_A = 0x1d622, EN_DASH = 0x2013, WIDE_FIRST = 0xff01, WIDE_LAST = 0xff5e };

typedef struct {
    Buffer text;
    bool is_puny, keeps_lone_cr;
    bool has_capitals, has_small_letters, has_en_dash;
    int lacking_count;
    uint32_t first_lacking;
} Reader;

static const struct {
    uint32_t first, last;
    const char *p8scii;
} look_alikes[] = {
    {0x00ad, 0x00ad, ""},     {0x2000, 0x200a, " "},    {0x200b, 0x200f, ""},
    {0x2010, 0x2013, "-"},    {0x2014, 0x2014, "--"},   {0x2018, 0x201b, "'"},
    {0x201c, 0x201f, "\""},   {0x2028, 0x2029, "\n"},   {0x202a, 0x202e, ""},
    {0x202f, 0x202f, " "},    {0x2060, 0x2069, ""},     {0x2212, 0x2212, "-"},
    {0x3000, 0x3000, " "},    {0x3099, 0x3099, "\x1e"}, {0x309a, 0x309a, "\x1f"},
    {0x30fb, 0x30fb, "\x1b"}, {0x30fc, 0x30fc, "-"},    {0xfe0e, 0xfe0f, ""},
    {0xfeff, 0xfeff, ""},
};

// Unicode has each of these one or two after its plain kana.
static const char voiced[] = "がぎぐげござじずぜぞだぢづでどばびぶべぼ"
                             "ガギグゲゴザジズゼゾダヂヅデドバビブベボ";
static const char half_voiced[] = "ぱぴぷぺぽパピプペポ";

static void add_ascii(Reader *reader, char character)
{
    bool is_capital = character >= 'A' && character <= 'Z';
    reader->has_capitals |= is_capital;
    reader->has_small_letters |= character >= 'a' && character <= 'z';
    if (is_capital && !reader->is_puny)
        character += 'a' - 'A';
    else if (character == '\r' && !reader->keeps_lone_cr)
        character = '\n';
    buffer_append(&reader->text, &character, 1);
}

static bool add_glyph(Reader *reader, uint32_t code)
{
    char text[UTF8_LONGEST + 1];
    if (fc8_text_from_utf8(text, text, utf8_encode(text, code)) != 1)
        return false;
    buffer_append(&reader->text, text, 1);
    return true;
}

static bool add_character(Reader *reader, const char *utf8)
{
    uint32_t code = utf8_decode(utf8, strlen(utf8));
    reader->has_en_dash |= code == EN_DASH;
    for (size_t index = 0; index < sizeof look_alikes / sizeof *look_alikes; index++)
        if (code >= look_alikes[index].first && code <= look_alikes[index].last)
            return buffer_append_text(&reader->text, look_alikes[index].p8scii);
    if (code >= WIDE_FIRST && code <= WIDE_LAST) {
        add_ascii(reader, (char)(code - WIDE_FIRST + '!'));
        return true;
    }
    if (strstr(voiced, utf8))
        return add_glyph(reader, code - 1) && buffer_append_text(&reader->text, "\x1e");
    if (strstr(half_voiced, utf8))
        return add_glyph(reader, code - 2) && buffer_append_text(&reader->text, "\x1f");
    return add_glyph(reader, code);
}

// Returns the bytes that the character took.
static size_t read_beyond_ascii(Reader *reader, const char *utf8)
{
    size_t size = 1;
    while (size < UTF8_LONGEST && (utf8[size] & 0xc0) == 0x80)
        size++;
    char character[UTF8_LONGEST + 1] = "";
    memcpy(character, utf8, size);
    if (size > 1 && add_character(reader, character))
        return size;
    if (reader->lacking_count++ == 0)
        reader->first_lacking = utf8_decode(character, size);
    buffer_append_text(&reader->text, "?");
    return size;
}

static void remark_on(const Reader *reader, fc8_message *remark)
{
    *remark = (fc8_message){""};
    if (reader->lacking_count > 0)
        message_fail(remark, "p8scii has no U+%04X. characters put in as ?: %d",
                     (unsigned)reader->first_lacking, reader->lacking_count);
    else if (reader->has_en_dash)
        message_fail(remark, "a long dash was pasted as -, but may have been --");
    else if (reader->has_capitals && reader->has_small_letters && !reader->is_puny)
        message_fail(remark, "capitals were pasted as plain letters. ctrl+p first keeps them");
}

Buffer clipboard_text_read(const char *utf8, bool is_puny, fc8_message *remark)
{
    Reader reader = {.is_puny = is_puny, .keeps_lone_cr = strchr(utf8, '\n') != NULL};
    while (*utf8) {
        if ((uint8_t)*utf8 >= 0x80) {
            utf8 += read_beyond_ascii(&reader, utf8);
            continue;
        }
        if (utf8[0] != '\r' || utf8[1] != '\n')
            add_ascii(&reader, *utf8);
        utf8++;
    }
    remark_on(&reader, remark);
    buffer_finish(&reader.text, remark);
    return reader.text;
}

Buffer clipboard_text_write(Span p8scii, bool is_puny)
{
    Buffer text = {0};
    for (size_t at = 0; at < p8scii.size; at++) {
        char glyph = p8scii.text[at], utf8[FC8_UTF8_PER_GLYPH + 1];
        bool is_italic = !is_puny && glyph >= 'A' && glyph <= 'Z';
        buffer_append(&text, utf8,
                      is_italic ? utf8_encode(utf8, (uint32_t)(ITALIC_A + glyph - 'A'))
                                : fc8_text_to_utf8(utf8, &glyph, 1));
    }
    buffer_finish(&text, NULL);
    return text;
}

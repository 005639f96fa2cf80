// P8SCII to and from the UTF-8 that text carts, printh() and the clipboard use.
#include "fc8/text.h"

#include <stdbool.h>
#include <string.h>

enum { SPELLING_SIZE = 5 };

// An empty spelling means that the byte stands for itself, as in ASCII.
// clang-format off
static const char spellings[256][SPELLING_SIZE] = {
    "", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "", "", "ᵇ", "ᶜ", "", "ᵉ", "ᶠ",
    "▮", "■", "□", "⁙", "⁘", "‖", "◀", "▶", "「", "」", "¥", "•", "、", "。", "゛", "゜",
    [127] = "○",
    "█", "▒", "🐱", "⬇", "░", "✽", "●", "♥", "☉", "웃", "⌂", "⬅", "😐", "♪", "🅾", "◆",
    "…", "➡", "★", "⧗", "⬆", "ˇ", "∧", "❎", "▤", "▥", "あ", "い", "う", "え", "お", "か",
    "き", "く", "け", "こ", "さ", "し", "す", "せ", "そ", "た", "ち", "つ", "て", "と", "な", "に",
    "ぬ", "ね", "の", "は", "ひ", "ふ", "へ", "ほ", "ま", "み", "む", "め", "も", "や", "ゆ", "よ",
    "ら", "り", "る", "れ", "ろ", "わ", "を", "ん", "っ", "ゃ", "ゅ", "ょ", "ア", "イ", "ウ", "エ",
    "オ", "カ", "キ", "ク", "ケ", "コ", "サ", "シ", "ス", "セ", "ソ", "タ", "チ", "ツ", "テ", "ト",
    "ナ", "ニ", "ヌ", "ネ", "ノ", "ハ", "ヒ", "フ", "ヘ", "ホ", "マ", "ミ", "ム", "メ", "モ", "ヤ",
    "ユ", "ヨ", "ラ", "リ", "ル", "レ", "ロ", "ワ", "ヲ", "ン", "ッ", "ャ", "ュ", "ョ", "◜", "◝",
};
// clang-format on

// PICO-8 asks for the emoji forms of the arrows and the O button.
static const char emoji_glyphs[] = "\x83\x8b\x8e\x91\x94";
static const char emoji_selector[] = "\xef\xb8\x8f"; // U+FE0F

// Code copied from a web page has these where it means spaces.
static const char no_break_space[] = "\xc2\xa0";

// The clipboard spells the small capitals as U+1D622 to U+1D63B, which differ in the last byte.
static const char italic_prefix[] = "\xf0\x9d\x98";
enum { ITALIC_A = 0xa2, ITALIC_Z = 0xbb };

static size_t put(char *utf8, const char *spelling)
{
    size_t size = strlen(spelling);
    memcpy(utf8, spelling, size + 1);
    return size;
}

size_t fc8_text_to_utf8(char *utf8, const char *p8scii, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        const char *spelling = spellings[(uint8_t)p8scii[i]];
        if (!spelling[0]) {
            utf8[length++] = p8scii[i];
            continue;
        }
        length += put(utf8 + length, spelling);
        if (strchr(emoji_glyphs, p8scii[i]))
            length += put(utf8 + length, emoji_selector);
    }
    utf8[length] = 0;
    return length;
}

// Returns the length of `spelling` if the text begins with it, otherwise 0.
static size_t match(const char *text, size_t size, const char *spelling)
{
    size_t length = 0;
    for (; spelling[length]; length++) {
        if (length == size || text[length] != spelling[length])
            return 0;
    }
    return length;
}

// Reads one glyph, or one byte that spells none, and returns the bytes used.
static size_t read_glyph(const char *utf8, size_t size, char *glyph)
{
    *glyph = utf8[0];
    bool starts_sequence = (uint8_t)utf8[0] >= 0xc2;
    if (!starts_sequence)
        return 1;
    if (match(utf8, size, no_break_space)) {
        *glyph = ' ';
        return sizeof no_break_space - 1;
    }
    if (size >= 4 && match(utf8, size, italic_prefix)) {
        uint8_t last = (uint8_t)utf8[3];
        if (last >= ITALIC_A && last <= ITALIC_Z) {
            *glyph = (char)('A' + last - ITALIC_A);
            return 4;
        }
    }
    for (int code = 0; code < 256; code++) {
        size_t length = match(utf8, size, spellings[code]);
        if (length) {
            *glyph = (char)code;
            return length;
        }
    }
    return 1;
}

size_t fc8_text_from_utf8(char *p8scii, const char *utf8, size_t size)
{
    size_t length = 0;
    for (size_t at = 0; at < size;) {
        size_t used = match(utf8 + at, size - at, emoji_selector);
        if (!used) {
            char glyph;
            used = read_glyph(utf8 + at, size - at, &glyph);
            p8scii[length++] = glyph;
        }
        at += used;
    }
    p8scii[length] = 0;
    return length;
}

#include "studio/widgets/glyphs.h"

enum { FIRST_PRINTABLE = 16, ALL_COLUMNS = 7 };

static fc8_glyph picture_of(char glyph)
{
    uint8_t code = (uint8_t)glyph;
    if (code >= FIRST_PRINTABLE)
        return fc8_font[code];
    if (code == '\t')
        return fc8_font[' '];
    fc8_glyph picture = fc8_font[(uint8_t) "0123456789abcdef"[code]];
    for (int row = 0; row < FC8_GLYPH_HEIGHT; row++)
        picture.rows[row] ^= ALL_COLUMNS;
    return picture;
}

int glyph_width(char glyph)
{
    return (uint8_t)glyph < FIRST_PRINTABLE ? CANVAS_GLYPH_WIDTH : fc8_font[(uint8_t)glyph].advance;
}

int glyphs_width(Span text)
{
    int width = 0;
    for (size_t at = 0; at < text.size; at++)
        width += glyph_width(text.text[at]);
    return width;
}

static void draw_glyph(Canvas *canvas, Box clip, int x, int y, char glyph, int colour)
{
    fc8_glyph picture = picture_of(glyph);
    for (int row = 0; row < FC8_GLYPH_HEIGHT; row++) {
        for (int column = x, bits = picture.rows[row]; bits; column++, bits >>= 1)
            if (bits & 1 && column >= clip.x && column < clip.x + clip.width)
                canvas_dot(canvas, column, y + row, colour);
    }
}

int glyphs_draw(Canvas *canvas, Box clip, int x, int y, Span text, int colour)
{
    for (size_t at = 0; at < text.size; at++) {
        int width = glyph_width(text.text[at]);
        if (x + width > clip.x && x < clip.x + clip.width)
            draw_glyph(canvas, clip, x, y, text.text[at], colour);
        x += width;
    }
    return x;
}

size_t glyphs_place_at(Span text, int x)
{
    size_t at = 0;
    for (; at < text.size && x >= glyph_width(text.text[at]) / 2; at++)
        x -= glyph_width(text.text[at]);
    return at;
}

bool glyph_is_wordy(char glyph)
{
    int lower = glyph | 0x20;
    return (lower >= 'a' && lower <= 'z') || (glyph >= '0' && glyph <= '9') || glyph == '_' ||
           (uint8_t)glyph >= 128 || glyph == '\x1e' || glyph == '\x1f';
}

typedef enum { BLANK, WORDY, SYMBOL, LINE_END } Sort;

static Sort sort_of(char glyph)
{
    if (glyph == '\n')
        return LINE_END;
    if (glyph == ' ' || glyph == '\t')
        return BLANK;
    return glyph_is_wordy(glyph) ? WORDY : SYMBOL;
}

static size_t run_start(Span text, size_t at, Sort sort)
{
    while (at > 0 && sort_of(text.text[at - 1]) == sort)
        at--;
    return at;
}

static size_t run_end(Span text, size_t at, Sort sort)
{
    while (at < text.size && sort_of(text.text[at]) == sort)
        at++;
    return at;
}

size_t glyphs_word_before(Span text, size_t at)
{
    if (at > 0 && text.text[at - 1] == '\n')
        return at - 1;
    at = run_start(text, at, BLANK);
    return at == 0 || text.text[at - 1] == '\n' ? at
                                                : run_start(text, at, sort_of(text.text[at - 1]));
}

size_t glyphs_word_after(Span text, size_t at)
{
    if (at < text.size && text.text[at] == '\n')
        return at + 1;
    at = run_end(text, at, BLANK);
    return at == text.size || text.text[at] == '\n' ? at
                                                    : run_end(text, at, sort_of(text.text[at]));
}

Span glyphs_word_at(Span text, size_t at)
{
    size_t start = run_start(text, at, WORDY);
    return (Span){text.text + start, run_end(text, at, WORDY) - start};
}

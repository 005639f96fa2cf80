#include "ui/canvas.h"

#include <string.h>

enum { FIRST_PRINTABLE = 16, ELLIPSIS_WIDTH = 6, LONGEST_CHARACTER = 4 };

static int advance(char code)
{
    return (uint8_t)code < FIRST_PRINTABLE ? 0 : fc8_font[(uint8_t)code].advance;
}

static int draw_span(Canvas *canvas, int x, int y, const char *text, size_t size, int colour)
{
    for (size_t i = 0; i < size; i++) {
        const fc8_glyph *glyph = &fc8_font[(uint8_t)text[i]];
        int width = advance(text[i]);
        for (int row = 0; row < FC8_GLYPH_HEIGHT; row++) {
            for (int column = 0; column < width; column++) {
                if (glyph->rows[row] >> column & 1)
                    canvas_dot(canvas, x + column, y + row, colour);
            }
        }
        x += width;
    }
    return x;
}

// How many bytes of the first line fit. A glyph's last column is blank, so it may stick out.
static size_t fitting(const char *text, int width)
{
    size_t size = 0;
    for (; text[size] && text[size] != '\n'; size++) {
        width -= advance(text[size]);
        if (width < -1)
            break;
    }
    return size;
}

int canvas_text_width(const char *text)
{
    int width = 0;
    for (; *text; text++)
        width += advance(*text);
    return width;
}

int canvas_text(Canvas *canvas, int x, int y, const char *text, int colour)
{
    return draw_span(canvas, x, y, text, strlen(text), colour);
}

void canvas_text_centred(Canvas *canvas, int y, const char *text, int colour)
{
    int x = (FC8_WIDTH - canvas_text_width(text) + 1) / 2;
    canvas_text_within(canvas, x < 1 ? 1 : x, y, FC8_WIDTH - 1, text, colour);
}

void canvas_text_within(Canvas *canvas, int x, int y, int width, const char *text, int colour)
{
    if (!text[fitting(text, width)]) {
        canvas_text(canvas, x, y, text, colour);
        return;
    }
    x = draw_span(canvas, x, y, text, fitting(text, width - ELLIPSIS_WIDTH), colour);
    for (int dot = 0; dot < ELLIPSIS_WIDTH; dot += 2)
        canvas_dot(canvas, x + dot, y + FC8_GLYPH_HEIGHT - 1, colour);
}

size_t canvas_line_size(const char *text, int width)
{
    size_t size = fitting(text, width);
    if (!text[size] || text[size] == '\n')
        return size;
    for (size_t space = size; space > 0; space--) {
        if (text[space] == ' ')
            return space;
    }
    return size ? size : 1;
}

int canvas_paragraph(Canvas *canvas, Box box, const char *text, int colour)
{
    int used = 0;
    for (; *text && used + FC8_GLYPH_HEIGHT <= box.height; used += CANVAS_LINE_HEIGHT) {
        size_t size = canvas_line_size(text, box.width);
        bool is_last = used + CANVAS_LINE_HEIGHT + FC8_GLYPH_HEIGHT > box.height;
        if (canvas && is_last)
            canvas_text_within(canvas, box.x, box.y + used, box.width, text, colour);
        else if (canvas)
            draw_span(canvas, box.x, box.y + used, text, size, colour);
        text += size;
        if (*text == ' ' || *text == '\n')
            text++;
    }
    return used;
}

// The glyph for one UTF-8 character, or 0 for an accent or selector that follows its letter.
static char glyph_for(const char *character, size_t size)
{
    // U+00C0 to U+00FF without their accents.
    static const char latin[] = "aaaaaaaceeeeiiiidnoooooxouuuuy?saaaaaaaceeeeiiiidnooooo/ouuuuy?y";
    char glyphs[LONGEST_CHARACTER + 1];
    if (fc8_text_from_utf8(glyphs, character, size) <= 1)
        return (char)(glyphs[0] == '\t' ? ' ' : glyphs[0]);
    if (character[0] == '\xc3')
        return latin[character[1] & 0x3f];
    return character[0] == '\xcc' ? 0 : '?';
}

const char *canvas_spell(char *text, size_t room, const char *utf8)
{
    size_t length = 0;
    while (*utf8 && length + 1 < room) {
        size_t size = 1;
        while (size < LONGEST_CHARACTER && (utf8[size] & 0xc0) == 0x80)
            size++;
        char glyph = glyph_for(utf8, size);
        if (glyph)
            text[length++] = (char)(glyph >= 'A' && glyph <= 'Z' ? glyph - 'A' + 'a' : glyph);
        utf8 += size;
    }
    text[length] = 0;
    return text;
}

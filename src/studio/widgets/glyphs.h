// P8SCII that is being edited, in which every byte has a place of its own on the screen.
#ifndef FC8_STUDIO_WIDGETS_GLYPHS_H
#define FC8_STUDIO_WIDGETS_GLYPHS_H

#include "base/span.h"
#include "ui/canvas.h"

// A tab is one blank column, and another control code is its hex digit, inverted.
int glyph_width(char glyph);
int glyphs_width(Span text);
// Only the columns of `clip` are drawn. Returns the x after the last glyph.
int glyphs_draw(Canvas *canvas, Box clip, int x, int y, Span text, int colour);
// The place between two glyphs that is nearest to x.
size_t glyphs_place_at(Span text, int x);

// Whether it can be part of a name.
bool glyph_is_wordy(char glyph);
// Where a jump by one word ends: past blanks, and then a name or a row of symbols.
size_t glyphs_word_before(Span text, size_t at);
size_t glyphs_word_after(Span text, size_t at);
// The name that touches a place. It has no bytes if there is none.
Span glyphs_word_at(Span text, size_t at);

#endif

// The pixels that printing changes. Each function adds its cycles and effort to the job.
#ifndef FC8_CORE_GFX_TEXT_DRAW_H
#define FC8_CORE_GFX_TEXT_DRAW_H

#include "core/gfx/text_state.h"

enum { GLYPH_SIZE = 8, HIDDEN_GLYPH_CYCLES = 2 };

typedef struct {
    uint64_t rows;     // a byte each, from the top; the lowest bit is the leftmost pixel
    int width, height; // of its cell, before scaling and padding
    Point offset;
    bool padded;
} Glyph;

static inline int text_area_cycles(int area)
{
    return gfx_max(area & ~1, HIDDEN_GLYPH_CYCLES);
}

// Draws at the cursor, in the printer's style.
void text_draw_glyph(PrintJob *job, const Glyph *glyph);

// A line of plain glyphs, gathered so that each word of the screen is written once.
typedef struct {
    uint64_t tiles[GFX_SIZE / GLYPH_SIZE + 3]; // as Glyph.rows; the first is left of the screen
    uint32_t used;                             // a bit for each tile
} Strip;

// `x` is from -GLYPH_SIZE to GFX_SIZE, and `width` at most GLYPH_SIZE.
static inline void strip_add(Strip *strip, int x, uint64_t rows, int width)
{
    const uint64_t each_row = 0x0101010101010101U;
    unsigned tile = (unsigned)(x + GLYPH_SIZE) / GLYPH_SIZE, shift = (unsigned)x % GLYPH_SIZE;
    unsigned columns = ((1U << width) - 1) << shift;
    strip->tiles[tile] |= rows << shift & (columns & 0xff) * each_row;
    strip->used |= 1U << tile;
    if (columns > 0xff) {
        strip->tiles[tile + 1] |= rows >> (GLYPH_SIZE - shift) & (columns >> 8) * each_row;
        strip->used |= 2U << tile;
    }
}

void text_draw_strip(PrintJob *job, const Strip *strip, int y, int height);

// Both stay within the clipping box.
void text_scroll(PrintJob *job, int rows);
void text_clear(PrintJob *job, int colour);

#endif

// How shapes put the pen on the screen: through the palettes, the fill pattern and the bitplanes.
#ifndef FC8_CORE_GFX_PAINT_H
#define FC8_CORE_GFX_PAINT_H

#include "core/gfx/lanes.h"

enum { PATTERN_SIZE = 4 };

typedef struct {
    uint8_t *screen;
    Box clip;
    bool is_solid;
    // For each row of the pattern, sixteen pixels and which of their bits are written.
    uint64_t pixels[PATTERN_SIZE], masks[PATTERN_SIZE];
} Paint;

static inline bool paint_is_solid(const Ram *ram)
{
    // The flags follow the pattern.
    uint32_t pattern = load32(ram->bytes + RAM_FILL_PATTERN) & (FILL_SECOND_PALETTE << 16 | 0xffff);
    return pattern == 0 && ram->bytes[RAM_BITPLANES] == 0xff;
}

static inline int paint_solid_colour(const Ram *ram)
{
    const uint8_t *palette = ram->bytes + RAM_DRAW_PALETTE;
    return palette[ram->bytes[RAM_PEN] & 15] & 15;
}

// Sixteen pixels of a row of the pattern, with all bits set in those that show the second colour.
static inline uint64_t paint_marks(unsigned pattern, int row)
{
    static const uint16_t marks[16] = {0x0000, 0xf000, 0x0f00, 0xff00, 0x00f0, 0xf0f0,
                                       0x0ff0, 0xfff0, 0x000f, 0xf00f, 0x0f0f, 0xff0f,
                                       0x00ff, 0xf0ff, 0x0fff, 0xffff};
    return marks[pattern >> (12 - row * 4) & 15] * UINT64_C(0x0001000100010001);
}

// Paints the fill pattern in two colours that have been through the palettes.
void paint_begin_in(Paint *paint, Ram *ram, int first, int second);

void paint_begin_patterned(Paint *paint, Ram *ram);

// Paints in the pen's colours.
static inline void paint_begin(Paint *paint, Ram *ram)
{
    if (!paint_is_solid(ram)) {
        paint_begin_patterned(paint, ram);
        return;
    }
    uint64_t pixels = GFX_EVERY_PIXEL * paint_solid_colour(ram);
    *paint = (Paint){gfx_screen(ram),
                     gfx_clip(ram),
                     true,
                     {pixels, pixels, pixels, pixels},
                     {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
}

// The pixel must lie within the clipping box.
static inline void paint_pixel(const Paint *paint, int x, int y)
{
    int row = y & (PATTERN_SIZE - 1);
    gfx_blend(&paint->screen[(unsigned)(y * GFX_PITCH + (x >> 4) * 8)], paint->pixels[row],
              paint->masks[row] & UINT64_C(15) << (x * 4 & 63));
}

// Those that take a box or a span clip it, and return how many pixels were left.
int paint_rows(const Paint *paint, Box box);
int paint_around(const Paint *paint, Box box);

// So many pixels always lie within lanes that begin where the fill pattern does.
enum { NARROW_RUN = LANES_PIXELS - (PATTERN_SIZE - 1) };

static inline size_t paint_narrow_offset(int left)
{
    return (size_t)gfx_min(left & -PATTERN_SIZE, GFX_SIZE - LANES_PIXELS) / 2;
}

// Blends a whole row, which is quicker than to guess wrong how long a loop is.
static inline void paint_wide_run(uint8_t *row, int left, int right, Lanes pixels, Lanes whole)
{
#pragma GCC unroll 4
    for (size_t offset = 0; offset < GFX_PITCH; offset += LANES_SIZE)
        lanes_blend(row + offset, pixels, whole & lanes_between(left, right, offset));
}

// Writes the `whole` bits of `pixels`, repeated, from `left` to before `right` in a row.
static inline void paint_run(uint8_t *row, int left, int right, uint64_t pixels, uint64_t whole)
{
    if (right - left > NARROW_RUN) {
        paint_wide_run(row, left, right, lanes_of(pixels), lanes_of(whole));
        return;
    }
    size_t offset = paint_narrow_offset(left);
    lanes_blend(row + offset, lanes_of(pixels),
                lanes_of(whole) & lanes_between(left, right, offset));
}

// Fills a box that lies on the screen and is not empty.
void paint_solid_rows(uint8_t *screen, Box box, uint64_t pixels);

static inline int paint_span(const Paint *paint, int left, int right, int y)
{
    left = gfx_max(left, paint->clip.left);
    right = gfx_min(right, paint->clip.right);
    if (left >= right || y < paint->clip.top || y >= paint->clip.bottom)
        return 0;
    int row = y & (PATTERN_SIZE - 1);
    paint_run(&paint->screen[(unsigned)y * GFX_PITCH], left, right, paint->pixels[row],
              paint->masks[row]);
    return right - left;
}

static inline int paint_box(const Paint *paint, Box box)
{
    return box.bottom - box.top == 1 ? paint_span(paint, box.left, box.right, box.top)
                                     : paint_rows(paint, box);
}

#endif

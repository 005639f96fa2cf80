#include "core/gfx/paint.h"

void paint_begin_in(Paint *paint, Ram *ram, int first, int second)
{
    const uint8_t *bytes = ram->bytes;
    int readable = bytes[RAM_BITPLANES] >> 4;
    uint64_t firsts = GFX_EVERY_PIXEL * (first & readable);
    uint64_t changes = GFX_EVERY_PIXEL * ((first ^ second) & readable);
    uint64_t writable = GFX_EVERY_PIXEL * (bytes[RAM_BITPLANES] & 15);
    uint64_t holes = bytes[RAM_FILL_FLAGS] & FILL_TRANSPARENT ? writable : 0;
    unsigned pattern = load16(bytes + RAM_FILL_PATTERN);
    paint->screen = gfx_screen(ram);
    paint->clip = gfx_clip(ram);
    paint->is_solid = pattern == 0 && writable == UINT64_MAX;
    for (int row = 0; row < PATTERN_SIZE; row++) {
        uint64_t marked = paint_marks(pattern, row);
        paint->pixels[row] = firsts ^ (changes & marked);
        paint->masks[row] = writable ^ (holes & marked);
    }
}

void paint_begin_patterned(Paint *paint, Ram *ram)
{
    const uint8_t *bytes = ram->bytes;
    int first = paint_solid_colour(ram);
    int second = bytes[RAM_DRAW_PALETTE + (bytes[RAM_PEN] >> 4)];
    if (bytes[RAM_FILL_FLAGS] & FILL_SECOND_PALETTE) {
        second = bytes[RAM_SECOND_PALETTE + first] >> 4;
        first = bytes[RAM_SECOND_PALETTE + first];
    }
    paint_begin_in(paint, ram, first, second);
}

// Paints the first row of a box on the screen, and those that follow at each `period` rows.
static inline void paint_alike_rows(uint8_t *screen, Box box, size_t period, Lanes pixels,
                                    Lanes whole)
{
    uint8_t *first = &screen[box.top * GFX_PITCH];
    size_t size = (size_t)(box.bottom - box.top) * GFX_PITCH;
    if (box.right - box.left > NARROW_RUN) {
        for (size_t i = 0; i < size; i += period * GFX_PITCH)
            paint_wide_run(first + i, box.left, box.right, pixels, whole);
        return;
    }
    size_t offset = paint_narrow_offset(box.left);
    Lanes mask = whole & lanes_between(box.left, box.right, offset);
#pragma GCC unroll 4
    for (size_t i = 0; i < size; i += period * GFX_PITCH)
        lanes_blend(first + offset + i, pixels, mask);
}

// Words that never overlap let the processor pass one thin box's writes on to its neighbour's
// reads.
static inline void paint_within_word(uint8_t *screen, Box box, uint64_t pixels)
{
    uint8_t *at = &screen[(unsigned)(box.top * GFX_PITCH + (box.left >> 4) * 8)];
    uint64_t mask = UINT64_MAX << (box.left * 4 & 63) & UINT64_MAX >> (-box.right * 4 & 63);
    uint64_t ink = pixels & mask;
    int rows = box.bottom - box.top;
    for (; rows > 1; rows -= 2, at += 2 * (size_t)GFX_PITCH) {
        store64(at, (load64(at) & ~mask) | ink);
        store64(at + GFX_PITCH, (load64(at + GFX_PITCH) & ~mask) | ink);
    }
    if (rows)
        store64(at, (load64(at) & ~mask) | ink);
}

GFX_APART void paint_solid_rows(uint8_t *screen, Box box, uint64_t pixels)
{
    if (box.left >> 4 == (box.right - 1) >> 4) {
        paint_within_word(screen, box, pixels);
        return;
    }
    if (box.right - box.left < GFX_SIZE) {
        paint_alike_rows(screen, box, 1, lanes_of(pixels), lanes_of(UINT64_MAX));
        return;
    }
    for (ptrdiff_t y = box.top; y < box.bottom; y++) {
#pragma GCC unroll 4
        for (size_t offset = 0; offset < GFX_PITCH; offset += LANES_SIZE)
            lanes_store(screen + y * GFX_PITCH + offset, lanes_of(pixels));
    }
}

int paint_rows(const Paint *paint, Box box)
{
    box = box_overlap(box, paint->clip);
    if (box_is_empty(box))
        return 0;
    int area = box_area(box);
    if (paint->is_solid) {
        paint_solid_rows(paint->screen, box, paint->pixels[0]);
        return area;
    }
    for (int i = 0; i < PATTERN_SIZE && box.top < box.bottom; i++, box.top++) {
        int row = box.top & (PATTERN_SIZE - 1);
        paint_alike_rows(paint->screen, box, PATTERN_SIZE, lanes_of(paint->pixels[row]),
                         lanes_of(paint->masks[row]));
    }
    return area;
}

int paint_around(const Paint *paint, Box box)
{
    return paint_rows(paint, (Box){0, 0, GFX_SIZE, box.top}) +
           paint_rows(paint, (Box){0, box.top, box.left, box.bottom}) +
           paint_rows(paint, (Box){box.right, box.top, GFX_SIZE, box.bottom}) +
           paint_rows(paint, (Box){0, box.bottom, GFX_SIZE, GFX_SIZE});
}

#include "core/gfx/text_draw.h"

#include "core/gfx/paint.h"

enum {
    CLEAR_CYCLES = 2048,
    SCROLL_CYCLES = 131072,
    GLYPH_EFFORT = 512,
    WORD_PIXELS = 8,
    // A padded cell at twice the size, and its outline.
    STENCIL_ROWS = (GLYPH_SIZE + 1) * 2 + 2,
};

typedef struct {
    uint32_t rows[STENCIL_ROWS];
    Box box;
} Stencil;

// Eight pixels' bits as a mask over their four bytes.
#define SPREAD_2(n) (n), (n) | 0xfU, (n) | 0xf0U, (n) | 0xffU
#define SPREAD_4(n)                                                                                \
    SPREAD_2(n), SPREAD_2((n) | 0xf00U), SPREAD_2((n) | 0xf000U), SPREAD_2((n) | 0xff00U)
#define SPREAD_6(n)                                                                                \
    SPREAD_4(n), SPREAD_4((n) | 0xf0000U), SPREAD_4((n) | 0xf00000U), SPREAD_4((n) | 0xff0000U)
static const uint32_t pixel_masks[256] = {
    SPREAD_6(0U),
    SPREAD_6(0xf000000U),
    SPREAD_6(0xf0000000U),
    SPREAD_6(0xff000000U),
};

static inline void blend_word(uint8_t *at, uint32_t mask, uint32_t colours)
{
    uint32_t old = load32(at);
    store32(at, old ^ ((old ^ colours) & mask));
}

static uint32_t word_of_colour(const Ram *ram, int colour)
{
    return (ram->bytes[RAM_DRAW_PALETTE + colour] & 15U) * 0x11111111U;
}

static Box clipped(const Ram *ram, Box box)
{
    return box_overlap(box, gfx_clip(ram));
}

// Which pixels of the word that begins at `x` lie within the box.
static uint32_t word_mask(Box box, int x)
{
    unsigned from_left = 0xffU << gfx_max(box.left - x, 0);
    unsigned to_right = 0xffU >> gfx_max(x + WORD_PIXELS - box.right, 0);
    return pixel_masks[from_left & to_right];
}

// Glyphs heed the draw palette, but not transparency, the fill pattern or the bitplane mask.
static void draw_stencil(Ram *ram, const Stencil *stencil, int colour)
{
    Box box = clipped(ram, stencil->box);
    if (box_is_empty(box))
        return;
    uint32_t colours = word_of_colour(ram, colour);
    for (int x = box.left & -WORD_PIXELS; x < box.right; x += WORD_PIXELS) {
        uint32_t mask = word_mask(box, x);
        int shift = x - stencil->box.left + WORD_PIXELS;
        uint8_t *to = gfx_screen(ram) + box.top * GFX_PITCH + x / 2;
        for (int y = box.top; y < box.bottom; y++, to += GFX_PITCH) {
            uint32_t bits = stencil->rows[y - stencil->box.top] << WORD_PIXELS >> shift;
            blend_word(to, pixel_masks[bits & 0xff] & mask, colours);
        }
    }
}

// Backgrounds and underlines do heed the fill pattern and the bitplane mask. The pattern's second
// colour is always black.
static void fill_box(PrintJob *job, Box box, int colour)
{
    Ram *ram = job->ram;
    // PICO-8 sorts the corner pixels, so a box with no size is two pixels across.
    if (box.right <= box.left)
        box = (Box){box.right - 1, box.top, box.left + 1, box.bottom};
    if (box.bottom <= box.top)
        box = (Box){box.left, box.bottom - 1, box.right, box.top + 1};
    box = clipped(ram, box);
    if (box_is_empty(box))
        return;
    int entry = ram->bytes[RAM_DRAW_PALETTE + colour] & 15;
    if (paint_is_solid(ram)) {
        paint_solid_rows(gfx_screen(ram), box, GFX_EVERY_PIXEL * entry);
    } else {
        Paint paint;
        paint_begin_in(&paint, ram, entry, 0);
        paint_box(&paint, box);
    }
    job->effort += GLYPH_EFFORT + box_area(box) / 2;
}

static uint32_t doubled(uint32_t bits)
{
    bits = (bits | bits << 8) & 0x00ff00ffU;
    bits = (bits | bits << 4) & 0x0f0f0f0fU;
    bits = (bits | bits << 2) & 0x33333333U;
    bits = (bits | bits << 1) & 0x55555555U;
    return bits * 3;
}

// Bits to the right of a narrow cell are not drawn, but stay in the rows: they shape the outline.
static void cut_stencil(Stencil *stencil, const Glyph *glyph, const Printer *printer)
{
    int modes = printer->modes;
    int wide = text_scale(printer).x - 1, tall = text_scale(printer).y - 1, pad = glyph->padded;

    bool striped = modes & (TEXT_STRIPED | TEXT_PINBALL);
    bool odd_columns_only = striped && wide && (!tall || modes & TEXT_PINBALL);
    uint32_t cell = (1U << (stencil->box.right - stencil->box.left)) - 1;
    uint32_t kept = odd_columns_only ? 0xaaaaaaaaU : UINT32_MAX;
    uint32_t flipped = modes & TEXT_INVERTED ? cell : 0;
    for (int y = 0; y < stencil->box.bottom - stencil->box.top; y++) {
        int row = (y >> tall) - pad;
        bool blank = row < 0 || (striped && y & tall);
        uint32_t bits = blank ? 0 : (uint32_t)(glyph->rows >> row * 8 & 0xff) << pad;
        stencil->rows[y] = ((wide ? doubled(bits) : bits) & kept) ^ flipped;
    }
}

static void cut_outline(Stencil *outline, const Stencil *inside, unsigned neighbours)
{
    int height = inside->box.bottom - inside->box.top;
    unsigned around = (neighbours & 0x0f) | (neighbours & 0xf0) << 1;
    for (int dy = 0; dy < 3; dy++)
        for (int dx = 0; dx < 3; dx++)
            if (around >> (dy * 3 + dx) & 1)
                for (int y = 0; y < height; y++)
                    outline->rows[y + dy] |= inside->rows[y] << dx;
    for (int y = 0; y < height; y++)
        outline->rows[y + 1] &= ~(inside->rows[y] << 1);
}

// A stencil is charged for in full if it so much as borders on the clipping box.
static int charged_area(const Ram *ram, Box box)
{
    Box clip = gfx_clip(ram);
    bool shows = box.right >= clip.left && box.left < clip.right && box.bottom >= clip.top &&
                 box.top < clip.bottom;
    return shows ? (box.right - box.left) * (box.bottom - box.top) : 0;
}

static void draw_shape(PrintJob *job, const Glyph *glyph, Box box)
{
    const Printer *printer = &job->printer;
    Box around = {box.left - 1, box.top - 1, box.right + 1, box.bottom + 1};
    bool hollow = printer->outline && printer->modes & TEXT_HOLLOW;
    int inside_area = hollow ? 0 : charged_area(job->ram, box);
    int outline_area = printer->outline ? charged_area(job->ram, around) : 0;
    job->cycles += text_area_cycles(inside_area + outline_area);
    if (inside_area + outline_area == 0)
        return;

    Stencil inside = {.box = box};
    cut_stencil(&inside, glyph, printer);
    if (outline_area) {
        Stencil outline = {.box = around};
        cut_outline(&outline, &inside, (unsigned)printer->outline);
        draw_stencil(job->ram, &outline, printer->outline_colour);
    }
    if (inside_area)
        draw_stencil(job->ram, &inside, printer->colour);
    job->effort += GLYPH_EFFORT;
}

void text_draw_glyph(PrintJob *job, const Glyph *glyph)
{
    const Printer *printer = &job->printer;
    Point scale = text_scale(printer), camera = gfx_camera(job->ram);
    int pad = glyph->padded;
    int left = job->cursor.x + glyph->offset.x - camera.x - pad * scale.x;
    int top = job->cursor.y + glyph->offset.y - camera.y - pad * scale.y;
    if (printer->modes & TEXT_SOLID) {
        Box cell = {left, top, left + (glyph->width + pad) * scale.x,
                    top + (glyph->height + pad) * scale.y};
        fill_box(job, cell, printer->background);
    }

    // However large the cell, the shape stops at eight rows and columns and the padding.
    Box shape = {left, top, left + (gfx_min(glyph->width, GLYPH_SIZE) + pad) * scale.x,
                 top + (gfx_min(glyph->height, GLYPH_SIZE) + pad) * scale.y};
    if (shape.right >= shape.left)
        draw_shape(job, glyph, shape);

    // The underline is no longer for a wide glyph than for a narrow one.
    if (printer->modes & TEXT_UNDERLINED) {
        Box line = {left, shape.bottom, left + glyph->width + 1, shape.bottom + 1};
        fill_box(job, line, printer->colour);
    }
}

void text_draw_strip(PrintJob *job, const Strip *strip, int y, int height)
{
    Box box = clipped(job->ram, (Box){0, y, GFX_SIZE, y + height});
    if (box_is_empty(box))
        return;
    uint32_t colours = word_of_colour(job->ram, job->printer.colour);
    uint8_t *first_row = gfx_screen(job->ram) + box.top * GFX_PITCH;
    int first_tile = box.left / WORD_PIXELS + 1, last_tile = (box.right - 1) / WORD_PIXELS + 1;
    uint32_t tiles = strip->used & ((2U << last_tile) - (1U << first_tile));
    uint64_t kept_rows = UINT64_MAX >> (GLYPH_SIZE - (box.bottom - box.top)) * 8;
    for (; tiles; tiles &= tiles - 1) {
        int tile = __builtin_ctz(tiles), x = (tile - 1) * WORD_PIXELS;
        uint32_t mask = tile == first_tile || tile == last_tile ? word_mask(box, x) : UINT32_MAX;
        uint8_t *to = first_row + x / 2;
        for (uint64_t rows = strip->tiles[tile] >> (box.top - y) * 8 & kept_rows; rows;
             rows >>= 8) {
            blend_word(to, pixel_masks[rows & 0xff] & mask, colours);
            to += GFX_PITCH;
        }
    }
    job->effort += GLYPH_EFFORT;
}

// Fills the clipping box with the rows that lie `rows` further down, and past them with a colour.
static void replace_clip(PrintJob *job, int rows, int colour)
{
    Box box = gfx_clip(job->ram);
    uint8_t *screen = gfx_screen(job->ram);
    uint8_t blank[GFX_PITCH];
    memset(blank, colour * 0x11, sizeof blank);
    for (int y = box.top; y < box.bottom; y++) {
        const uint8_t *from = y + rows < GFX_SIZE ? screen + (y + rows) * GFX_PITCH : blank;
        uint8_t *to = screen + y * GFX_PITCH;
        if (box.left == 0 && box.right == GFX_SIZE) {
            memcpy(to, from, GFX_PITCH);
            continue;
        }
        for (int x = box.left & -WORD_PIXELS; x < box.right; x += WORD_PIXELS)
            blend_word(to + x / 2, word_mask(box, x), load32(from + x / 2));
    }
    job->effort += RAM_PAGE_SIZE;
}

void text_scroll(PrintJob *job, int rows)
{
    replace_clip(job, rows, 0);
    job->cycles += SCROLL_CYCLES;
}

void text_clear(PrintJob *job, int colour)
{
    replace_clip(job, GFX_SIZE, colour & 15);
    job->cycles += CLEAR_CYCLES;
}

// The draw state, as all drawing reads it from RAM, and the little that PICO-8 keeps outside RAM.
// A row of the screen or of the sprite sheet is 64 bytes, with the left pixel in the low bits.
#ifndef FC8_CORE_GFX_GFX_H
#define FC8_CORE_GFX_GFX_H

#include "base/stream.h"
#include "core/memory/ram.h"

enum { GFX_SIZE = 128, GFX_PITCH = GFX_SIZE / 2, GFX_COLOURS = 16, GFX_TILE = 8 };

// Times a colour, this is sixteen pixels of it.
#define GFX_EVERY_PIXEL UINT64_C(0x1111111111111111)
#define GFX_EVERY_BYTE UINT64_C(0x0101010101010101)

// Keeps a long path out of its caller, whose short one then has no registers to save.
#define GFX_APART __attribute__((noinline))
// Gives each caller a copy of its own, in which constant arguments decide the branches.
#define GFX_SPECIALISED inline __attribute__((always_inline))

// Bits of RAM_FILL_FLAGS, RAM_COLOUR_FLAGS and RAM_MISC_FLAGS.
enum { FILL_TRANSPARENT = 1, FILL_SPRITES = 2, FILL_SECOND_PALETTE = 4 };
enum { COLOUR_SETS_PATTERN = 1, COLOUR_INVERTS = 2 };
enum {
    MISC_SCREENS = 1,
    MISC_EVEN_CIRCLES = 2,
    MISC_DRAW_SPRITE_0 = 8,
    MISC_OUTSIDE_VALUES = 0x10
};

// Drawing functions return their work in PICO-8's own unit, the price of a sprite's pixel.
typedef int Work;
enum { WORK_CYCLES = 2, WORK_TO_CLEAR = 1024, WORK_TO_MOVE_PAGE = 1024 };

enum { TLINE_PRECISION = 13 }; // bits below a pixel, which makes tline()'s unit a cell

typedef struct Gfx {
    int tline_precision; // reset() leaves it alone
} Gfx;

void gfx_reset(Gfx *gfx);
void gfx_stream(Gfx *gfx, Stream *stream);

typedef struct {
    int x, y;
} Point;

// `right` and `bottom` lie just outside.
typedef struct {
    int left, top, right, bottom;
} Box;

static inline int gfx_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int gfx_max(int a, int b)
{
    return a > b ? a : b;
}

static inline uint8_t *gfx_screen(Ram *ram)
{
    return ram->bytes + RAM_SCREEN + ram->page_shift[RAM_SCREEN / RAM_PAGE_SIZE];
}

static inline uint8_t *gfx_sheet(Ram *ram)
{
    return ram->bytes + ram_locate(ram, RAM_SHEET);
}

// A pair of 16-bit registers.
static inline Point gfx_point_at(const Ram *ram, int address)
{
    const uint8_t *at = ram->bytes + address;
    return (Point){(int16_t)load16(at), (int16_t)load16(at + 2)};
}

static inline void gfx_set_point_at(Ram *ram, int address, Point point)
{
    store16(ram->bytes + address, (uint16_t)point.x);
    store16(ram->bytes + address + 2, (uint16_t)point.y);
}

static inline Point gfx_camera(const Ram *ram)
{
    return gfx_point_at(ram, RAM_CAMERA);
}

// Where a cart's point is on the screen. Places wrap at sixteen bits.
static inline Point gfx_place(const Ram *ram, Point point)
{
    Point camera = gfx_camera(ram);
    return (Point){(int16_t)(point.x - camera.x), (int16_t)(point.y - camera.y)};
}

// Never reaches past the screen, whatever was poked. It may be empty or inside out.
static inline Box gfx_clip(const Ram *ram)
{
    const uint8_t *at = ram->bytes + RAM_CLIP;
    return (Box){at[0], at[1], gfx_min(at[2], GFX_SIZE), gfx_min(at[3], GFX_SIZE)};
}

// Whether a point lies on the screen, or on the sheet.
static inline bool gfx_holds(Point at)
{
    return (unsigned)(at.x | at.y) < GFX_SIZE;
}

static inline bool gfx_clip_holds(const Ram *ram, Point at)
{
    const uint8_t *edges = ram->bytes + RAM_CLIP;
    uint8_t x = (uint8_t)at.x, y = (uint8_t)at.y;
    return gfx_holds(at) && x >= edges[0] && y >= edges[1] && x < edges[2] && y < edges[3];
}

static inline bool box_holds(Box box, int x, int y)
{
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

static inline bool box_encloses(Box outer, Box inner)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static inline Box box_overlap(Box a, Box b)
{
    return (Box){gfx_max(a.left, b.left), gfx_max(a.top, b.top), gfx_min(a.right, b.right),
                 gfx_min(a.bottom, b.bottom)};
}

static inline bool box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

// Whether `box` lies wholly beyond an edge of `clip`. An empty `clip` still has edges.
static inline bool box_misses(Box box, Box clip)
{
    return box.right <= clip.left || box.left >= clip.right || box.bottom <= clip.top ||
           box.top >= clip.bottom;
}

static inline int box_area(Box box)
{
    return box_is_empty(box) ? 0 : (box.right - box.left) * (box.bottom - box.top);
}

static inline Box box_between(Point a, Point b)
{
    return (Box){gfx_min(a.x, b.x), gfx_min(a.y, b.y), gfx_max(a.x, b.x) + 1,
                 gfx_max(a.y, b.y) + 1};
}

// For sget() and tline(), a sheet that is also the screen is 0 outside the clipping box.
static inline bool gfx_sheet_hides(Ram *ram, Point at)
{
    return gfx_sheet(ram) == gfx_screen(ram) && !gfx_clip_holds(ram, at);
}

// What a read outside the sheet, the map or the screen gives.
static inline int gfx_outside(const Ram *ram, int value_register)
{
    return ram->bytes[RAM_MISC_FLAGS] & MISC_OUTSIDE_VALUES ? ram->bytes[value_register] : 0;
}

// A pixel of the screen or the sheet, with no clipping or draw state.
static inline int gfx_get(const uint8_t *pixels, int x, int y)
{
    return pixels[(unsigned)(y * GFX_PITCH + (x >> 1))] >> (x * 4 & 4) & 15;
}

static inline void gfx_put(uint8_t *pixels, int x, int y, int colour)
{
    uint8_t *at = &pixels[(unsigned)(y * GFX_PITCH + (x >> 1))];
    int shift = x * 4 & 4;
    *at = (uint8_t)((*at & 0xf0 >> shift) | colour << shift);
}

// The same for a run of pixels in one colour, which `pair` has in both halves. `place` counts
// pixels from the top left.
static inline void gfx_plot(uint8_t *pixels, size_t place, uint8_t pair)
{
    static const uint8_t halves[2] = {0x0f, 0xf0};
    pixels[place / 2] ^= (pixels[place / 2] ^ pair) & halves[place % 2];
}

// Writes the bits that `mask` selects of sixteen pixels.
static inline void gfx_blend(uint8_t *at, uint64_t pixels, uint64_t mask)
{
    uint64_t old = load64(at);
    store64(at, old ^ ((old ^ pixels) & mask));
}

// Takes a 16.16 colour argument as the pen. Its other bits may carry a fill pattern.
static inline void gfx_set_colour(Ram *ram, int32_t colour)
{
    uint32_t bits = (uint32_t)colour;
    ram->bytes[RAM_PEN] = (uint8_t)(bits >> 16);
    if (__builtin_expect(bits & 0x10000000, 0) &&
        ram->bytes[RAM_COLOUR_FLAGS] & COLOUR_SETS_PATTERN) {
        store16(ram->bytes + RAM_FILL_PATTERN, (uint16_t)bits);
        ram->bytes[RAM_FILL_FLAGS] = bits >> 24 & 7;
    }
}

// cls(): also resets the clipping box and the cursor.
void gfx_clear(Ram *ram, int colour);

#endif

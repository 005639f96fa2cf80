// How sprites put the sheet's pixels on the screen: through the palettes, transparency, the fill
// pattern and the bitplanes. Nothing here clips.
#ifndef FC8_CORE_GFX_STAMP_H
#define FC8_CORE_GFX_STAMP_H

#include "core/gfx/recolour.h"

typedef enum {
    STAMP_KEYED,      // no colour changes, and at most one is transparent
    STAMP_RECOLOURED, // through the palette and the bitplanes
    STAMP_PATTERNED,  // the fill pattern too
} StampKind;

// The transparent colour as a left and as a right pixel. If there is none, no pixel equals these.
typedef struct {
    Pairs left, right;
} Key;

// Sets all bits of the pixels that are transparent.
static inline Lanes key_holes(Key key, Lanes pixels)
{
    Pairs pairs = (Pairs)pixels;
    return (Lanes)(((Pairs)((pairs & 0x0f) == key.left) & 0x0f) |
                   ((Pairs)((pairs & 0xf0) == key.right) & 0xf0));
}

typedef struct {
    StampKind kind;
    uint8_t *screen;
    const uint8_t *sheet;
    const Ram *ram;
    Key key;
    Recolouring recolourings[2]; // the second is for the marked pixels of a fill pattern
} Stamp;

void stamp_begin(Stamp *stamp, Ram *ram);

// Any high bit in an entry of the draw palette makes it transparent.
static inline bool stamp_skips(int entry)
{
    return entry >= GFX_COLOURS;
}

// Whether a colour goes from the draw palette straight to the screen.
static inline bool stamp_is_plain(const Ram *ram)
{
    return ram->bytes[RAM_BITPLANES] == 0xff && !(ram->bytes[RAM_FILL_FLAGS] & FILL_SPRITES);
}

// Draws a colour that has been through the draw palette.
void stamp_entry(const Ram *ram, uint8_t *screen, int x, int y, int colour);

typedef struct {
    bool x, y;
} Flip;

// Rows of pixels, each within the eight bytes at `rows` + n * `pitch`.
typedef struct {
    const uint8_t *rows;
    ptrdiff_t pitch;
    int first; // the leftmost pixel's place among the sixteen
    bool is_flipped;
} Strip;

// Runs down a sheet from a pixel.
static inline Strip strip_of(const uint8_t *sheet, Point from)
{
    int offset = gfx_min(from.x >> 1, GFX_PITCH - 8);
    return (Strip){&sheet[from.y * GFX_PITCH + offset], GFX_PITCH, from.x - 2 * offset, false};
}

// Fills a box of the screen that is at most fifteen pixels wide, or sixteen where both the box and
// the strip begin with a byte.
void stamp_strip(const Stamp *stamp, Strip strip, Box box);

// Draws the eight by eight pixels from a byte of the sheet, all of them read before any is drawn.
void stamp_tile(const Stamp *stamp, const uint8_t *corner, int x, int y, Flip flip);

#endif

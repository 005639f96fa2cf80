#include "core/gfx/stamp.h"

#include "core/gfx/paint.h"

// Entries of sixteen or more are transparent.
static inline Recolouring recolouring_of(Pairs entries, uint8_t bitplanes)
{
    return (Recolouring){entries & (uint8_t)(bitplanes >> 4),
                         (Pairs)((entries & 0xf0) == 0) & (uint8_t)(bitplanes & 15)};
}

static bool find_key(Stamp *stamp, const Ram *ram)
{
    const uint64_t transparency = GFX_EVERY_BYTE * TRANSPARENT_COLOUR;
    uint64_t low = load64(ram->bytes + RAM_DRAW_PALETTE);
    uint64_t high = load64(ram->bytes + RAM_DRAW_PALETTE + 8);
    if ((low & ~transparency) != 0x0706050403020100 || (high & ~transparency) != 0x0f0e0d0c0b0a0908)
        return false;
    // Colour n has bit 8n, and colour n + 8 the bit four above that.
    uint64_t transparent = (low & transparency) >> 4 | (high & transparency);
    if (transparent & (transparent - 1))
        return false;
    int bit = transparent ? __builtin_ctzll(transparent) : 0;
    uint8_t colour = (uint8_t)(bit >> 3 | (bit & 4) << 1), none = transparent ? 0 : 0xff;
    stamp->key.left = (Pairs){0} + (uint8_t)(colour | none);
    stamp->key.right = (Pairs){0} + (uint8_t)(colour << 4 | none);
    return true;
}

// Each colour becomes the two of its entry in the second palette.
static GFX_APART void begin_patterned(Stamp *stamp, const uint8_t *bytes)
{
    uint8_t looked_up[GFX_COLOURS];
    for (int colour = 0; colour < GFX_COLOURS; colour++)
        looked_up[colour] = bytes[RAM_SECOND_PALETTE + (bytes[RAM_DRAW_PALETTE + colour] & 15)];
    Pairs both = (Pairs)lanes_load(looked_up);
    Pairs skips = (Pairs)lanes_load(bytes + RAM_DRAW_PALETTE) & 0xf0;
    uint8_t holes = bytes[RAM_FILL_FLAGS] & FILL_TRANSPARENT ? TRANSPARENT_COLOUR : 0;
    stamp->recolourings[0] = recolouring_of((both & 15) | skips, bytes[RAM_BITPLANES]);
    stamp->recolourings[1] = recolouring_of(both >> 4 | skips | holes, bytes[RAM_BITPLANES]);
}

void stamp_begin(Stamp *stamp, Ram *ram)
{
    const uint8_t *bytes = ram->bytes;
    stamp->screen = gfx_screen(ram);
    stamp->sheet = gfx_sheet(ram);
    stamp->ram = ram;
    if (bytes[RAM_FILL_FLAGS] & FILL_SPRITES) {
        stamp->kind = STAMP_PATTERNED;
        begin_patterned(stamp, bytes);
    } else if (bytes[RAM_BITPLANES] == 0xff && find_key(stamp, ram)) {
        stamp->kind = STAMP_KEYED;
    } else {
        stamp->kind = STAMP_RECOLOURED;
        stamp->recolourings[0] =
            recolouring_of((Pairs)lanes_load(bytes + RAM_DRAW_PALETTE), bytes[RAM_BITPLANES]);
    }
}

void stamp_entry(const Ram *ram, uint8_t *screen, int x, int y, int colour)
{
    const uint8_t *bytes = ram->bytes;
    if (stamp_skips(colour))
        return;
    if (bytes[RAM_FILL_FLAGS] & FILL_SPRITES) {
        bool is_marked = load16(bytes + RAM_FILL_PATTERN) << ((y & 3) * 4 + (x & 3)) & 0x8000;
        if (is_marked && bytes[RAM_FILL_FLAGS] & FILL_TRANSPARENT)
            return;
        colour = bytes[RAM_SECOND_PALETTE + (colour & 15)] >> (is_marked ? 4 : 0);
    }
    int written = bytes[RAM_BITPLANES] & 15, read = bytes[RAM_BITPLANES] >> 4;
    gfx_put(screen, x, y, (gfx_get(screen, x, y) & ~written) | (colour & read & written));
}

// Sprites are drawn two rows at a time, each in the eight bytes of the screen that hold it.
typedef struct {
    uint8_t *at;
    Point corner; // of those bytes
    int shift;    // to the first pixel that is drawn
    Lanes wanted;
    size_t height;
} Target;

static inline Target target_of(const Stamp *stamp, Box box)
{
    int offset = gfx_min(box.left >> 1, GFX_PITCH - 8), shift = (box.left - 2 * offset) * 4;
    return (Target){&stamp->screen[box.top * GFX_PITCH + offset],
                    {2 * offset, box.top},
                    shift,
                    lanes_of(UINT64_MAX >> (16 - (box.right - box.left)) * 4 << shift),
                    (size_t)(box.bottom - box.top)};
}

static inline size_t pairs_of(const Target *target)
{
    return (target->height + 1) / 2;
}

// An odd last row pairs with itself, and its upper half is the one that stays.
static inline size_t lower_row(const Target *target, size_t pair)
{
    return 2 * pair + (2 * pair + 1 < target->height);
}

static inline void put_pair(const Target *target, size_t pair, Ink ink)
{
    uint8_t *upper = target->at + 2 * pair * GFX_PITCH;
    uint8_t *lower = target->at + lower_row(target, pair) * GFX_PITCH;
    Lanes old = lanes_load_words(upper, lower);
    lanes_store_words(upper, lower, old ^ ((old ^ ink.pixels) & ink.mask & target->wanted));
}

// Where the fill pattern is marked, inks give way to those of the second colours.
static GFX_APART void add_pattern(const Stamp *stamp, Point corner, const Lanes *rows, size_t count,
                                  Ink *inks)
{
    Ink seconds[GFX_SIZE / 2];
    recolour(seconds, rows, count, &stamp->recolourings[1]);
    unsigned pattern = load16(stamp->ram->bytes + RAM_FILL_PATTERN);
    for (size_t i = 0; i < count; i++, corner.y += 2) {
        Lanes marked = lanes_of_words(paint_marks(pattern, corner.y & 3),
                                      paint_marks(pattern, (corner.y + 1) & 3));
        if (corner.x & 2)
            marked = lanes_down(marked, 8) | lanes_up(marked, 8);
        inks[i] = (Ink){(inks[i].pixels & ~marked) | (seconds[i].pixels & marked),
                        (inks[i].mask & ~marked) | (seconds[i].mask & marked)};
    }
}

static GFX_SPECIALISED void put_rows(const Stamp *stamp, const Target *target, const Lanes *rows,
                                     Ink *inks)
{
    size_t count = pairs_of(target);
    if (stamp->kind == STAMP_KEYED) {
        Key key = stamp->key;
        for (size_t i = 0; i < count; i++)
            put_pair(target, i, (Ink){rows[i], ~key_holes(key, rows[i])});
        return;
    }
    recolour(inks, rows, count, &stamp->recolourings[0]);
    if (stamp->kind == STAMP_PATTERNED)
        add_pattern(stamp, target->corner, rows, count, inks);
    for (size_t i = 0; i < count; i++)
        put_pair(target, i, inks[i]);
}

void stamp_strip(const Stamp *stamp, Strip strip, Box box)
{
    if (box.top >= box.bottom)
        return;
    if (strip.is_flipped)
        strip.first = 16 - strip.first - (box.right - box.left);
    Target target = target_of(stamp, box);
    Lanes rows[GFX_SIZE / 2];
    Ink inks[GFX_SIZE / 2];
    for (size_t i = 0; i < pairs_of(&target); i++) {
        const uint8_t *upper = strip.rows + (ptrdiff_t)(2 * i) * strip.pitch;
        const uint8_t *lower = strip.rows + (ptrdiff_t)lower_row(&target, i) * strip.pitch;
        Lanes pixels = strip.is_flipped ? lanes_reversed(load64(upper), load64(lower))
                                        : lanes_load_words(upper, lower);
        rows[i] = lanes_up(lanes_down(pixels, strip.first * 4), target.shift);
    }
    put_rows(stamp, &target, rows, inks);
}

void stamp_tile(const Stamp *stamp, const uint8_t *corner, int x, int y, Flip flip)
{
    Target target = target_of(stamp, (Box){x, y, x + GFX_TILE, y + GFX_TILE});
    ptrdiff_t pitch = flip.y ? -GFX_PITCH : GFX_PITCH;
    const uint8_t *from = corner + (flip.y ? (GFX_TILE - 1) * GFX_PITCH : 0);
    Lanes rows[GFX_TILE / 2];
    Ink inks[GFX_TILE / 2];
    for (ptrdiff_t i = 0; i < GFX_TILE / 2; i++) {
        uint32_t upper = load32(from + 2 * i * pitch), lower = load32(from + (2 * i + 1) * pitch);
        Lanes pixels =
            flip.x ? lanes_down(lanes_reversed(upper, lower), 32) : lanes_of_words(upper, lower);
        rows[i] = lanes_up(pixels, target.shift);
    }
    put_rows(stamp, &target, rows, inks);
}

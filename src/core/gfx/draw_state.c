#include "core/gfx/draw_state.h"

static int clamp(int low, int high, int value)
{
    return gfx_max(low, gfx_min(high, value));
}

static Box box_within(Box box, Box bounds)
{
    return (Box){
        clamp(bounds.left, bounds.right, box.left), clamp(bounds.top, bounds.bottom, box.top),
        clamp(bounds.left, bounds.right, box.right), clamp(bounds.top, bounds.bottom, box.bottom)};
}

Box gfx_swap_clip(Ram *ram, Box box, bool stays_within_old)
{
    uint8_t *edges = ram->bytes + RAM_CLIP;
    Box old = {edges[0], edges[1], edges[2], edges[3]};
    if (stays_within_old)
        box = box_within(box, old);
    box = box_within(box, (Box){0, 0, GFX_SIZE, GFX_SIZE});
    memcpy(edges, (uint8_t[]){box.left, box.top, box.right, box.bottom}, 4);
    return old;
}

// The flags are the first bits of the fraction. The third is set but never returned.
int32_t gfx_swap_pattern(Ram *ram, int32_t pattern)
{
    uint8_t *bytes = ram->bytes;
    uint32_t old = (uint32_t)load16(bytes + RAM_FILL_PATTERN) << 16 |
                   (bytes[RAM_FILL_FLAGS] & FILL_TRANSPARENT ? 0x8000 : 0) |
                   (bytes[RAM_FILL_FLAGS] & FILL_SPRITES ? 0x4000 : 0);
    store16(bytes + RAM_FILL_PATTERN, (uint16_t)(pattern >> 16));
    bytes[RAM_FILL_FLAGS] = (pattern & 0x8000 ? FILL_TRANSPARENT : 0) |
                            (pattern & 0x4000 ? FILL_SPRITES : 0) |
                            (pattern & 0x2000 ? FILL_SECOND_PALETTE : 0);
    return (int32_t)old;
}

int gfx_swap_colour(Ram *ram, int palette, int index, int colour)
{
    if (palette == PALETTE_DRAW) {
        uint8_t *entry = &ram->bytes[RAM_DRAW_PALETTE + (index & 15)];
        int old = *entry & ~TRANSPARENT_COLOUR;
        *entry = (*entry & TRANSPARENT_COLOUR) | (colour & 15);
        return old;
    }
    if (palette != PALETTE_DISPLAY && palette != PALETTE_SECOND)
        return 0;
    int first = palette == PALETTE_DISPLAY ? RAM_DISPLAY_PALETTE : RAM_SECOND_PALETTE;
    int old = ram->bytes[first + (index & 15)];
    ram_poke(ram, first + (index & 15), (uint8_t)colour);
    return old;
}

bool gfx_swap_transparency(Ram *ram, int colour, bool is_transparent)
{
    uint8_t *entry = &ram->bytes[RAM_DRAW_PALETTE + (colour & 15)];
    bool old = *entry & TRANSPARENT_COLOUR;
    *entry = (*entry & 15) | (is_transparent ? TRANSPARENT_COLOUR : 0);
    return old;
}

// The same for eight entries, of which the first has the highest bit.
static int swap_eight(uint8_t *entries, int bits)
{
    const uint64_t spread = 0x8040201008040201; // from bit 7 - n to bit 8n + 7, and back
    uint64_t old = load64(entries), marks = (uint8_t)bits * spread >> 7 & GFX_EVERY_BYTE;
    store64(entries, (old & GFX_EVERY_BYTE * 15) | marks * TRANSPARENT_COLOUR);
    return (int)((old / TRANSPARENT_COLOUR & GFX_EVERY_BYTE) * spread >> 56);
}

int gfx_swap_transparencies(Ram *ram, int bits)
{
    uint8_t *palette = ram->bytes + RAM_DRAW_PALETTE;
    return swap_eight(palette, bits >> 8) << 8 | swap_eight(palette + 8, bits);
}

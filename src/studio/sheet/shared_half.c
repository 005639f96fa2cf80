#include "studio/sheet/shared_half.h"

#include <string.h>

static unsigned differing_bands(const uint8_t *rom, const uint8_t *other)
{
    unsigned bands = 0;
    for (int band = 0; band < BANDS; band++) {
        int at = SHARED_ADDRESS + band * BAND_SIZE;
        bands |= (unsigned)(memcmp(rom + at, other + at, BAND_SIZE) != 0) << band;
    }
    return bands;
}

unsigned shared_half_foreign(const SharedHalf *half, const uint8_t *rom, GridKind kind)
{
    static const uint8_t empty[MAP_ADDRESS];
    return differing_bands(rom, empty) & ~half->owned[kind];
}

// A band that both kinds changed counts as the sprites', or each answer would undo the other.
static unsigned written_bands(const uint8_t *rom, const Graphics *draft, GridKind kind)
{
    unsigned bands = draft->changed_bands[kind] & differing_bands(rom, draft->bytes);
    return kind == GRID_TILES ? bands & ~draft->changed_bands[GRID_PIXELS] : bands;
}

Clash shared_half_clash(const SharedHalf *half, const uint8_t *rom, const Graphics *draft)
{
    for (GridKind kind = GRID_PIXELS; kind <= GRID_TILES; kind++) {
        unsigned bands = written_bands(rom, draft, kind) & shared_half_foreign(half, rom, kind);
        if (bands)
            return (Clash){bands, kind};
    }
    return (Clash){0};
}

void shared_half_give(SharedHalf *half, GridKind kind, unsigned bands)
{
    half->owned[kind] |= bands;
    half->owned[kind == GRID_PIXELS ? GRID_TILES : GRID_PIXELS] &= ~bands;
}

void shared_half_claim(SharedHalf *half, const uint8_t *rom, const Graphics *draft)
{
    for (GridKind kind = GRID_PIXELS; kind <= GRID_TILES; kind++)
        shared_half_give(half, kind, written_bands(rom, draft, kind));
}

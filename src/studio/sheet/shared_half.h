// Whether a band of the shared half holds sprites or map. The bytes cannot tell, so a band is
// known to be an editor's only once that editor has written there.
#ifndef FC8_STUDIO_SHEET_SHARED_HALF_H
#define FC8_STUDIO_SHEET_SHARED_HALF_H

#include "studio/sheet/grid.h"

// Starts as all zeroes. Each number has a bit for each band.
typedef struct {
    unsigned owned[GRID_TILES + 1];
} SharedHalf;

typedef struct {
    unsigned bands;
    GridKind kind; // of the cells that would be written there
} Clash;

// The bands that are not empty, and may be the other kind's.
unsigned shared_half_foreign(const SharedHalf *half, const uint8_t *rom, GridKind kind);

// Those of them that the draft changes.
Clash shared_half_clash(const SharedHalf *half, const uint8_t *rom, const Graphics *draft);

void shared_half_give(SharedHalf *half, GridKind kind, unsigned bands);
void shared_half_claim(SharedHalf *half, const uint8_t *rom, const Graphics *draft);

#endif

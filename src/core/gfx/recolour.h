// Passes packed 4-bit pixels through a palette.
#ifndef FC8_CORE_GFX_RECOLOUR_H
#define FC8_CORE_GFX_RECOLOUR_H

#include "core/gfx/lanes.h"

// What each colour becomes, and which of those four bits are written.
typedef struct {
    Pairs colours, masks;
} Recolouring;

// Pixels, and which of their bits are written.
typedef struct {
    Lanes pixels, mask;
} Ink;

// Uses the processor's byte shuffle if it has one.
void recolour(Ink *out, const Lanes *pixels, size_t count, const Recolouring *recolouring);

void recolour_portably(Ink *out, const Lanes *pixels, size_t count, const Recolouring *recolouring);

#endif

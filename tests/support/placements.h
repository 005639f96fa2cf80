// Windows and placements that cover the ways in which a picture is scaled, and a picture for them.
#ifndef FC8_TESTS_PLACEMENTS_H
#define FC8_TESTS_PLACEMENTS_H

#include "frontends/sdl/video/placement.h"

typedef struct {
    const char *name;
    int width, height;
    Box box;
    int chosen_enlargement;
    Look look;
    bool is_sideways;
} PlacementCase;

// Ends with one that has no name.
extern const PlacementCase placement_cases[];

Placement placement_of_case(const PlacementCase *example);

// Gives `count` random pixels a random colour.
void scatter_pixels(Canvas *canvas, int count, uint32_t *seed);

#endif

// A quarter of an ellipse around 0, 0. It has the pixels of a walk from its top that always steps
// to the neighbour nearest the true curve (M. D. McIlroy, "Getting Raster Ellipses Right"), but any
// row is found directly, so a huge ellipse is no more expensive than its part on the screen.
#ifndef FC8_CORE_GFX_ARC_H
#define FC8_CORE_GFX_ARC_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int width, height; // 1 to 32767
    int64_t width_squared, height_squared;
} Arc;

static inline Arc arc_of(int width, int height)
{
    return (Arc){width, height, (int64_t)width * width, (int64_t)height * height};
}

// Whether the curve takes in the middle of either inner edge of a pixel, which has an x of 1 or
// more.
static inline bool arc_covers(const Arc *arc, int64_t x, int64_t y)
{
    int64_t room = 4 * arc->width_squared * (arc->height_squared - y * y);
    int64_t past = 4 * arc->height_squared * x * x - room;
    return past <= arc->width_squared * (4 * y - 1) || past <= arc->height_squared * (4 * x - 1);
}

// The last x of a row, known to be `least` or more. It is -1 above the top.
int arc_search(const Arc *arc, int y, int least);

// The same for a row within the arc, and quick when `least` is the last x of the row above.
static inline int arc_reach(const Arc *arc, int y, int least)
{
    int x = least > 0 ? least : 0;
    for (int tries = 0; tries < 3; tries++, x++) {
        if (x == arc->width || !arc_covers(arc, x + 1, y))
            return x;
    }
    return arc_search(arc, y, x);
}

// The first x of a row, from the last x of the row above and its own.
static inline int arc_start(int reach_above, int reach)
{
    return reach_above < reach ? reach_above + 1 : reach;
}

int arc_pixels(const Arc *arc);

// How many of them have a y of 0.
int arc_level_pixels(const Arc *arc);

#endif

// The pixels of a straight line, for line() and tline().
#ifndef FC8_CORE_GFX_STROKE_H
#define FC8_CORE_GFX_STROKE_H

#include "core/gfx/gfx.h"

#include <stdlib.h>

// The part of a line that lies within a box, from its upper end. The ends fit in 16 bits.
typedef struct {
    int32_t x, y, step_x, step_y; // 16.16
    int count;                    // zero or less tells by how many steps the line misses the box
    int index;                    // of the first pixel, counted from the line's given start
    int direction;                // what the next pixel adds to that
} Stroke;

enum { STROKE_ONE = 1 << 16 };

static inline void stroke_advance(Stroke *stroke)
{
    stroke->x += stroke->step_x;
    stroke->y += stroke->step_y;
    stroke->count--;
}

Stroke stroke_clipped(Stroke stroke, Box clip);

// PICO-8 steps down from the centre of the upper end, by a slope cut to 16.16. The box that the
// line spans must not miss `clip`.
static inline Stroke stroke_between(Point from, Point to, Box clip)
{
    bool is_upward = to.y < from.y;
    Point top = is_upward ? to : from, bottom = is_upward ? from : to;
    int across = abs(bottom.x - top.x), down = bottom.y - top.y, length = gfx_max(across, down);
    int shorter = gfx_min(across, down);
    int32_t slope = shorter ? (int32_t)((uint32_t)shorter * STROKE_ONE / (uint32_t)length) : 0;
    int32_t step_x = across > down ? STROKE_ONE : slope;
    Stroke stroke = {.x = top.x * STROKE_ONE + STROKE_ONE / 2,
                     .y = top.y * STROKE_ONE + STROKE_ONE / 2,
                     .step_x = bottom.x < top.x ? -step_x : step_x,
                     .step_y = across > down ? slope : STROKE_ONE,
                     .count = length + 1,
                     .index = is_upward ? length : 0,
                     .direction = is_upward ? -1 : 1};
    if (!box_encloses(clip, box_between(from, to)))
        stroke = stroke_clipped(stroke, clip);
    return stroke;
}

#endif

#include "core/gfx/stroke.h"

typedef struct {
    int64_t first, last;
} Range;

// Narrows the steps to those at which `start` + steps * `step` lies strictly between two edges.
static Range narrow(Range steps, int64_t start, int32_t step, int low, int end)
{
    int64_t to_enter = (int64_t)low * STROKE_ONE + 1 - start,
            to_leave = (int64_t)end * STROKE_ONE - 1 - start;
    if (step < 0) {
        int64_t swapped = -to_enter;
        to_enter = -to_leave;
        to_leave = swapped;
        step = -step;
    }
    if (step == 0)
        return steps;
    if (steps.first * step < to_enter)
        steps.first = (to_enter + step - 1) / step;
    if (steps.last * step > to_leave)
        steps.last = to_leave / step;
    return steps;
}

Stroke stroke_clipped(Stroke stroke, Box clip)
{
    Range steps = {0, stroke.count - 1};
    steps = narrow(steps, stroke.x, stroke.step_x, clip.left, clip.right);
    steps = narrow(steps, stroke.y, stroke.step_y, clip.top, clip.bottom);
    stroke.count = (int)(steps.last - steps.first + 1);
    if (stroke.count <= 0)
        return stroke;
    stroke.x = (int32_t)(stroke.x + steps.first * stroke.step_x);
    stroke.y = (int32_t)(stroke.y + steps.first * stroke.step_y);
    stroke.index += (int)steps.first * stroke.direction;
    return stroke;
}

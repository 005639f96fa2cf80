#include "core/gfx/shapes.h"

#include "core/gfx/stroke.h"

GFX_APART void shape_patterned_pixel(Ram *ram, int x, int y)
{
    Paint paint;
    paint_begin_patterned(&paint, ram);
    paint_pixel(&paint, x, y);
}

GFX_APART void shape_fill_patterned(Ram *ram, Box box)
{
    Paint paint;
    paint_begin_patterned(&paint, ram);
    paint_box(&paint, box);
}

static GFX_APART void plot_patterned(Ram *ram, Stroke stroke)
{
    Paint paint;
    paint_begin_patterned(&paint, ram);
    for (; stroke.count > 0; stroke_advance(&stroke))
        paint_pixel(&paint, stroke.x >> 16, stroke.y >> 16);
}

static inline void plot_solid(Ram *ram, Stroke stroke)
{
    uint8_t *screen = gfx_screen(ram);
    uint8_t pair = (uint8_t)(paint_solid_colour(ram) * 0x11);
    if (stroke.step_y != STROKE_ONE) {
        for (; stroke.count > 0; stroke_advance(&stroke))
            gfx_plot(screen, (unsigned)((stroke.y >> 16) * GFX_SIZE + (stroke.x >> 16)), pair);
        return;
    }
    // A steep line goes down a whole row at each step, so one sum follows both axes.
    uint32_t place = ((uint32_t)stroke.y & -STROKE_ONE) * GFX_SIZE + stroke.x;
    for (; stroke.count > 0; stroke.count--, place += GFX_SIZE * STROKE_ONE + stroke.step_x)
        gfx_plot(screen, place >> 16, pair);
}

Work shape_line(Ram *ram, Point from, Point to)
{
    Box bounds = box_between(from, to), clip = gfx_clip(ram);
    if (from.x == to.x || from.y == to.y)
        return work_to_fill(shape_fill(ram, bounds));
    if (box_misses(bounds, clip))
        return 1;
    Stroke stroke = stroke_between(from, to, clip);
    if (paint_is_solid(ram))
        plot_solid(ram, stroke);
    else
        plot_patterned(ram, stroke);
    return stroke.count >= -1 ? work_to_plot(stroke.count) : 0; // a near miss is charged too
}

static int paint_sides(const Paint *paint, Box box)
{
    return paint_box(paint, (Box){box.left, box.top, box.left + 1, box.bottom}) +
           paint_box(paint, (Box){box.right - 1, box.top, box.right, box.bottom});
}

int shape_frame(const Paint *paint, Box box)
{
    int pixels = paint_span(paint, box.left, box.right, box.top);
    if (box.bottom - box.top == 1)
        return pixels;
    return pixels + paint_span(paint, box.left, box.right, box.bottom - 1) +
           paint_sides(paint, (Box){box.left, box.top + 1, box.right, box.bottom - 1});
}

GFX_APART Work shape_rectangle(Ram *ram, Box box, ShapeStyle style)
{
    if (style == SHAPE_FILLED)
        return shape_filled_rectangle(ram, box);
    Paint paint;
    paint_begin(&paint, ram);
    if (style == SHAPE_INVERTED)
        return work_to_fill(paint_around(&paint, box));
    // With no row between top and bottom, PICO-8 draws the sides over both.
    int sides = box.bottom - box.top == 2 ? paint_sides(&paint, box) : 0;
    return work_to_fill(shape_frame(&paint, box) + sides);
}

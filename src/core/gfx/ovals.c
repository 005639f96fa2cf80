// Ovals and rounded rectangles: four quarters of an ellipse, at the corners of a box.
#include "core/gfx/arc.h"
#include "core/gfx/shapes.h"

// The centres of the quarters are the corners of `middle`, all four edges included.
typedef struct {
    Box middle;
    Arc arc;
} Quarters;

static Quarters quarters_of(Box box, int width, int height)
{
    return (Quarters){
        {box.left + width, box.top + height, box.right - 1 - width, box.bottom - 1 - height},
        arc_of(width, height)};
}

// The rows of the arc, from `first` down to `last`, that may show in either half.
typedef struct {
    int first, last;
} Rows;

static Rows rows_within(const Quarters *quarters, Box clip)
{
    Box middle = quarters->middle;
    int first = gfx_max(middle.top - clip.top, clip.bottom - 1 - middle.bottom);
    int last = gfx_max(middle.top - (clip.bottom - 1), clip.top - middle.bottom);
    return (Rows){gfx_min(first, quarters->arc.height), gfx_max(last, 0)};
}

// Most rows of an outline have one pixel on each side.
static GFX_SPECIALISED void outline_row(const Paint *paint, Box middle, int inner, int outer, int y)
{
    if (y < paint->clip.top || y >= paint->clip.bottom)
        return;
    if (outer > inner) {
        paint_span(paint, middle.left - outer, middle.left - inner + 1, y);
        paint_span(paint, middle.right + inner, middle.right + outer + 1, y);
        return;
    }
    if (middle.left - outer >= paint->clip.left && middle.left - outer < paint->clip.right)
        paint_pixel(paint, middle.left - outer, y);
    if (middle.right + outer >= paint->clip.left && middle.right + outer < paint->clip.right)
        paint_pixel(paint, middle.right + outer, y);
}

static void outline_quarters(const Paint *paint, const Quarters *quarters)
{
    Box middle = quarters->middle;
    Arc arc = quarters->arc;
    Rows rows = rows_within(quarters, paint->clip);
    int outer = arc_search(&arc, gfx_max(rows.first + 1, 0), 0);
    for (int y = rows.first; y >= rows.last; y--) {
        int above = outer;
        outer = arc_reach(&arc, y, above);
        outline_row(paint, middle, arc_start(above, outer), outer, middle.top - y);
        outline_row(paint, middle, arc_start(above, outer), outer, middle.bottom + y);
    }
}

static inline int fill_row(const Paint *paint, int left, int right, int y, ShapeStyle style)
{
    if (style == SHAPE_FILLED)
        return paint_span(paint, left, right, y);
    return paint_span(paint, 0, left, y) + paint_span(paint, right, GFX_SIZE, y);
}

// All but the corners: the rows between them or, inverted, all that lies beside, above and below.
static int fill_straight(const Paint *paint, Box box, Box middle, ShapeStyle style)
{
    int top = middle.top + 1, bottom = middle.bottom;
    if (style == SHAPE_FILLED)
        return top < bottom ? paint_rows(paint, (Box){box.left, top, box.right, bottom}) : 0;
    return paint_around(paint, (Box){0, box.top, GFX_SIZE, box.bottom}) +
           paint_rows(paint, (Box){0, top, box.left, bottom}) +
           paint_rows(paint, (Box){box.right, top, GFX_SIZE, bottom});
}

static Work fill_rounded(const Paint *paint, Box box, const Quarters *quarters, ShapeStyle style)
{
    Box middle = quarters->middle;
    Rows rows = rows_within(quarters, paint->clip);
    int pixels = fill_straight(paint, box, middle, style);
    for (int y = rows.first, outer = 0; y >= rows.last; y--) {
        outer = arc_reach(&quarters->arc, y, outer);
        int left = middle.left - outer, right = middle.right + outer + 1;
        // The halves may share a row or two, which count once.
        if (middle.top - y <= middle.bottom + y)
            pixels += fill_row(paint, left, right, middle.top - y, style);
        if (middle.top - y < middle.bottom + y)
            pixels += fill_row(paint, left, right, middle.bottom + y, style);
    }
    return work_to_fill(pixels + ARC_STEP_PIXELS * arc_pixels(&quarters->arc));
}

// An outline costs the same however it is clipped. Pixels that two quarters share count once.
static Work outline_oval(const Paint *paint, const Quarters *quarters)
{
    outline_quarters(paint, quarters);
    Arc upright = arc_of(quarters->arc.height, quarters->arc.width);
    int steps = arc_pixels(&quarters->arc), pixels = 4 * steps;
    if (quarters->middle.left == quarters->middle.right)
        pixels -= 2 * arc_level_pixels(&upright);
    if (quarters->middle.top == quarters->middle.bottom)
        pixels -= 2 * arc_level_pixels(&quarters->arc);
    return work_to_plot(pixels + steps);
}

static Work paint_plain(const Paint *paint, Box box, ShapeStyle style)
{
    return work_to_fill(style == SHAPE_INVERTED ? paint_around(paint, box) : paint_box(paint, box));
}

GFX_APART Work shape_oval(Ram *ram, Box box, ShapeStyle style)
{
    Paint paint;
    paint_begin(&paint, ram);
    int width = (box.right - box.left - 1) / 2, height = (box.bottom - box.top - 1) / 2;
    Quarters quarters = quarters_of(box, width, height);
    if (width == 0 || height == 0 || box_misses(box, paint.clip)) {
        return style == SHAPE_OUTLINE ? work_to_plot(paint_box(&paint, box))
                                      : paint_plain(&paint, box, style);
    }
    if (shape_surrounds((Point){quarters.middle.left, quarters.middle.top}, width, height,
                        paint.clip))
        return style == SHAPE_OUTLINE ? 1 : paint_plain(&paint, box, style);
    return style == SHAPE_OUTLINE ? outline_oval(&paint, &quarters)
                                  : fill_rounded(&paint, box, &quarters, style);
}

// A side between two corners. Where those overlap, its length counts against them.
static int paint_side(const Paint *paint, Box side)
{
    int length = gfx_min(side.right - side.left, side.bottom - side.top);
    return length < 0 ? length : paint_box(paint, side);
}

static Work outline_rounded(const Paint *paint, Box box, const Quarters *quarters)
{
    Box middle = quarters->middle;
    outline_quarters(paint, quarters);
    int pixels =
        paint_side(paint, (Box){middle.left + 1, box.top, middle.right, box.top + 1}) +
        paint_side(paint, (Box){middle.left + 1, box.bottom - 1, middle.right, box.bottom}) +
        paint_side(paint, (Box){box.left, middle.top + 1, box.left + 1, middle.bottom}) +
        paint_side(paint, (Box){box.right - 1, middle.top + 1, box.right, middle.bottom});
    int steps = arc_pixels(&quarters->arc);
    return work_to_plot(pixels + 4 * steps + steps);
}

Work shape_rounded_rectangle(Ram *ram, Box box, int radius, ShapeStyle style)
{
    Paint paint;
    paint_begin(&paint, ram);
    if (box_is_empty(box))
        return style == SHAPE_INVERTED ? paint_plain(&paint, (Box){0}, style) : 0;
    if (style != SHAPE_INVERTED && box_misses(box, paint.clip))
        return 1;
    // The corners are those of a circle one larger.
    radius = gfx_min(radius + 1, gfx_min(box.right - box.left, box.bottom - box.top) / 2);
    if (radius <= 1) {
        return style == SHAPE_OUTLINE ? work_to_plot(shape_frame(&paint, box))
                                      : paint_plain(&paint, box, style);
    }
    Quarters quarters = quarters_of(box, radius, radius);
    return style == SHAPE_OUTLINE ? outline_rounded(&paint, box, &quarters)
                                  : fill_rounded(&paint, box, &quarters, style);
}

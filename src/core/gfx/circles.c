// Circles have the pixels and the costs of shape_oval(), by quicker ways.
#include "core/gfx/shapes.h"

#include <stdlib.h>

enum { SMALL_RADII = 8, WALKED_RADII = 256 };

// `steps` is how many pixels a quarter of the outline has.
static Work outline_work(int steps)
{
    return work_to_plot(4 * (steps - 1) + steps);
}

static Work fill_work(int steps, int pixels)
{
    return work_to_fill(pixels + ARC_STEP_PIXELS * steps);
}

// The pixels of a word that lie at most so far from its eighth.
#define REACH(pixels) (UINT64_MAX >> (15 - 2 * (pixels)) * 4 << (7 - (pixels)) * 4)

// Particles are most of the circles that carts draw. Each row of one fits in a word.
static const struct {
    uint64_t rows[SMALL_RADII + 1]; // from the middle one outwards
    int steps, pixels;
} discs[SMALL_RADII] = {
    {{REACH(0)}, 1, 1},
    {{REACH(1), REACH(0)}, 2, 5},
    {{REACH(2), REACH(2), REACH(1)}, 4, 21},
    {{REACH(3), REACH(3), REACH(2), REACH(1)}, 5, 37},
    {{REACH(4), REACH(4), REACH(3), REACH(3), REACH(1)}, 7, 61},
    {{REACH(5), REACH(5), REACH(5), REACH(4), REACH(3), REACH(2)}, 8, 97},
    {{REACH(6), REACH(6), REACH(6), REACH(5), REACH(4), REACH(3), REACH(2)}, 9, 129},
    {{REACH(7), REACH(7), REACH(7), REACH(6), REACH(6), REACH(5), REACH(4), REACH(2)}, 11, 177},
};

static inline Work draw_small(Ram *ram, Point centre, int radius, ShapeStyle style)
{
    int offset = gfx_min((centre.x - radius) >> 1, GFX_PITCH - 8);
    int turn = (centre.x - 2 * offset - 7) * 4;
    uint8_t *at = gfx_screen(ram) + (centre.y * GFX_PITCH + offset);
    uint64_t pixels = GFX_EVERY_PIXEL * paint_solid_colour(ram);
    const uint64_t *rows = discs[radius].rows;
    for (ptrdiff_t y = 0; y <= radius; y++) {
        uint64_t mask = rows[y];
        if (style == SHAPE_OUTLINE)
            mask &= ~(rows[y + 1] & mask << 4 & mask >> 4);
        mask = mask << (turn & 63) | mask >> (-turn & 63);
        gfx_blend(at - y * GFX_PITCH, pixels, mask);
        gfx_blend(at + y * GFX_PITCH, pixels, mask);
    }
    return style == SHAPE_OUTLINE ? outline_work(discs[radius].steps)
                                  : fill_work(discs[radius].steps, discs[radius].pixels);
}

// An eighth of a circle, a row at a time while `y` is at most `x`. For a circle, arc_covers()
// comes down to whether `excess` is negative.
typedef struct {
    int x, y;
    int excess; // x * x - x + y * y - radius * radius
} Octant;

static inline Octant octant_of(int radius)
{
    return (Octant){radius, 0, -radius};
}

static inline void octant_advance(Octant *octant)
{
    octant->excess += 2 * octant->y++ + 1;
    int steps_in = -(octant->excess >= 0);
    octant->x += steps_in;
    octant->excess -= 2 * octant->x & steps_in;
}

// Steps along a quarter, whose two eighths share a pixel on the diagonal.
static inline int octant_steps(Octant octant)
{
    return octant.y < octant.x ? 2 : 1;
}

// With a constant `is_solid`, outlines in one colour pay nothing for the fill pattern.
static GFX_SPECIALISED void plot(const Paint *paint, int x, int y, bool is_solid)
{
    if (is_solid)
        gfx_plot(&paint->screen[(unsigned)y * GFX_PITCH], (unsigned)x, (uint8_t)paint->pixels[0]);
    else
        paint_pixel(paint, x, y);
}

static GFX_SPECIALISED void plot_mirrored(const Paint *paint, Point centre, int across, int down,
                                          bool is_solid)
{
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        plot(paint, centre.x + (i & 1 ? across : -across), centre.y + (i & 2 ? down : -down),
             is_solid);
}

static GFX_SPECIALISED Work outline_whole(const Paint *given, Point centre, int radius,
                                          bool is_solid)
{
    const Paint paint = *given; // which no write to the screen can change
    int steps = 0;
    for (Octant at = octant_of(radius); at.y <= at.x; octant_advance(&at)) {
        plot_mirrored(&paint, centre, at.x, at.y, is_solid);
        plot_mirrored(&paint, centre, at.y, at.x, is_solid);
        steps += octant_steps(at);
    }
    return outline_work(steps);
}

// Notes how far each row reaches from the centre, and returns the steps along a quarter.
static inline int measure_rows(Octant *at, uint8_t reaches[WALKED_RADII])
{
    do {
        reaches[at->x] = (uint8_t)at->y;
        reaches[at->y] = (uint8_t)at->x;
        octant_advance(at);
    } while (at->y <= at->x);
    bool meets_diagonal = reaches[at->y - 1] == at->y - 1;
    return 2 * at->y - meets_diagonal;
}

// Distances from the centre in one direction, both included.
typedef struct {
    int least, most;
} Distances;

static inline Distances distances_within(int centre, int direction, int begin, int end)
{
    return direction > 0 ? (Distances){begin - centre, end - 1 - centre}
                         : (Distances){centre - end + 1, centre - begin};
}

// An eighth only ever bends inwards, so the part of it that shows is in one piece.
static GFX_SPECIALISED void plot_eighth(const Paint *paint, Point centre, Point direction,
                                        const uint8_t *reaches, int count, bool is_steep,
                                        bool is_solid)
{
    Distances across = distances_within(centre.x, direction.x, paint->clip.left, paint->clip.right);
    Distances down = distances_within(centre.y, direction.y, paint->clip.top, paint->clip.bottom);
    Distances along = is_steep ? down : across, out = is_steep ? across : down;
    int step = gfx_max(along.least, 0), last = gfx_min(along.most, count - 1);
    if (step > last || reaches[last] > out.most)
        return;
    while (reaches[step] > out.most)
        step++;
    for (; step <= last && reaches[step] >= out.least; step++) {
        plot(paint, centre.x + direction.x * (is_steep ? reaches[step] : step),
             centre.y + direction.y * (is_steep ? step : reaches[step]), is_solid);
    }
}

static GFX_SPECIALISED Work outline_clipped(const Paint *given, Point centre, int radius,
                                            bool is_solid)
{
    const Paint paint = *given;
    uint8_t reaches[WALKED_RADII];
    Octant at = octant_of(radius);
    int steps = measure_rows(&at, reaches);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point direction = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
        plot_eighth(&paint, centre, direction, reaches, at.y, true, is_solid);
        plot_eighth(&paint, centre, direction, reaches, at.y, false, is_solid);
    }
    return outline_work(steps);
}

// `shown` is the part of the circle's box that lies within the clipping box.
static GFX_SPECIALISED int fill_rows(const Paint *paint, Box shown, Point centre,
                                     const uint8_t *reaches, bool is_narrow)
{
    size_t offset = paint_narrow_offset(shown.left);
    uint8_t *row = &paint->screen[shown.top * GFX_PITCH];
    int area = 0;
    for (int y = shown.top; y < shown.bottom; y++, row += GFX_PITCH) {
        int reach = reaches[abs(y - centre.y)];
        int left = gfx_max(centre.x - reach, shown.left);
        int right = gfx_min(centre.x + reach + 1, shown.right);
        if (left >= right)
            continue;
        Lanes pixels = lanes_of(paint->pixels[y & (PATTERN_SIZE - 1)]);
        Lanes whole = lanes_of(paint->masks[y & (PATTERN_SIZE - 1)]);
        if (is_narrow)
            lanes_blend(row + offset, pixels, whole & lanes_between(left, right, offset));
        else
            paint_wide_run(row, left, right, pixels, whole);
        area += right - left;
    }
    return area;
}

// For a solid disc that shows whole, and is no wider than NARROW_RUN. Its halves share their masks.
static GFX_APART Work fill_mirrored(Ram *ram, Point centre, int radius)
{
    uint8_t reaches[WALKED_RADII];
    Octant at = octant_of(radius);
    int steps = measure_rows(&at, reaches), half_area = 0;
    size_t offset = paint_narrow_offset(centre.x - radius);
    uint8_t *middle = gfx_screen(ram) + (unsigned)centre.y * GFX_PITCH + offset;
    Lanes pixels = lanes_of(GFX_EVERY_PIXEL * paint_solid_colour(ram));
    for (ptrdiff_t y = 0; y <= radius; y++) {
        int reach = reaches[y];
        Lanes mask = lanes_between(centre.x - reach, centre.x + reach + 1, offset);
        lanes_blend(middle - y * GFX_PITCH, pixels, mask);
        lanes_blend(middle + y * GFX_PITCH, pixels, mask);
        half_area += 2 * reach + 1;
    }
    return fill_work(steps, 2 * half_area - (2 * radius + 1));
}

static Work fill(const Paint *paint, Box shown, Point centre, int radius)
{
    uint8_t reaches[WALKED_RADII];
    Octant at = octant_of(radius);
    int steps = measure_rows(&at, reaches);
    return fill_work(steps, shown.right - shown.left <= NARROW_RUN
                                ? fill_rows(paint, shown, centre, reaches, true)
                                : fill_rows(paint, shown, centre, reaches, false));
}

static inline Box box_around(Point centre, int radius)
{
    return (Box){centre.x - radius, centre.y - radius, centre.x + radius + 1,
                 centre.y + radius + 1};
}

static GFX_APART Work draw_any(Ram *ram, Point centre, int radius, ShapeStyle style)
{
    Box box = box_around(centre, radius), clip = gfx_clip(ram), shown = box_overlap(box, clip);
    if (radius == 0 || radius >= WALKED_RADII || box_is_empty(shown) ||
        shape_surrounds(centre, radius, radius, clip))
        return shape_oval(ram, box, style);
    Paint paint;
    paint_begin(&paint, ram);
    if (style == SHAPE_FILLED)
        return fill(&paint, shown, centre, radius);
    if (box_encloses(clip, box)) {
        return paint.is_solid ? outline_whole(&paint, centre, radius, true)
                              : outline_whole(&paint, centre, radius, false);
    }
    return paint.is_solid ? outline_clipped(&paint, centre, radius, true)
                          : outline_clipped(&paint, centre, radius, false);
}

Work shape_circle(Ram *ram, Point centre, int radius, ShapeStyle style)
{
    Box box = box_around(centre, radius), clip = gfx_clip(ram);
    if (style == SHAPE_INVERTED)
        return shape_oval(ram, box, style);
    if (!box_encloses(clip, box) || !paint_is_solid(ram))
        return box_misses(box, clip) ? 1 : draw_any(ram, centre, radius, style);
    if (radius < SMALL_RADII) {
        return style == SHAPE_FILLED ? draw_small(ram, centre, radius, SHAPE_FILLED)
                                     : draw_small(ram, centre, radius, SHAPE_OUTLINE);
    }
    return style == SHAPE_FILLED && 2 * radius < NARROW_RUN ? fill_mirrored(ram, centre, radius)
                                                            : draw_any(ram, centre, radius, style);
}

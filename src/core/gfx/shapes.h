// Shapes in the pen's colour. Coordinates are the screen's: the camera is already subtracted.
#ifndef FC8_CORE_GFX_SHAPES_H
#define FC8_CORE_GFX_SHAPES_H

#include "core/gfx/paint.h"

typedef enum { SHAPE_OUTLINE, SHAPE_FILLED, SHAPE_INVERTED } ShapeStyle;

void shape_patterned_pixel(Ram *ram, int x, int y);

static inline void shape_pixel(Ram *ram, Point at)
{
    if (!gfx_clip_holds(ram, at))
        return;
    if (__builtin_expect(paint_is_solid(ram), 1))
        gfx_put(gfx_screen(ram), at.x, at.y, paint_solid_colour(ram));
    else
        shape_patterned_pixel(ram, at.x, at.y);
}

static inline int shape_pixel_colour(Ram *ram, Point at)
{
    if (gfx_clip_holds(ram, at))
        return gfx_get(gfx_screen(ram), at.x, at.y);
    return gfx_holds(at) ? 0 : gfx_outside(ram, RAM_SCREEN_OUTSIDE);
}

Work shape_line(Ram *ram, Point from, Point to);
Work shape_rectangle(Ram *ram, Box box, ShapeStyle style);
Work shape_oval(Ram *ram, Box box, ShapeStyle style);
Work shape_circle(Ram *ram, Point centre, int radius, ShapeStyle style); // radius >= 0
Work shape_rounded_rectangle(Ram *ram, Box box, int radius, ShapeStyle style);

// Whether an oval takes in all of `clip`. PICO-8 judges this by a box seven tenths its size.
static inline bool shape_surrounds(Point centre, int width, int height, Box clip)
{
    int reach_x = width * 7 / 10, reach_y = height * 7 / 10;
    return centre.x - reach_x < clip.left && centre.x + reach_x >= clip.right &&
           centre.y - reach_y < clip.top && centre.y + reach_y >= clip.bottom;
}

enum { ARC_STEP_PIXELS = 8 }; // a step along a filled shape's curve costs as much as these

// Pixels come sixteen to a unit of work when filled, and two when plotted one by one.
static inline Work work_to_fill(int pixels)
{
    return gfx_max(pixels / 16, 1);
}

static inline Work work_to_plot(int pixels)
{
    return gfx_max(pixels / 2, 1);
}

void shape_fill_patterned(Ram *ram, Box box);

// Returns how many pixels it painted. Carts fill their polygons a row at a time, so a solid row
// is drawn with no call.
static inline int shape_fill(Ram *ram, Box box)
{
    box = box_overlap(box, gfx_clip(ram));
    if (box_is_empty(box))
        return 0;
    uint64_t pixels = GFX_EVERY_PIXEL * paint_solid_colour(ram);
    if (!paint_is_solid(ram))
        shape_fill_patterned(ram, box);
    else if (box.bottom - box.top > 1)
        paint_solid_rows(gfx_screen(ram), box, pixels);
    else
        paint_run(gfx_screen(ram) + (unsigned)box.top * GFX_PITCH, box.left, box.right, pixels,
                  UINT64_MAX);
    return box_area(box);
}

static inline Work shape_filled_rectangle(Ram *ram, Box box)
{
    int pixels = shape_fill(ram, box);
    return pixels > 0 ? work_to_fill(pixels) : 0;
}

// Returns how many pixels it painted. The sides count twice where they coincide.
int shape_frame(const Paint *paint, Box box);

#endif

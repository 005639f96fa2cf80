#include "studio/sheet/pen.h"

#include <stdlib.h>

static void plot(const Pen *pen, int x, int y)
{
    if (!box_holds(pen->clip, x, y))
        return;
    uint8_t value = piece_get(pen->ink, x - pen->origin.x, y - pen->origin.y);
    if (value || !pen->skips_zero)
        grid_set(pen->grid, x, y, value);
}

// A wide pen has its corners off.
static void dab(const Pen *pen, int x, int y)
{
    int last = pen->width - 1;
    for (int row = 0; row <= last; row++)
        for (int column = 0; column <= last; column++)
            if (pen->width < 4 || row % last || column % last)
                plot(pen, x + column - last / 2, y + row - last / 2);
}

// The corner of the copy of the ink that a cell lies in.
static Point copy_at(const Pen *pen, Point at)
{
    return (Point){at.x - floor_remainder(at.x - pen->origin.x, pen->ink->width),
                   at.y - floor_remainder(at.y - pen->origin.y, pen->ink->height)};
}

static int along(int from, int to, int step, int steps)
{
    int distance = (2 * abs(to - from) * step + steps) / (2 * steps);
    return to < from ? from - distance : from + distance;
}

void pen_line(const Pen *pen, Point from, Point to)
{
    int steps = greater(1, greater(abs(to.x - from.x), abs(to.y - from.y)));
    Point last = {0};
    for (int step = 0; step <= steps; step++) {
        Point at = copy_at(
            pen, (Point){along(from.x, to.x, step, steps), along(from.y, to.y, step, steps)});
        if (pen->ink->width * pen->ink->height == 1)
            dab(pen, at.x, at.y);
        else if (step == 0 || at.x != last.x || at.y != last.y)
            piece_put(pen->ink, pen->grid, at, pen->clip, pen->skips_zero);
        last = at;
    }
}

// The axes are a quarter of a cell short, which rounds a small oval; the middle rows and columns
// still reach the box.
static bool oval_holds(Box box, int x, int y)
{
    int64_t across = 2 * (x - box.x) + 1 - box.width, down = 2 * (y - box.y) + 1 - box.height;
    int64_t width = 4 * box.width - 1, height = 4 * box.height - 1;
    return box_holds(box, x, y) &&
           (across * across <= 1 || down * down <= 1 ||
            16 * (across * across * height * height + down * down * width * width) <=
                width * width * height * height);
}

static void draw_shape(const Pen *pen, Box box, bool is_filled, bool (*holds)(Box, int, int))
{
    Box near = box_overlap(box, box_grown(pen->clip, pen->width));
    for (int y = near.y; y < near.y + near.height; y++) {
        for (int x = near.x; x < near.x + near.width; x++) {
            if (!holds(box, x, y))
                continue;
            if (!holds(box, x - 1, y) || !holds(box, x + 1, y) || !holds(box, x, y - 1) ||
                !holds(box, x, y + 1))
                dab(pen, x, y);
            else if (is_filled)
                plot(pen, x, y);
        }
    }
}

void pen_rectangle(const Pen *pen, Box box, bool is_filled)
{
    draw_shape(pen, box, is_filled, box_holds);
}

void pen_oval(const Pen *pen, Box box, bool is_filled)
{
    draw_shape(pen, box, is_filled, oval_holds);
}

void pen_fill(const Pen *pen, Point start)
{
    static const Point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Box clip = box_overlap(pen->clip, grid_bounds(pen->grid.kind));
    if (!box_holds(clip, start.x, start.y))
        return;
    // The ink may hold the old value too, so a cell's value does not tell that it is done.
    bool is_queued[PIECE_SIDE * PIECE_SIDE] = {false};
    uint16_t queue[PIECE_SIDE * PIECE_SIDE] = {(uint16_t)(start.y * PIECE_SIDE + start.x)};
    is_queued[queue[0]] = true;
    uint8_t old = grid_get(pen->grid, start.x, start.y);
    for (int done = 0, count = 1; done < count; done++) {
        Point at = {queue[done] % PIECE_SIDE, queue[done] / PIECE_SIDE};
        plot(pen, at.x, at.y);
        for (int side = 0; side < 4; side++) {
            int x = at.x + sides[side].x, y = at.y + sides[side].y, index = y * PIECE_SIDE + x;
            if (box_holds(clip, x, y) && !is_queued[index] && grid_get(pen->grid, x, y) == old) {
                is_queued[index] = true;
                queue[count++] = (uint16_t)index;
            }
        }
    }
}

void pen_replace(const Pen *pen, Point start)
{
    Box clip = pen->clip;
    if (!box_holds(clip, start.x, start.y))
        return;
    uint8_t old = grid_get(pen->grid, start.x, start.y);
    for (int y = clip.y; y < clip.y + clip.height; y++)
        for (int x = clip.x; x < clip.x + clip.width; x++)
            if (grid_get(pen->grid, x, y) == old)
                plot(pen, x, y);
}

void pen_erase(Grid grid, Box box)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            grid_set(grid, x, y, 0);
}

static Point towards(Point from, Point to, int across, int down)
{
    return (Point){from.x + (to.x < from.x ? -across : across),
                   from.y + (to.y < from.y ? -down : down)};
}

Point pen_snap_square(Point from, Point to)
{
    int side = greater(abs(to.x - from.x), abs(to.y - from.y));
    return towards(from, to, side, side);
}

Point pen_snap_line(Point from, Point to)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    int length = greater(across, down), rise = lesser(across, down);
    if (4 * rise <= length) {
        rise = 0;
    } else if (4 * rise < 3 * length) {
        length |= 1; // so that every run is two cells long
        rise = length / 2;
    } else {
        rise = length;
    }
    return across >= down ? towards(from, to, length, rise) : towards(from, to, rise, length);
}

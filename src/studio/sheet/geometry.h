// Points and boxes of cells.
#ifndef FC8_STUDIO_SHEET_GEOMETRY_H
#define FC8_STUDIO_SHEET_GEOMETRY_H

#include "ui/canvas.h"

typedef struct {
    int x, y;
} Point;

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

// Both round down, also below zero.
static inline int floor_remainder(int value, int divisor)
{
    return (value % divisor + divisor) % divisor;
}

static inline int floor_quotient(int value, int divisor)
{
    return (value - floor_remainder(value, divisor)) / divisor;
}

static inline bool box_is_empty(Box box)
{
    return box.width <= 0 || box.height <= 0;
}

static inline bool box_equals(Box a, Box b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

// It holds both points.
static inline Box box_between(Point a, Point b)
{
    Point corner = {lesser(a.x, b.x), lesser(a.y, b.y)};
    return (Box){corner.x, corner.y, greater(a.x, b.x) - corner.x + 1,
                 greater(a.y, b.y) - corner.y + 1};
}

static inline Box box_overlap(Box a, Box b)
{
    Box box = {greater(a.x, b.x), greater(a.y, b.y), 0, 0};
    box.width = lesser(a.x + a.width, b.x + b.width) - box.x;
    box.height = lesser(a.y + a.height, b.y + b.height) - box.y;
    return box_is_empty(box) ? (Box){0} : box;
}

static inline Box box_around(Box a, Box b)
{
    if (box_is_empty(a))
        return b;
    Point corner = {lesser(a.x, b.x), lesser(a.y, b.y)};
    return (Box){corner.x, corner.y, greater(a.x + a.width, b.x + b.width) - corner.x,
                 greater(a.y + a.height, b.y + b.height) - corner.y};
}

static inline Box box_grown(Box box, int margin)
{
    return (Box){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

static inline Box box_scaled(Box box, int scale)
{
    return (Box){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

#endif

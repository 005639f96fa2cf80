#include "core/gfx/arc.h"

int arc_search(const Arc *arc, int y, int least)
{
    if (y > arc->height)
        return -1;
    for (int most = arc->width; least < most;) {
        int middle = (least + most + 1) / 2;
        if (arc_covers(arc, middle, y))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

// The row in which the true curve turns from flat to steep.
static int turning_row(const Arc *arc)
{
    int64_t diagonal_squared = arc->width_squared + arc->height_squared;
    int least = 0;
    for (int most = arc->height; least < most;) {
        int64_t middle = (least + most + 1) / 2;
        if (middle * middle * diagonal_squared <= arc->height_squared * arc->height_squared)
            least = (int)middle;
        else
            most = (int)middle - 1;
    }
    return least;
}

// Above the turn there is one pixel to a column, and below it one to a row.
int arc_pixels(const Arc *arc)
{
    int turn = turning_row(arc);
    int y = turn < arc->height ? turn + 1 : turn;
    int reach = arc_search(arc, y, 0), pixels = reach + 1;
    for (y--; y >= 0 && y >= turn - 1; y--) {
        int above = reach;
        reach = arc_reach(arc, y, above);
        pixels += reach - arc_start(above, reach) + 1;
    }
    return pixels + y + 1;
}

int arc_level_pixels(const Arc *arc)
{
    return arc->width - arc_start(arc_search(arc, 1, 0), arc->width) + 1;
}

#include "player/layout.h"

Box layout_place(Scaling scaling, int window_width, int window_height)
{
    if (scaling == SCALING_STRETCH)
        return (Box){0, 0, window_width, window_height};
    int side = window_width < window_height ? window_width : window_height;
    int waste = side % FC8_WIDTH;
    bool is_integer = scaling == SCALING_INTEGER || (scaling == SCALING_AUTO && waste * 10 < side);
    if (is_integer && side >= FC8_WIDTH)
        side -= waste;
    return (Box){(window_width - side) / 2, (window_height - side) / 2, side, side};
}

Orientation layout_orientation(int transform_screen)
{
    switch (transform_screen) {
    case 129:
        return (Orientation){true, 0};
    case 130:
        return (Orientation){true, 2};
    case 133:
        return (Orientation){false, 1};
    case 131:
    case 134:
        return (Orientation){false, 2};
    case 135:
        return (Orientation){false, 3};
    default:
        return (Orientation){false, 0};
    }
}

void layout_unturn(Orientation orientation, int *x, int *y)
{
    for (int turn = 0; turn < orientation.quarter_turns % 4; turn++) {
        int turned_x = *x;
        *x = *y;
        *y = FC8_HEIGHT - 1 - turned_x;
    }
    if (orientation.mirrored)
        *x = FC8_WIDTH - 1 - *x;
}

// Rounds down, so that the margin is outside the picture from its first point.
static int to_pixels(int offset, int size)
{
    if (size <= 0)
        return 0;
    int scaled = offset * FC8_WIDTH;
    return (scaled < 0 ? scaled - size + 1 : scaled) / size;
}

void layout_point(Box place, Orientation orientation, int *x, int *y)
{
    *x = to_pixels(*x - place.x, place.width);
    *y = to_pixels(*y - place.y, place.height);
    layout_unturn(orientation, x, y);
}

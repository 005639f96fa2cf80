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

const Canvas *layout_turn(Orientation orientation, const Canvas *upright, Canvas *turned)
{
    if (!orientation.mirrored && orientation.quarter_turns % 4 == 0)
        return upright;
    // The picture is square, so turning it is the same walk with other strides.
    int xs[3] = {0, 1, 0};
    int ys[3] = {0, 0, 1};
    for (int i = 0; i < 3; i++)
        layout_unturn(orientation, &xs[i], &ys[i]);
    int origin = ys[0] * FC8_WIDTH + xs[0];
    int across = ys[1] * FC8_WIDTH + xs[1] - origin;
    int down = ys[2] * FC8_WIDTH + xs[2] - origin;
    for (int y = 0; y < FC8_HEIGHT; y++) {
        for (int x = 0; x < FC8_WIDTH; x++)
            turned->pixels[y * FC8_WIDTH + x] = upright->pixels[origin + y * down + x * across];
    }
    return turned;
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

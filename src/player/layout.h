// Where the picture goes in the window, and which way up.
#ifndef FC8_PLAYER_LAYOUT_H
#define FC8_PLAYER_LAYOUT_H

#include "ui/canvas.h"

typedef enum {
    SCALING_AUTO, // integer where that wastes under a tenth, otherwise fit
    SCALING_INTEGER,
    SCALING_FIT,
    SCALING_STRETCH,
    SCALING_COUNT,
} Scaling;

// The picture is mirrored first, then turned clockwise.
typedef struct {
    bool mirrored;
    int quarter_turns;
} Orientation;

Box layout_place(Scaling scaling, int window_width, int window_height);

// For config.txt's transform_screen. Other values than its own leave the picture upright.
Orientation layout_orientation(int transform_screen);

// Which pixel of the picture is shown at x, y of the oriented one. Works outside 0..127 too.
void layout_unturn(Orientation orientation, int *x, int *y);

// Returns the oriented picture: `upright` itself, or `turned` once that is filled.
const Canvas *layout_turn(Orientation orientation, const Canvas *upright, Canvas *turned);

// From a point of the window to a pixel of the picture.
void layout_point(Box place, Orientation orientation, int *x, int *y);

#endif

// How a picture is laid on the window, the same with a GPU and without.
#ifndef FC8_SDL_VIDEO_PLACEMENT_H
#define FC8_SDL_VIDEO_PLACEMENT_H

#include "player/look.h"
#include "ui/canvas.h"

typedef struct {
    Box box; // in the window's pixels; it may reach outside them

    // Between whole scales, pixels stay even and sharp if they are first enlarged by this whole
    // factor, and only the last fraction is smoothed. 0 at a whole scale.
    int enlargement;

    Look look;
    bool is_sideways; // the picture's own rows run down the window
} Placement;

// The window's rows or its columns.
typedef enum { ROWS, COLUMNS, AXES } Axis;

// `chosen` is the user's factor, or 0 for the least that will do.
int placement_enlargement(Box box, int chosen);

bool placement_equals(const Placement *one, const Placement *other);

// How many rows or columns the box has, and how dark the look makes one of them, from 0 to 255.
int placement_lines(const Placement *placement, Axis axis);
int placement_shade(const Placement *placement, Axis axis, int line);

#endif

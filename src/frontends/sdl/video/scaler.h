// Enlarges any part of a picture on the CPU, to what a GPU makes of the same placement.
#ifndef FC8_SDL_VIDEO_SCALER_H
#define FC8_SDL_VIDEO_SCALER_H

#include "frontends/sdl/video/placement.h"

typedef struct Scaler Scaler;

// For a window of this size. NULL if there is no memory.
Scaler *scaler_create(const Placement *placement, int width, int height);
void scaler_free(Scaler *scaler);

// Writes every pixel of the window that depends on `part` of the picture, as 0xRRGGBB, and returns
// their box, which may be empty. `stride` is from one row to the next, in pixels.
Box scaler_draw(Scaler *scaler, const Canvas *picture, Box part, uint32_t *pixels, int stride);

#endif

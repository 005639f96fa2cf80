// Where two pictures differ.
#ifndef FC8_SDL_VIDEO_CHANGES_H
#define FC8_SDL_VIDEO_CHANGES_H

#include "ui/canvas.h"

enum { CHANGE_TILE = 8, MAX_CHANGES = FC8_PIXELS / (CHANGE_TILE * CHANGE_TILE) / 2 };

// Covers the tiles that differ, and no others, with boxes that do not overlap. Returns their count.
int changes_find(const Canvas *before, const Canvas *after, Box boxes[MAX_CHANGES]);

#endif

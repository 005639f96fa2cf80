// Small signs in the corners of a game's picture.
#ifndef FC8_PLAYER_MARKS_H
#define FC8_PLAYER_MARKS_H

#include "ui/canvas.h"

// A word in the top right corner.
void marks_draw_word(Canvas *canvas, const char *text, int colour);
void marks_draw_busy(Canvas *canvas, int ticks);
void marks_draw_fps(Canvas *canvas, int frame_rate);

#endif

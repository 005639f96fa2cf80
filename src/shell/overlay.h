// What is drawn over a game: a notice, small marks, and the CPU meter.
#ifndef FC8_SHELL_OVERLAY_H
#define FC8_SHELL_OVERLAY_H

#include "shell/canvas.h"

typedef struct {
    char text[160];
    int age, lifetime; // in ticks
} Notice;

void notice_show(Notice *notice, const char *utf8);
void notice_tick(Notice *notice);
// Whether the player has had a moment to see it.
bool notice_can_yield(const Notice *notice);
void notice_draw(const Notice *notice, Canvas *canvas);
// Along the top, clear of the notices.
void notice_draw_banner(const Notice *notice, Canvas *canvas);

// A word in the top right corner.
void overlay_draw_mark(Canvas *canvas, const char *text, int colour);
void overlay_draw_busy(Canvas *canvas, int ticks);
void overlay_draw_fps(Canvas *canvas, int frame_rate);

#endif

#include "player/marks.h"

#include <stdio.h>

enum { MARK_HEIGHT = 9 };

void marks_draw_word(Canvas *canvas, const char *text, int colour)
{
    int width = canvas_text_width(text) + 3;
    canvas_fill_rounded(canvas, (Box){FC8_WIDTH - width - 1, 1, width, MARK_HEIGHT}, COLOUR_PANEL);
    canvas_text(canvas, FC8_WIDTH - width + 1, 3, text, colour);
}

void marks_draw_busy(Canvas *canvas, int ticks)
{
    enum { DOTS = 3, TICKS_PER_DOT = 15, WIDTH = 3 * DOTS + 3 };
    canvas_fill_rounded(canvas, (Box){FC8_WIDTH - WIDTH - 1, 1, WIDTH, 6}, COLOUR_PANEL);
    for (int dot = 0; dot < DOTS; dot++)
        canvas_fill(canvas, (Box){FC8_WIDTH - WIDTH + 1 + 3 * dot, 3, 2, 2},
                    ticks / TICKS_PER_DOT % DOTS == dot ? COLOUR_ACCENT : COLOUR_FAINT);
}

void marks_draw_fps(Canvas *canvas, int frame_rate)
{
    char text[16];
    snprintf(text, sizeof text, "%d", frame_rate);
    canvas_fill_rounded(canvas, (Box){1, 1, canvas_text_width(text) + 3, MARK_HEIGHT},
                        COLOUR_PANEL);
    canvas_text(canvas, 3, 3, text, COLOUR_BRIGHT);
}

// The prompt's screen: lines of text over a picture, which scrolls away as they reach the bottom.
#ifndef FC8_STUDIO_PROMPT_PAPER_H
#define FC8_STUDIO_PROMPT_PAPER_H

#include "base/buffer.h"
#include "base/span.h"
#include "ui/canvas.h"

enum { PAPER_LINE_HEIGHT = 6, PAPER_ROWS = FC8_HEIGHT / PAPER_LINE_HEIGHT };

// All are among the first sixteen colours, which a typed line leaves as they are.
enum {
    INK_TEXT = 6,
    INK_BRIGHT = 7,
    INK_FAINT = 13,
    INK_NAME = 12,
    INK_FOLDER = 15,
    INK_ERROR = 14,
    INK_CURSOR = 8
};

// Starts as all zeroes.
typedef struct {
    Canvas canvas;
    int y;
    int rows_on_page;
    Buffer waiting; // rows for later pages, each a colour, its text and a zero
    size_t shown;   // how much of that
} Paper;

void paper_clear(Paper *paper);
void paper_set_row(Paper *paper, int y);

// Takes UTF-8, and breaks it into rows. Those that would scroll the page's first away have to wait.
void paper_print(Paper *paper, int colour, const char *text);
__attribute__((format(printf, 3, 4))) void paper_printf(Paper *paper, int colour,
                                                        const char *format, ...);

bool paper_has_more(const Paper *paper);
void paper_turn_page(Paper *paper, int rows);
void paper_start_page(Paper *paper); // drops what is waiting

// Scrolls the canvas until so many rows fit from `y` on. Returns the first one's y.
int paper_make_room(Canvas *canvas, int y, int rows);

// The black that keeps a row readable over any picture.
void paper_draw_ground(Canvas *canvas, int y, int width);

#endif

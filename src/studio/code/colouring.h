// Draws code in its colours. Any screen can show a few lines: keep a CodeIndex of the part up to
// date with index_update(), and draw each of them.
#ifndef FC8_STUDIO_CODE_COLOURING_H
#define FC8_STUDIO_CODE_COLOURING_H

#include "fc8/functions.h"
#include "studio/code/index.h"
#include "ui/canvas.h"

enum { CODE_LINE_HEIGHT = 6 };

enum {
    CODE_GROUND = 17,
    CODE_COMMENT = 13,
    CODE_STRING = 15,
    CODE_NUMBER = 12,
    CODE_NAME = 6,
    CODE_KEYWORD = 14,
    CODE_SYMBOL = 7,
    CODE_API = 11,
};

// The line begins at x, and only the columns of `clip` are drawn.
void colouring_draw_line(Canvas *canvas, Box clip, int x, int y, const CodeIndex *index, int line);

// The API's function of that name, or NULL.
const fc8_function *colouring_find_function(Span name);

#endif

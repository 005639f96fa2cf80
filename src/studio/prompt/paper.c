#include "studio/prompt/paper.h"

#include "base/clamp.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The command stays in view above a page, and "more" goes below it.
enum { PAGE_ROWS = PAPER_ROWS - 2 };

void paper_clear(Paper *paper)
{
    canvas_clear(&paper->canvas, COLOUR_BLACK);
    paper->y = 0;
}

void paper_set_row(Paper *paper, int y)
{
    paper->y = clamp(y, 0, FC8_HEIGHT);
}

int paper_make_room(Canvas *canvas, int y, int rows)
{
    int excess = clamp(y + rows * PAPER_LINE_HEIGHT - FC8_HEIGHT, 0, FC8_HEIGHT);
    size_t gone = (size_t)excess * FC8_WIDTH;
    memmove(canvas->pixels, canvas->pixels + gone, FC8_PIXELS - gone);
    memset(canvas->pixels + FC8_PIXELS - gone, COLOUR_BLACK, gone);
    return y - excess;
}

void paper_draw_ground(Canvas *canvas, int y, int width)
{
    canvas_fill(canvas, (Box){0, y - 1, width, PAPER_LINE_HEIGHT + 1}, COLOUR_BLACK);
}

bool paper_has_more(const Paper *paper)
{
    return paper->shown < paper->waiting.size;
}

static void show_waiting(Paper *paper)
{
    for (; paper_has_more(paper) && paper->rows_on_page < PAGE_ROWS; paper->rows_on_page++) {
        const char *row = (const char *)paper->waiting.bytes + paper->shown;
        paper->y = paper_make_room(&paper->canvas, paper->y, 1);
        paper_draw_ground(&paper->canvas, paper->y, canvas_text_width(row + 1) + 1);
        canvas_text(&paper->canvas, 0, paper->y, row + 1, row[0]);
        paper->y += PAPER_LINE_HEIGHT;
        paper->shown += strlen(row) + 1;
    }
}

void paper_turn_page(Paper *paper, int rows)
{
    paper->rows_on_page = PAGE_ROWS - clamp(rows, 1, PAGE_ROWS);
    show_waiting(paper);
}

void paper_start_page(Paper *paper)
{
    buffer_free(&paper->waiting);
    paper->shown = 0;
    paper->rows_on_page = 0;
}

static void add_rows(Paper *paper, int colour, const char *text)
{
    do {
        size_t size = canvas_line_size(text, FC8_WIDTH);
        buffer_append_format(&paper->waiting, "%c%.*s%c", colour, (int)size, text, '\0');
        text += size + (text[size] == ' ');
    } while (*text);
}

void paper_print(Paper *paper, int colour, const char *text)
{
    enum { MOST_BYTES_PER_BYTE = 8 }; // in the canvas's spelling
    size_t room = MOST_BYTES_PER_BYTE * strlen(text) + 1;
    char *spelt = malloc(room);
    Buffer line = {0};
    while (spelt) {
        size_t size = strcspn(text, "\n");
        if (buffer_set(&line, text, size))
            add_rows(paper, colour, canvas_spell(spelt, room, (const char *)line.bytes));
        text += size + (text[size] == '\n');
        if (!*text)
            break;
    }
    buffer_free(&line);
    free(spelt);
    show_waiting(paper);
}

void paper_printf(Paper *paper, int colour, const char *format, ...)
{
    char text[4 * FC8_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    paper_print(paper, colour, text);
}

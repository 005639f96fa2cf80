#include "studio/prompt/input_line.h"

#include "base/clamp.h"
#include "studio/widgets/glyphs.h"

#include <stdio.h>
#include <string.h>

#define MARK "> "
enum { MARK_WIDTH = 2 * CANVAS_GLYPH_WIDTH };

static void go_back_by(InputLine *line, int steps)
{
    int wanted = clamp(line->steps_back + steps, 0, line->history_count);
    if (wanted == line->steps_back)
        return;
    if (line->steps_back == 0)
        memcpy(line->unfinished, line->field.text, TEXT_FIELD_ROOM);
    line->steps_back = wanted;
    text_field_set(&line->field, wanted ? line->history[wanted - 1] : line->unfinished);
}

void input_line_edit(InputLine *line, Gui *gui, Workspace *workspace)
{
    text_field_edit(&line->field, gui, workspace);
    if (gui_key(gui, PRESS_UP, 0))
        go_back_by(line, 1);
    else if (gui_key(gui, PRESS_DOWN, 0))
        go_back_by(line, -1);
}

void input_line_remember(InputLine *line, const char *text)
{
    if (!*text || strcmp(text, line->history[0]) == 0)
        return;
    line->history_count += line->history_count < INPUT_HISTORY;
    memmove(line->history + 1, line->history, (size_t)(line->history_count - 1) * TEXT_FIELD_ROOM);
    snprintf(line->history[0], TEXT_FIELD_ROOM, "%s", text);
}

void input_line_clear(InputLine *line)
{
    text_field_set(&line->field, "");
    line->steps_back = 0;
}

typedef struct {
    int x, row;
} Cell;

// The zero at the end has a cell too, for the cursor.
static int cell_width(const TextField *field, size_t at)
{
    return at < field->size ? glyph_width(field->text[at]) : CANVAS_GLYPH_WIDTH;
}

static Cell cell_after(const TextField *field, size_t at, Cell cell)
{
    cell.x += cell_width(field, at);
    return cell.x + cell_width(field, at + 1) > FC8_WIDTH ? (Cell){0, cell.row + 1} : cell;
}

static Cell cell_of(const TextField *field, size_t place)
{
    Cell cell = {MARK_WIDTH, 0};
    for (size_t at = 0; at < place; at++)
        cell = cell_after(field, at, cell);
    return cell;
}

static int ground_of(const TextField *field, size_t at, bool shows_cursor)
{
    if (at == field->cursor && shows_cursor)
        return INK_CURSOR;
    return (at >= field->anchor) != (at >= field->cursor) ? THEME_SELECTION : COLOUR_BLACK;
}

// Of a line that is longer than the screen, the rows up to the cursor's show. Returns the y below.
static int draw(Canvas *canvas, int y, const TextField *field, bool has_cursor, bool is_cursor_lit)
{
    size_t cells = field->size + has_cursor;
    int rows = cell_of(field, cells > 0 ? cells - 1 : 0).row + 1;
    rows = clamp(rows, 1,
                 PAPER_ROWS + clamp(cell_of(field, field->cursor).row + 1 - PAPER_ROWS, 0, rows));
    y = paper_make_room(canvas, y, rows);
    paper_draw_ground(canvas, y, MARK_WIDTH);
    canvas_text(canvas, 0, y, MARK, INK_BRIGHT);
    Cell cell = {MARK_WIDTH, 0};
    for (size_t at = 0; at < cells; cell = cell_after(field, at++, cell)) {
        int top = y + cell.row * PAPER_LINE_HEIGHT, width = cell_width(field, at);
        canvas_fill(canvas, (Box){cell.x, top - 1, width + 1, PAPER_LINE_HEIGHT + 1}, COLOUR_BLACK);
        canvas_fill(canvas, (Box){cell.x, top, width, FC8_GLYPH_HEIGHT},
                    ground_of(field, at, is_cursor_lit));
        glyphs_draw(canvas, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT}, cell.x, top,
                    (Span){field->text + at, at < field->size}, INK_BRIGHT);
    }
    return y + rows * PAPER_LINE_HEIGHT;
}

void input_line_draw(const InputLine *line, Gui *gui, int y)
{
    draw(gui->canvas, y, &line->field, true, gui_blinks_on(gui));
}

void input_line_echo(Paper *paper, const char *text)
{
    TextField field = {0};
    text_field_set(&field, text);
    paper_start_page(paper);
    paper->y = draw(&paper->canvas, paper->y, &field, false, false);
}

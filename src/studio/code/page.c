#include "studio/code/page.h"

#include "base/clamp.h"
#include "studio/code/breakpoints.h"
#include "studio/code/structure.h"
#include "studio/widgets/glyphs.h"

enum {
    GROUND_ERROR = 18,
    GROUND_MATCH = 20,
    GROUND_PAIR = 19,
    GROUND_SELECTION = 28,
    NOTE_GROUND_ERROR = 2,
    NOTE_LINES = 6,
    SHORTEST_THUMB = 3,
};

static const Box page = {0, BAR_HEIGHT, FC8_WIDTH, BOTTOM_BAR_Y - BAR_HEIGHT};
static const Box columns = {1, 0, FC8_WIDTH - 2, 0};

// A line on show, whose places are those of its part.
typedef struct {
    Canvas *canvas;
    Span text;
    size_t start;
    int x, y;
} Row;

// What goes past the line's end shows as one more column.
static void mark(const Row *row, size_t start, size_t end, int colour)
{
    size_t row_end = row->start + row->text.size;
    if (start == end || end <= row->start || start > row_end)
        return;
    size_t from = start > row->start ? start - row->start : 0;
    size_t to = (end < row_end ? end : row_end) - row->start;
    int x = row->x - 1 + glyphs_width((Span){row->text.text, from});
    int width =
        glyphs_width((Span){row->text.text + from, to - from}) + 1 + (end > row_end ? 2 : 0);
    canvas_fill(row->canvas, (Box){x, row->y - 1, width, CODE_LINE_HEIGHT + 1}, colour);
}

static void mark_matches(const Row *row, SearchPattern pattern)
{
    int x = row->x - 1, width = glyphs_width(pattern.text) + 1;
    for (size_t at = 0, measured = 0; x < FC8_WIDTH && search_in(row->text, pattern, &at); at++) {
        x += glyphs_width((Span){row->text.text + measured, at - measured});
        measured = at;
        canvas_fill(row->canvas, (Box){x, row->y - 1, width, CODE_LINE_HEIGHT + 1}, GROUND_MATCH);
    }
}

static int y_of(const CodeView *view, int line)
{
    return VIEW_TEXT_Y + (line - view->scroll.line) * CODE_LINE_HEIGHT;
}

static Row row_of(const CodeView *view, Canvas *canvas, int line)
{
    int in_part = view->caret.tab.first_line + line;
    return (Row){canvas, index_line(view_index(view), in_part),
                 index_line_start(view_index(view), in_part), VIEW_TEXT_X - view->scroll.x,
                 y_of(view, line)};
}

static int end_line(const CodeView *view)
{
    const CodeTab *tab = &view->caret.tab;
    return tab->lacks_line ? 0 : clamp(view->scroll.line + view_rows(view), 0, tab->line_count);
}

static void draw_breakpoints(const CodeView *view, Canvas *canvas)
{
    const Workspace *workspace = view->workspace;
    const CodeTab *tab = &view->caret.tab;
    for (int line = view->scroll.line; line < end_line(view); line++) {
        int in_part = tab->first_line + line;
        breakpoint_draw_ground(
            canvas, y_of(view, line), line_marks_has(&workspace->breakpoints, tab->part, in_part),
            workspace->stopped_part == tab->part && workspace->stopped_line == in_part + 1);
    }
}

static void draw_marks(const CodeView *view, Canvas *canvas, SearchPattern pattern)
{
    const CodeIndex *index = view_index(view);
    size_t selected = caret_selection(&view->caret).size;
    size_t start = view->caret.tab.start + caret_selection_start(&view->caret);
    Span pair[2];
    bool has_pair = selected == 0 && structure_find_pair(index, start, pair);
    for (int line = view->scroll.line; line < end_line(view); line++) {
        Row row = row_of(view, canvas, line);
        mark_matches(&row, pattern);
        for (int side = 0; has_pair && side < 2; side++) {
            size_t at = (size_t)(pair[side].text - index->text.text);
            mark(&row, at, at + pair[side].size, GROUND_PAIR);
        }
        mark(&row, start, start + selected, GROUND_SELECTION);
    }
}

// Selected code is drawn again in white, which shows on the selection's colour.
static void draw_selected(const CodeView *view, const Row *row)
{
    size_t start = view->caret.tab.start + caret_selection_start(&view->caret);
    size_t end = start + caret_selection(&view->caret).size;
    start = start > row->start ? start : row->start;
    end = end < row->start + row->text.size ? end : row->start + row->text.size;
    if (start >= end)
        return;
    int x = row->x + glyphs_width((Span){row->text.text, start - row->start});
    glyphs_draw(row->canvas, columns, x, row->y,
                (Span){row->text.text + (start - row->start), end - start}, THEME_HOVER);
}

// The error's line in the tab on show, or -1.
static int error_line(const CodeView *view, const Findings *findings)
{
    const CodeTab *tab = &view->caret.tab;
    int line = findings->error_line - tab->first_line;
    bool is_here = findings->has_error && findings->error_part == tab->part;
    return is_here && line >= view->scroll.line && line < end_line(view) ? line : -1;
}

static void draw_scroll_bar(const CodeView *view, Canvas *canvas)
{
    int lines = view->caret.tab.line_count, rows = view_rows(view);
    if (lines <= rows && view->scroll.line == 0)
        return;
    int height = clamp(page.height * rows / lines, SHORTEST_THUMB, page.height / 2);
    int y = clamp(view->scroll.line * page.height / lines, 0, page.height - height);
    canvas_fill(canvas, (Box){FC8_WIDTH - 1, page.y + y, 1, height}, THEME_BAR_TEXT);
}

void page_draw_note(const CodeView *view, Canvas *canvas, const char *title, const char *text,
                    int ground)
{
    Box words = {2, 0, FC8_WIDTH - 4, NOTE_LINES * CANVAS_LINE_HEIGHT};
    int title_height = canvas_paragraph(NULL, words, title, 0);
    int height = title_height + canvas_paragraph(NULL, words, text, 0) + 2;
    int y = BOTTOM_BAR_Y - view->covered_height - height;
    if (y_of(view, view_cursor_line(view)) + CODE_LINE_HEIGHT > y)
        y = page.y;
    canvas_fill(canvas, (Box){0, y, FC8_WIDTH, height}, ground);
    words.y = y + 2;
    canvas_paragraph(canvas, words, title, THEME_ON);
    words.y += title_height;
    canvas_paragraph(canvas, words, text, THEME_HOVER);
}

void page_draw(const CodeView *view, const Gui *gui, const Findings *findings,
               SearchPattern pattern, bool has_cursor)
{
    Canvas *canvas = gui->canvas;
    canvas_fill(canvas, page, CODE_GROUND);
    int faulty = error_line(view, findings), cursor_line = view_cursor_line(view);
    Box fault = {0, y_of(view, faulty) - 1, FC8_WIDTH, CODE_LINE_HEIGHT + 1};
    if (faulty >= 0) {
        canvas_fill(canvas, fault, GROUND_ERROR);
        canvas_fill(canvas, (Box){0, fault.y, 1, fault.height}, THEME_ERROR);
    }
    draw_breakpoints(view, canvas);
    draw_marks(view, canvas, pattern);
    for (int line = view->scroll.line; line < end_line(view); line++) {
        Row row = row_of(view, canvas, line);
        colouring_draw_line(canvas, columns, row.x, row.y, view_index(view),
                            view->caret.tab.first_line + line);
        draw_selected(view, &row);
    }
    draw_scroll_bar(view, canvas);
    int row = cursor_line - view->scroll.line;
    if (has_cursor && gui_blinks_on(gui) && row >= 0 && row < view_rows(view))
        canvas_fill(canvas,
                    (Box){VIEW_TEXT_X - 1 - view->scroll.x + caret_x(&view->caret),
                          y_of(view, cursor_line) - 1, 1, CODE_LINE_HEIGHT + 1},
                    THEME_ON);
    // Lua often finds a line's fault only on the next.
    bool is_near = faulty == cursor_line || faulty == cursor_line + 1;
    if (faulty >= 0 && has_cursor && (is_near || gui_hovers(gui, fault))) {
        char text[NOTICE_SIZE];
        page_draw_note(view, canvas, "", canvas_spell(text, sizeof text, findings->error.text),
                       NOTE_GROUND_ERROR);
    }
}

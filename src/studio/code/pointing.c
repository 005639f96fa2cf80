#include "studio/code/pointing.h"

#include "base/clamp.h"
#include "studio/code/breakpoints.h"
#include "studio/code/function_list.h"
#include "studio/widgets/glyphs.h"

enum { WHEEL_LINES = 3, WHEEL_PIXELS = 16, EDGE_TICKS = 3, SCROLL_BAR_WIDTH = 2 };

static size_t place_at(const CodeView *view, int x, int y)
{
    const CodeTab *tab = &view->caret.tab;
    int row = clamp((y - VIEW_TEXT_Y) / CODE_LINE_HEIGHT, 0, view_rows(view) - 1);
    if (view->scroll.line + row >= tab->line_count || tab->lacks_line)
        return tab->size;
    int line = tab->first_line + view->scroll.line + row;
    x = clamp(x, 0, FC8_WIDTH - 1) - VIEW_TEXT_X + view->scroll.x;
    return index_line_start(view_index(view), line) - tab->start +
           glyphs_place_at(index_line(view_index(view), line), x);
}

static void word_at(const Caret *caret, size_t at, size_t *start, size_t *end)
{
    Span word = glyphs_word_at(caret_text(caret), at);
    *start = (size_t)(word.text - caret_text(caret).text);
    *end = *start + word.size;
}

// The mouse never scrolls by itself: the text would move from under it.
static void place_cursor(CodeView *view, size_t to, bool selects)
{
    Scroll scroll = view->scroll;
    view_move_cursor(view, to, selects);
    view->scroll = scroll;
}

static void extend(const Pointing *pointing, CodeView *view)
{
    size_t at = place_at(view, pointing->x, pointing->y), size = view->caret.tab.size;
    if (pointing->drags_words && pointing->word_end <= size) {
        size_t start = 0, end = 0;
        word_at(&view->caret, at, &start, &end);
        bool is_back = at < pointing->word_start;
        view->caret.anchor = is_back ? pointing->word_end : pointing->word_start;
        at = is_back ? start : end;
    }
    place_cursor(view, at, true);
}

static void press(Pointing *pointing, CodeView *view, const Gui *gui)
{
    Caret *caret = &view->caret;
    size_t at = place_at(view, gui->x, gui->y);
    *pointing = (Pointing){.drags_words = gui->event.clicks == 2, .x = gui->x, .y = gui->y};
    place_cursor(view, at, gui->modifiers & WITH_SHIFT);
    if (gui->modifiers & WITH_CTRL) {
        function_list_go_to(view, glyphs_word_at(caret_text(caret), at));
    } else if (gui->event.clicks > 2) {
        size_t end = caret_line_end(caret, at);
        caret->anchor = caret_line_start(caret, at);
        caret->cursor = end + (end < caret->tab.size);
    } else {
        pointing->is_dragging = true;
        word_at(caret, at, &pointing->word_start, &pointing->word_end);
        extend(pointing, view);
    }
}

static void toggle_breakpoint(const CodeView *view, int y)
{
    const CodeTab *tab = &view->caret.tab;
    int row = clamp((y - VIEW_TEXT_Y) / CODE_LINE_HEIGHT, 0, view_rows(view) - 1);
    if (view->scroll.line + row < tab->line_count && !tab->lacks_line)
        breakpoint_toggle(view->workspace, tab->part, tab->first_line + view->scroll.line + row);
}

static void drag_scroll_bar(CodeView *view, Gui *gui, Box area)
{
    Box bar = {FC8_WIDTH - SCROLL_BAR_WIDTH, area.y, SCROLL_BAR_WIDTH, area.height};
    int lines = view->caret.tab.line_count;
    if (lines <= view_rows(view))
        return;
    if (gui_hovers(gui, bar))
        gui->cursor = CURSOR_ARROW;
    if (gui_drag(gui, bar)) {
        int middle = clamp(gui->y - bar.y, 0, bar.height) * lines / bar.height;
        view_scroll_by(view, middle - view_rows(view) / 2 - view->scroll.line, 0);
    }
}

void pointing_answer(Pointing *pointing, CodeView *view, Gui *gui)
{
    Box area = {0, BAR_HEIGHT, FC8_WIDTH, BOTTOM_BAR_Y - BAR_HEIGHT};
    if (gui_hovers(gui, area))
        gui->cursor = CURSOR_TEXT;
    drag_scroll_bar(view, gui, area);
    pointing->is_dragging &= gui_is_captor(gui, area) && gui->buttons & MOUSE_LEFT;
    gui->is_moving |= pointing->is_dragging;
    unsigned button = gui_press(gui, area);
    if (gui_take(gui, EVENT_WHEEL)) {
        bool is_sideways = gui->modifiers & (WITH_CTRL | WITH_SHIFT);
        int steps = -gui->event.wheel;
        view_scroll_by(view, is_sideways ? 0 : steps * WHEEL_LINES,
                       is_sideways ? steps * WHEEL_PIXELS : 0);
    } else if (button == MOUSE_LEFT) {
        press(pointing, view, gui);
    } else if (button == MOUSE_RIGHT) {
        toggle_breakpoint(view, gui->y);
    } else if (pointing->is_dragging && gui_drag(gui, area)) {
        pointing->x = gui->x;
        pointing->y = gui->y;
        extend(pointing, view);
    }
}

// How far a coordinate is outside a range, in steps that begin at one.
static int overshoot(int value, int least, int most, int step)
{
    if (value < least)
        return (value - least + 1) / step - 1;
    return value > most ? (value - most - 1) / step + 1 : 0;
}

void pointing_tick(Pointing *pointing, CodeView *view)
{
    if (!pointing->is_dragging || ++pointing->ticks % EDGE_TICKS != 0)
        return;
    int lines = overshoot(pointing->y, BAR_HEIGHT, BOTTOM_BAR_Y - 1, CODE_LINE_HEIGHT);
    int columns = overshoot(pointing->x, 1, FC8_WIDTH - 2, CANVAS_GLYPH_WIDTH);
    if (lines == 0 && columns == 0)
        return;
    int last_top = view->caret.tab.line_count - view_rows(view);
    if (lines > 0)
        lines = clamp(last_top - view->scroll.line, 0, lines);
    view_scroll_by(view, lines, columns * CANVAS_GLYPH_WIDTH);
    extend(pointing, view);
}

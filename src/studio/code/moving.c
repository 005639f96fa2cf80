#include "studio/code/moving.h"

#include "studio/code/structure.h"
#include "studio/widgets/glyphs.h"

// These keys select with Shift.
static bool takes(Gui *gui, int key, unsigned modifiers)
{
    return gui_key(gui, key, modifiers) || gui_key(gui, key, modifiers | WITH_SHIFT);
}

static void move_down(CodeView *view, int lines, bool selects)
{
    int x = view->wanted_x >= 0 ? view->wanted_x : caret_x(&view->caret);
    view_move_cursor(view, caret_place_below(&view->caret, lines, x), selects);
    view->wanted_x = x;
}

static void turn_page(CodeView *view, int direction, bool selects)
{
    int lines = direction * (view_rows(view) - 1);
    view_scroll_by(view, lines, 0);
    move_down(view, lines, selects);
}

static size_t place_beside(const Caret *caret, bool is_left, bool selects)
{
    size_t selected = caret_selection(caret).size, at = caret->cursor;
    if (selected > 0 && !selects)
        return caret_selection_start(caret) + (is_left ? 0 : selected);
    return is_left ? at - (at > 0) : at + (at < caret->tab.size);
}

// The nearest function's first line, or else the tab's end.
static size_t function_place(const CodeView *view, bool is_next)
{
    const Caret *caret = &view->caret;
    size_t found = is_next ? caret->tab.size : 0;
    for (NamedFunction function = {0}; structure_next_function(view_index(view), &function);) {
        if (function.at < caret->tab.start || function.at >= caret->tab.start + caret->tab.size)
            continue;
        size_t at = caret_line_start(caret, function.at - caret->tab.start);
        if (is_next && at > caret->cursor)
            return at;
        if (!is_next && at < caret->cursor)
            found = at;
    }
    return found;
}

static void go_to_function(CodeView *view, bool is_next, bool selects)
{
    view_move_cursor(view, function_place(view, is_next), selects);
    view_scroll_by(view, view_cursor_line(view) - 2 - view->scroll.line, 0);
}

static void go_to_partner(CodeView *view)
{
    const CodeIndex *index = view_index(view);
    Span pair[2];
    if (structure_find_pair(index, view_part_cursor(view), pair))
        view_go_to(view, view->caret.tab.part, (size_t)(pair[1].text - index->text.text));
    else
        workspace_notify(view->workspace, "there is no matching bracket or block");
}

static bool find_place(const Caret *caret, Gui *gui, size_t *to)
{
    if (takes(gui, PRESS_LEFT, 0) || takes(gui, PRESS_RIGHT, 0))
        *to = place_beside(caret, gui->event.key == PRESS_LEFT, gui->modifiers & WITH_SHIFT);
    else if (takes(gui, PRESS_LEFT, WITH_CTRL))
        *to = glyphs_word_before(caret_text(caret), caret->cursor);
    else if (takes(gui, PRESS_RIGHT, WITH_CTRL))
        *to = glyphs_word_after(caret_text(caret), caret->cursor);
    else if (takes(gui, PRESS_HOME, 0) || takes(gui, 'w', WITH_CTRL))
        *to = caret_line_start(caret, caret->cursor);
    else if (takes(gui, PRESS_END, 0) || takes(gui, 'e', WITH_CTRL))
        *to = caret_line_end(caret, caret->cursor);
    else if (takes(gui, PRESS_UP, WITH_CTRL) || takes(gui, PRESS_HOME, WITH_CTRL))
        *to = 0;
    else if (takes(gui, PRESS_DOWN, WITH_CTRL) || takes(gui, PRESS_END, WITH_CTRL))
        *to = caret->tab.size;
    else
        return false;
    return true;
}

void moving_answer(CodeView *view, Gui *gui)
{
    bool selects = gui->modifiers & WITH_SHIFT;
    int key = gui->event.key, count = view->tabs.count;
    size_t to = 0;
    if (find_place(&view->caret, gui, &to)) {
        view_move_cursor(view, to, selects);
    } else if (takes(gui, PRESS_UP, 0) || takes(gui, PRESS_DOWN, 0)) {
        move_down(view, key == PRESS_UP ? -1 : 1, selects);
    } else if (takes(gui, PRESS_PAGE_UP, 0) || takes(gui, PRESS_PAGE_DOWN, 0)) {
        turn_page(view, key == PRESS_PAGE_UP ? -1 : 1, selects);
    } else if (takes(gui, PRESS_UP, WITH_ALT) || takes(gui, PRESS_DOWN, WITH_ALT)) {
        go_to_function(view, key == PRESS_DOWN, selects);
    } else if (takes(gui, PRESS_TAB, WITH_CTRL)) {
        view_switch_tab(view, (view->tab + (selects ? count - 1 : 1)) % count);
    } else if (gui_key(gui, 'a', WITH_CTRL)) {
        view->caret.anchor = 0;
        view->caret.cursor = view->caret.tab.size;
    } else if (gui_key(gui, ']', WITH_CTRL)) {
        go_to_partner(view);
    }
}

#include "studio/code/view.h"

#include "base/clamp.h"
#include "studio/widgets/glyphs.h"

#include <string.h>

enum { SIDE_MARGIN = 12, LAST_LINES_ON_SHOW = 4 };

static size_t at_most(size_t value, size_t most)
{
    return value < most ? value : most;
}

static void fit_caret(CodeView *view)
{
    Caret *caret = &view->caret;
    caret->document = view->workspace->document;
    caret->tab = *tabs_at(&view->tabs, view->tab);
    caret->cursor = at_most(caret->cursor, caret->tab.size);
    caret->anchor = at_most(caret->anchor, caret->tab.size);
    view->scroll.line = clamp(view->scroll.line, 0, caret->tab.line_count - LAST_LINES_ON_SHOW);
}

bool view_refresh(CodeView *view)
{
    view->is_indexed = tabs_update(&view->tabs, view->workspace->document);
    if (!view->is_indexed)
        return false;
    int part = view->caret.tab.part;
    if (part >= PART_FIRST_INCLUDE)
        view->tab = clamp(tabs_find(&view->tabs, part, 0), 0, view->tabs.count - 1);
    else
        view->tab = clamp(view->tab, 0, view->tabs.own_count - 1);
    fit_caret(view);
    return true;
}

const CodeIndex *view_index(const CodeView *view)
{
    return &view->tabs.indexes[view->caret.tab.part];
}

size_t view_part_cursor(const CodeView *view)
{
    return view->caret.tab.start + view->caret.cursor;
}

int view_cursor_line(const CodeView *view)
{
    return index_line_at(view_index(view), view_part_cursor(view)) - view->caret.tab.first_line;
}

int view_rows(const CodeView *view)
{
    return (BOTTOM_BAR_Y - view->covered_height - VIEW_TEXT_Y) / CODE_LINE_HEIGHT;
}

static void show_cursor(CodeView *view)
{
    int line = view_cursor_line(view), x = caret_x(&view->caret);
    view->scroll.line = clamp(view->scroll.line, line - view_rows(view) + 1, line);
    if (x < VIEW_TEXT_WIDTH - SIDE_MARGIN && x < view->scroll.x + SIDE_MARGIN)
        view->scroll.x = 0;
    view->scroll.x = clamp(view->scroll.x, x - VIEW_TEXT_WIDTH, x - SIDE_MARGIN);
    if (view->scroll.x < 0 || x <= SIDE_MARGIN)
        view->scroll.x = 0;
    view->wanted_x = -1;
    view->is_newly_shown = false;
}

void view_move_cursor(CodeView *view, size_t to, bool selects)
{
    view->caret.cursor = to;
    if (!selects)
        view->caret.anchor = to;
    show_cursor(view);
}

static int widest_line_on_show(const CodeView *view)
{
    const CodeTab *tab = &view->caret.tab;
    int widest = 0, end = clamp(view->scroll.line + view_rows(view), 0, tab->line_count);
    for (int line = view->scroll.line; line < end; line++) {
        int width = glyphs_width(index_line(view_index(view), tab->first_line + line));
        widest = width > widest ? width : widest;
    }
    return widest;
}

void view_scroll_by(CodeView *view, int lines, int x)
{
    view->scroll.line += lines;
    fit_caret(view);
    if (x != 0)
        view->scroll.x = clamp(view->scroll.x + x, 0, widest_line_on_show(view) - VIEW_TEXT_WIDTH);
}

static LeftPlace *left_place(CodeView *view)
{
    int part = tabs_at(&view->tabs, view->tab)->part;
    return &view->left[part == PART_CODE ? view->tab % MOST_NEW_TABS : MOST_NEW_TABS + part];
}

static void enter_tab(CodeView *view, int tab)
{
    view->tab = tab;
    const LeftPlace *left = left_place(view);
    view->caret.cursor = left->cursor;
    view->caret.anchor = left->anchor;
    view->scroll = left->scroll;
    view->was_edited = false;
    view->wanted_x = -1;
    fit_caret(view);
}

static void change_tab(CodeView *view, int tab)
{
    if (tab == view->tab)
        return;
    *left_place(view) = (LeftPlace){view->caret.cursor, view->caret.anchor, view->scroll};
    enter_tab(view, tab);
}

void view_select(CodeView *view, TabPlace place, size_t size)
{
    if (!view->is_indexed)
        return;
    change_tab(view, place.tab);
    view->caret.anchor = place.at;
    view->caret.cursor = place.at + size;
    int line = view_cursor_line(view), rows = view_rows(view);
    if (line < view->scroll.line || line >= view->scroll.line + rows)
        view->scroll.line = clamp(line - rows / 2, 0, line);
    view->scroll.x = 0;
    show_cursor(view);
    // Far along a line, what follows the place is of interest too.
    if (view->scroll.x > 0)
        view_scroll_by(view, 0, VIEW_TEXT_WIDTH / 4);
}

void view_go_to(CodeView *view, int part, size_t at)
{
    int number = view->is_indexed ? tabs_find(&view->tabs, part, at) : -1;
    if (number < 0)
        return;
    const CodeTab *tab = tabs_at(&view->tabs, number);
    view_select(view, (TabPlace){number, at < tab->start ? 0 : at_most(at - tab->start, tab->size)},
                0);
}

void view_go_to_line(CodeView *view, int part, int line)
{
    if (tabs_find(&view->tabs, part, 0) < 0)
        return;
    const CodeIndex *index = &view->tabs.indexes[part];
    size_t at = index_line_start(index, clamp(line, 0, index->line_count - 1));
    view_go_to(view, part, at + strspn(index->text.text + at, " \t"));
}

void view_finish_edit(CodeView *view)
{
    if (view->caret.is_refused)
        workspace_notify(view->workspace, "that does not fit: fc8's limit is %d characters",
                         FC8_MAX_CODE_SIZE);
    view->caret.is_refused = false;
    view->was_edited = true;
    size_t at = view_part_cursor(view);
    if (!view_refresh(view))
        return;
    // A tab's mark may have been typed or pasted before the cursor.
    if (view_part_cursor(view) != at)
        view_go_to(view, PART_CODE, at);
    show_cursor(view);
}

void view_remove_tab(CodeView *view, int tab)
{
    if (!tabs_remove(view->workspace->document, &view->tabs, tab))
        return;
    int next = view->tab - (view->tab >= tab && view->tab > 0);
    *left_place(view) = (LeftPlace){view->caret.cursor, view->caret.anchor, view->scroll};
    for (int number = tab; number < MOST_NEW_TABS; number++)
        view->left[number] = number + 1 < MOST_NEW_TABS ? view->left[number + 1] : (LeftPlace){0};
    if (view_refresh(view))
        enter_tab(view, next);
}

void view_switch_tab(CodeView *view, int tab)
{
    int left = view->tab;
    bool removes = tab != left && left == view->tabs.own_count - 1 && view->was_edited &&
                   view->caret.tab.size == 0;
    change_tab(view, tab);
    if (removes)
        view_remove_tab(view, left);
    view->is_newly_shown = true;
}

void view_add_tab(CodeView *view)
{
    if (view->tabs.own_count >= MOST_NEW_TABS) {
        workspace_notify(view->workspace, "a cart has at most %d tabs", MOST_NEW_TABS);
    } else if (tabs_add(view->workspace->document) && view_refresh(view)) {
        change_tab(view, view->tabs.own_count - 1);
        view->was_edited = true;
    }
}

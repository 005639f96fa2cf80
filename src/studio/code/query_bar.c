#include "studio/code/query_bar.h"

#include "base/clamp.h"
#include "studio/code/edits.h"
#include "studio/code/function_list.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_HEIGHT = 9, FIELD_X = 19, FIELD_HEIGHT = 7, BUTTONS_X = 94 };

static Span text_of(const TextField *field)
{
    return (Span){field->text, field->size};
}

static SearchPattern sought(const QueryBar *bar)
{
    return (SearchPattern){text_of(&bar->sought), bar->is_whole_word};
}

SearchPattern query_bar_pattern(const QueryBar *bar)
{
    return bar->marks_matches ? sought(bar) : (SearchPattern){.text = {"", 0}};
}

static TabPlace selection_place(const CodeView *view)
{
    return (TabPlace){view->tab, caret_selection_start(&view->caret)};
}

static void set_query(QueryBar *bar, CodeView *view, Query query)
{
    bar->query = query;
    bar->is_in_replacement = false;
    view->covered_height = query == QUERY_NONE ? 0 : ROW_HEIGHT * (1 + (query == QUERY_REPLACE));
}

static void open_query(QueryBar *bar, CodeView *view, Query query)
{
    set_query(bar, view, query);
    bar->marks_matches = query == QUERY_FIND || query == QUERY_REPLACE;
    bar->origin = selection_place(view);
    bar->chosen = 0;
    text_field_set(&bar->target, "");
    Span selection = caret_selection(&view->caret);
    text_field_select_all(&bar->sought);
    if (bar->marks_matches && selection.size > 0 && !memchr(selection.text, '\n', selection.size))
        text_field_insert(&bar->sought, selection);
    text_field_select_all(&bar->sought);
}

static bool is_match_selected(const QueryBar *bar, const CodeView *view)
{
    size_t start = caret_selection_start(&view->caret), at = start;
    return caret_selection(&view->caret).size == bar->sought.size &&
           search_in(caret_text(&view->caret), sought(bar), &at) && at == start;
}

static void find_again(QueryBar *bar, CodeView *view, bool is_back)
{
    TabPlace place = selection_place(view);
    place.at += !is_back && is_match_selected(bar, view);
    bar->marks_matches = true;
    if ((is_back ? search_back : search_forward)(&view->tabs, sought(bar), &place)) {
        view_select(view, place, bar->sought.size);
        bar->origin = place;
    } else if (bar->sought.size == 0) {
        open_query(bar, view, bar->query == QUERY_REPLACE ? QUERY_REPLACE : QUERY_FIND);
    } else if (bar->query == QUERY_NONE) {
        workspace_notify(view->workspace, "not found");
    }
}

static void find_as_typed(const QueryBar *bar, CodeView *view)
{
    // An undo may have changed the tabs since the bar was opened.
    TabPlace place = {clamp(bar->origin.tab, 0, view->tabs.count - 1), bar->origin.at};
    if (search_forward(&view->tabs, sought(bar), &place))
        view_select(view, place, bar->sought.size);
    else if (place.at <= tabs_at(&view->tabs, place.tab)->size)
        view_select(view, place, 0);
}

static void replace_one(QueryBar *bar, CodeView *view)
{
    if (is_match_selected(bar, view)) {
        edit_insert(&view->caret, text_of(&bar->replacement));
        view_finish_edit(view);
    }
    if (view->is_indexed)
        find_again(bar, view, false);
}

static void replace_all(QueryBar *bar, CodeView *view)
{
    Workspace *workspace = view->workspace;
    int count = search_replace_all(workspace->document, &view->tabs, sought(bar),
                                   text_of(&bar->replacement));
    set_query(bar, view, QUERY_NONE);
    view->caret.cursor = view->caret.anchor = caret_selection_start(&view->caret);
    view_refresh(view);
    if (count < 0)
        workspace_notify(workspace, "replaced nothing: the code would be too long");
    else
        workspace_notify(workspace, "replaced %d", count);
}

static void go_to_line(QueryBar *bar, CodeView *view)
{
    char *end = NULL;
    long line = strtol(bar->target.text, &end, 10);
    const CodeTab *tab = &view->caret.tab;
    if (end[strspn(end, " ")] || (line < 1 && bar->target.size > 0)) {
        workspace_notify(view->workspace, "type a line from 1 to %d", tab->line_count);
        return;
    }
    set_query(bar, view, QUERY_NONE);
    if (line > 0 && !tab->lacks_line)
        view_go_to_line(view, tab->part,
                        tab->first_line + (line < tab->line_count ? (int)line : tab->line_count) -
                            1);
}

static void answer_search(QueryBar *bar, CodeView *view, Gui *gui)
{
    bool replaces = bar->query == QUERY_REPLACE;
    if (gui_key(gui, PRESS_DOWN, 0) || gui_key(gui, PRESS_UP, 0)) {
        find_again(bar, view, gui->event.key == PRESS_UP);
    } else if (gui_key(gui, 'b', WITH_CTRL)) {
        bar->is_whole_word = !bar->is_whole_word;
        find_as_typed(bar, view);
    } else if (replaces && (gui_key(gui, PRESS_TAB, 0) || gui_key(gui, PRESS_TAB, WITH_SHIFT) ||
                            (!bar->is_in_replacement && gui_key(gui, PRESS_ENTER, 0)))) {
        bar->is_in_replacement = !bar->is_in_replacement;
        text_field_select_all(bar->is_in_replacement ? &bar->replacement : &bar->sought);
    } else if (replaces && gui_key(gui, PRESS_ENTER, WITH_CTRL)) {
        replace_all(bar, view);
    } else if (replaces && gui_key(gui, PRESS_ENTER, 0)) {
        replace_one(bar, view);
    } else if (gui_key(gui, PRESS_ENTER, 0)) {
        set_query(bar, view, QUERY_NONE);
        if (bar->sought.size > 0 && !is_match_selected(bar, view))
            find_again(bar, view, false);
    } else if (bar->is_in_replacement) {
        text_field_edit(&bar->replacement, gui, view->workspace);
    } else if (text_field_edit(&bar->sought, gui, view->workspace)) {
        find_as_typed(bar, view);
    }
}

void query_bar_answer(QueryBar *bar, CodeView *view, Gui *gui)
{
    static const int keys[] = {
        [QUERY_FIND] = 'f', [QUERY_REPLACE] = 'h', [QUERY_LINE] = 'l', [QUERY_FUNCTION] = 'o'};
    for (Query query = QUERY_FIND; query <= QUERY_FUNCTION; query++)
        if (gui_key(gui, keys[query], WITH_CTRL))
            open_query(bar, view, query);
    if (gui_key(gui, 'g', WITH_CTRL) || gui_key(gui, 'g', WITH_CTRL | WITH_SHIFT)) {
        find_again(bar, view, gui->modifiers & WITH_SHIFT);
    } else if (bar->query == QUERY_NONE) {
        bar->marks_matches = bar->marks_matches && is_match_selected(bar, view);
    } else if (gui_key(gui, PRESS_ESCAPE, 0)) {
        set_query(bar, view, QUERY_NONE);
        bar->marks_matches = false;
    } else if (bar->query == QUERY_FIND || bar->query == QUERY_REPLACE) {
        answer_search(bar, view, gui);
    } else if (bar->query == QUERY_LINE && gui_key(gui, PRESS_ENTER, 0)) {
        go_to_line(bar, view);
    } else if (text_field_edit(&bar->target, gui, view->workspace)) {
        bar->chosen = 0;
    }
}

// Returns whether it was clicked.
static bool show_field(TextField *field, Gui *gui, int y, const char *label, int right, bool is_on)
{
    Box box = {FIELD_X, y + 1, right - FIELD_X - 1, FIELD_HEIGHT};
    bool is_clicked = gui->event.kind == EVENT_PRESS && gui_hovers(gui, box);
    canvas_text(gui->canvas, 1, y + 2, label, is_on ? THEME_BAR_BRIGHT : THEME_BAR_TEXT);
    canvas_fill(gui->canvas, box, THEME_WELL);
    if (is_on || is_clicked)
        text_field_show(field, gui, box, THEME_HOVER);
    else
        canvas_text_within(gui->canvas, box.x + 1, y + 2, box.width - 1, field->text, THEME_TEXT);
    return is_clicked;
}

static void draw_match_count(const QueryBar *bar, const CodeView *view, Canvas *canvas)
{
    char text[HINT_SIZE];
    int before = 0, count = search_count(&view->tabs, sought(bar), selection_place(view), &before);
    if (count == 0)
        snprintf(text, sizeof text, "%s", bar->sought.size > 0 ? "not found" : "in all tabs");
    else
        snprintf(text, sizeof text, "%d of %d", before % count + 1, count);
    canvas_fill(canvas, (Box){0, BOTTOM_BAR_Y, FC8_WIDTH, BAR_HEIGHT}, THEME_BAR);
    canvas_text(canvas, 1, BOTTOM_BAR_Y + 2, text,
                count == 0 && bar->sought.size > 0 ? THEME_WARNING : THEME_BAR_TEXT);
    canvas_text(canvas, BUTTONS_X - 10, BOTTOM_BAR_Y + 2, GLYPH_UP GLYPH_DOWN " others",
                THEME_BAR_TEXT);
}

static void show_search(QueryBar *bar, CodeView *view, Gui *gui, int y)
{
    draw_match_count(bar, view, gui->canvas);
    if (show_field(&bar->sought, gui, y, "find", BUTTONS_X, !bar->is_in_replacement))
        bar->is_in_replacement = false;
    if (gui_text_button(gui, (Box){BUTTONS_X, y + 1, 33, FIELD_HEIGHT}, "word", bar->is_whole_word,
                        "whole words only (ctrl+b)")) {
        bar->is_whole_word = !bar->is_whole_word;
        find_as_typed(bar, view);
    }
    if (bar->query != QUERY_REPLACE)
        return;
    y += ROW_HEIGHT;
    if (show_field(&bar->replacement, gui, y, "with", BUTTONS_X, bar->is_in_replacement))
        bar->is_in_replacement = true;
    if (gui_text_button(gui, (Box){BUTTONS_X, y + 1, 16, FIELD_HEIGHT}, "one", false,
                        "replace this one (enter)"))
        replace_one(bar, view);
    if (gui_text_button(gui, (Box){BUTTONS_X + 17, y + 1, 16, FIELD_HEIGHT}, "all", false,
                        "in all tabs (ctrl+enter)"))
        replace_all(bar, view);
}

void query_bar_show(QueryBar *bar, CodeView *view, Gui *gui)
{
    if (bar->query == QUERY_NONE)
        return;
    Box box = {0, BOTTOM_BAR_Y - view->covered_height, FC8_WIDTH, view->covered_height};
    Box page = {0, BAR_HEIGHT, FC8_WIDTH, box.y - BAR_HEIGHT};
    canvas_fill(gui->canvas, box, THEME_BAR);
    if (bar->query == QUERY_FIND || bar->query == QUERY_REPLACE)
        show_search(bar, view, gui, box.y);
    else
        show_field(&bar->target, gui, box.y, bar->query == QUERY_LINE ? "line" : "name", FC8_WIDTH,
                   true);
    if (bar->query == QUERY_FUNCTION &&
        function_list_show(view, gui, page, text_of(&bar->target), &bar->chosen))
        set_query(bar, view, QUERY_NONE);
    gui_press(gui, box);
    // A click elsewhere closes it, and still does what it would.
    if (gui->event.kind == EVENT_PRESS)
        set_query(bar, view, QUERY_NONE);
}

#include "studio/code/function_list.h"

#include "base/clamp.h"
#include "studio/widgets/buttons.h"
#include "studio/widgets/glyphs.h"

#include <string.h>

static bool next_in_part(const CodeIndex *index, Span filter, NamedFunction *function)
{
    while (structure_next_function(index, function))
        if (filter.size == 0 ||
            search_in(function->name, (SearchPattern){.text = filter}, &(size_t){0}))
            return true;
    return false;
}

bool function_list_next(const CodeView *view, Span filter, ListedFunction *listed)
{
    const Document *document = view->workspace->document;
    for (int part = clamp(listed->part, PART_CODE, MOST_PARTS); part < document->part_count;
         part++) {
        if (part != listed->part)
            *listed = (ListedFunction){.part = part};
        if (!document->parts[part].is_dropped &&
            next_in_part(&view->tabs.indexes[part], filter, &listed->function))
            return true;
    }
    return false;
}

bool function_list_find(const CodeView *view, Span name, ListedFunction *listed)
{
    bool is_found = false;
    for (ListedFunction each = {0}; name.size > 0 && function_list_next(view, name, &each);) {
        Span whole = each.function.name, last = glyphs_word_at(whole, whole.size);
        if (last.size != name.size || memcmp(last.text, name.text, name.size) != 0)
            continue;
        if (!is_found || whole.size == name.size)
            *listed = each;
        is_found = true;
    }
    return is_found;
}

void function_list_go_to(CodeView *view, Span name)
{
    ListedFunction listed;
    if (function_list_find(view, name, &listed))
        view_go_to(view, listed.part, listed.function.at);
    else
        workspace_notify(view->workspace, "the cart has no function of that name");
}

static int move_choice(Gui *gui, Box box, int rows)
{
    int step = gui_key(gui, PRESS_DOWN, 0) - gui_key(gui, PRESS_UP, 0) - gui_wheel(gui, box);
    return step + rows * (gui_key(gui, PRESS_PAGE_DOWN, 0) - gui_key(gui, PRESS_PAGE_UP, 0));
}

static bool show_row(Gui *gui, Box box, NamedFunction function, bool is_chosen)
{
    if (is_chosen)
        canvas_fill(gui->canvas, box, THEME_SELECTION);
    int x = glyphs_draw(gui->canvas, box, VIEW_TEXT_X, box.y + 1, function.name,
                        gui_hovers(gui, box) ? THEME_ON : THEME_HOVER);
    glyphs_draw(gui->canvas, box, x, box.y + 1, function.parameters,
                is_chosen ? THEME_TEXT : CODE_COMMENT);
    return gui_area(gui, box, NULL) || (is_chosen && gui_key(gui, PRESS_ENTER, 0));
}

bool function_list_show(CodeView *view, Gui *gui, Box box, Span filter, int *chosen)
{
    int count = 0, rows = box.height / CANVAS_LINE_HEIGHT;
    for (ListedFunction each = {0}; function_list_next(view, filter, &each);)
        count++;
    *chosen = clamp(*chosen + move_choice(gui, box, rows), 0, count - 1);
    canvas_fill(gui->canvas, box, CODE_GROUND);
    if (count == 0)
        canvas_text(gui->canvas, VIEW_TEXT_X, box.y + 2, "no such function", CODE_COMMENT);
    int first = clamp(*chosen - rows / 2, 0, count - rows);
    ListedFunction each = {0};
    for (int number = 0; number < first + rows && function_list_next(view, filter, &each);
         number++) {
        Box row = {box.x, box.y + (number - first) * CANVAS_LINE_HEIGHT, box.width,
                   CANVAS_LINE_HEIGHT};
        if (number >= first && show_row(gui, row, each.function, number == *chosen)) {
            view_go_to(view, each.part, each.function.at);
            return true;
        }
    }
    return false;
}

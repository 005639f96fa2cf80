// The two lists under the code: variables and calls.
#include "base/clamp.h"
#include "studio/code/colouring.h"
#include "studio/debugging/parts.h"
#include "studio/widgets/buttons.h"

#include <string.h>

enum { INDENT = 4, MOST_INDENTS = 12, TEXT_END = FC8_WIDTH - 2 };

static const uint8_t value_colours[] = {
    [FC8_TYPE_NIL] = CODE_KEYWORD,       [FC8_TYPE_BOOLEAN] = CODE_KEYWORD,
    [FC8_TYPE_NUMBER] = CODE_NUMBER,     [FC8_TYPE_STRING] = CODE_STRING,
    [FC8_TYPE_TABLE] = CODE_COMMENT,     [FC8_TYPE_FUNCTION] = CODE_COMMENT,
    [FC8_TYPE_COROUTINE] = CODE_COMMENT,
};

static Path glyphs_of(const char *utf8)
{
    Path text = path_format("%s", utf8);
    fc8_text_from_utf8(text.text, text.text, strlen(text.text));
    return text;
}

// Returns the x after it.
static int draw_text(Canvas *canvas, int x, int y, int end, const char *text, int colour)
{
    if (end - x >= 2 * CANVAS_GLYPH_WIDTH)
        canvas_text_within(canvas, x, y, end - x, text, colour);
    return clamp(x + canvas_text_width(text), x, end);
}

static void draw_variable(const Debugging *debugging, Canvas *canvas, const VariableRow *row, int y)
{
    int x = 1 + clamp(row->depth - 1, 0, MOST_INDENTS) * INDENT;
    if (row->can_open)
        gui_draw_icon(canvas, x, y + 1, row->is_open ? "... ### .#." : ".#. .## .#.", THEME_TEXT);
    x = draw_text(canvas, x + INDENT, y, TEXT_END - 6 * CANVAS_GLYPH_WIDTH,
                  glyphs_of(row->name).text, row->depth ? THEME_HOVER : THEME_FAINT);
    bool has_changed = variable_tree_has_changed(&debugging->variables, row);
    draw_text(canvas, x + CANVAS_GLYPH_WIDTH, y, TEXT_END, row->text,
              has_changed ? THEME_ON : value_colours[row->type]);
}

static void describe_variable(Gui *gui, const VariableRow *row)
{
    uint32_t bits = (uint32_t)row->number;
    if (row->depth == 0)
        return;
    if (row->type == FC8_TYPE_NUMBER)
        gui_hint(gui, "%s = 0x%04x.%04x", row->text, (unsigned)(bits >> 16),
                 (unsigned)(bits & 0xffff));
    else
        gui_hint(gui, "%s", row->text);
}

static void find_change(const Debugging *debugging, const VariableRow *row)
{
    fc8_data data;
    if (row->depth > 0 && fc8_data_of_variable(session_console(debugging->run->session), row->scope,
                                               row->name, &data))
        hold_find_change(debugging->hold, &data);
    else
        workspace_notify(debugging->workspace,
                         "choose a global or a field, or type debug p.x at the prompt");
}

static void answer_variable(Debugging *debugging, Gui *gui, unsigned button)
{
    VariableTree *tree = &debugging->variables;
    int *cursor = &debugging->variable_list.cursor;
    const VariableRow *row = variable_tree_row(tree, *cursor);
    bool toggles = button == MOUSE_LEFT || gui_key(gui, PRESS_ENTER, 0) ||
                   gui_key(gui, row->is_open ? PRESS_LEFT : PRESS_RIGHT, 0);
    if (toggles && row->can_open) {
        variable_tree_toggle(tree, row->key);
        debugging_read_variables(debugging, false);
    } else if (gui_key(gui, PRESS_LEFT, 0)) {
        while (row->depth > 0 && variable_tree_row(tree, *cursor)->depth >= row->depth)
            --*cursor;
    } else if (button == MOUSE_RIGHT || gui_key(gui, 'w', 0)) {
        find_change(debugging, row);
    }
}

void panes_show_variables(Debugging *debugging, Gui *gui, Box box)
{
    const VariableTree *tree = &debugging->variables;
    RowList *list = &debugging->variable_list;
    unsigned button = row_list_show(list, gui, box, variable_tree_count(tree));
    if (variable_tree_count(tree) == 0) {
        canvas_text(gui->canvas, 1 + INDENT, box.y + 1, "no variables yet", THEME_FAINT);
        return;
    }
    for (int row = list->top; row < list->end; row++)
        draw_variable(debugging, gui->canvas, variable_tree_row(tree, row),
                      row_list_y(list, box, row));
    if (!*gui->hint)
        describe_variable(gui, variable_tree_row(tree, list->cursor));
    if (hold_is_still(debugging->hold))
        answer_variable(debugging, gui, button);
}

Path panes_describe_place(const Debugging *debugging, fc8_place place)
{
    if (!debugging->is_other_cart)
        place = running_code_place_in_tab(session_cart(debugging->run->session),
                                          debugging->workspace->document, place);
    Path text = *place.file ? path_format("%s:%d", path_name(place.file), place.line)
                            : path_format("line %d tab %d", place.tab_line, place.tab);
    Path spelt;
    canvas_spell(spelt.text, sizeof spelt.text, text.text);
    return spelt;
}

void panes_show_calls(Debugging *debugging, Gui *gui, Box box)
{
    RowList *list = &debugging->call_list;
    row_list_show(list, gui, box, debugging_call_count(debugging));
    for (int row = list->top; row < list->end; row++) {
        const fc8_place *place = &debugging_call(debugging, row)->place;
        Path where = panes_describe_place(debugging, *place);
        int y = row_list_y(list, box, row);
        int x = clamp(TEXT_END - canvas_text_width(where.text), FC8_WIDTH / 2, TEXT_END);
        draw_text(gui->canvas, 2, y, x - 2,
                  *place->function ? glyphs_of(place->function).text : "(top level)", THEME_HOVER);
        draw_text(gui->canvas, x, y, TEXT_END, where.text, CODE_COMMENT);
    }
    if (list->cursor != debugging->hold->call && hold_is_still(debugging->hold))
        debugging_choose_call(debugging, list->cursor);
}

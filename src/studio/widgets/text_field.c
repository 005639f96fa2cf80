#include "studio/widgets/text_field.h"

#include "base/clamp.h"
#include "studio/widgets/glyphs.h"

#include <string.h>

static size_t selection_start(const TextField *field)
{
    return field->cursor < field->anchor ? field->cursor : field->anchor;
}

static Span selection(const TextField *field)
{
    size_t start = selection_start(field);
    return (Span){field->text + start, field->cursor + field->anchor - 2 * start};
}

void text_field_set(TextField *field, const char *p8scii)
{
    size_t size = strnlen(p8scii, TEXT_FIELD_ROOM - 1);
    memmove(field->text, p8scii, size);
    field->text[size] = '\0';
    field->size = field->cursor = field->anchor = size;
}

void text_field_select_all(TextField *field)
{
    field->anchor = 0;
    field->cursor = field->size;
}

bool text_field_insert(TextField *field, Span p8scii)
{
    size_t start = selection_start(field), end = start + selection(field).size;
    size_t size = field->size - (end - start) + p8scii.size;
    if (size >= TEXT_FIELD_ROOM)
        return false;
    memmove(field->text + start + p8scii.size, field->text + end, field->size - end + 1);
    memcpy(field->text + start, p8scii.text, p8scii.size);
    field->size = size;
    field->cursor = field->anchor = start + p8scii.size;
    return true;
}

static bool enter(TextField *field, Gui *gui, Workspace *workspace)
{
    Entered entered;
    Span before = {field->text, selection_start(field)};
    if (!glyph_entry_take(&workspace->entry, gui, before, &workspace->notice, &entered))
        return false;
    char *glyphs = (char *)entered.glyphs.bytes;
    size_t size = entered.glyphs.size;
    while (size > 0 && glyphs[size - 1] == '\n')
        size--;
    for (size_t at = 0; at < size; at++)
        if (glyphs[at] == '\n')
            glyphs[at] = ' ';
    if (entered.erased > 0)
        field->anchor = before.size - entered.erased;
    bool fits = text_field_insert(field, (Span){glyphs, size});
    if (!fits)
        workspace_notify(workspace, "this line holds only %d characters", TEXT_FIELD_ROOM - 1);
    buffer_free(&entered.glyphs);
    return fits;
}

static size_t step(const TextField *field, bool is_back, bool by_word)
{
    Span text = {field->text, field->size};
    if (by_word)
        return (is_back ? glyphs_word_before : glyphs_word_after)(text, field->cursor);
    return is_back ? field->cursor - (field->cursor > 0)
                   : field->cursor + (field->cursor < field->size);
}

static void move(TextField *field, Gui *gui)
{
    int key = gui->event.key;
    bool has_ctrl = gui->modifiers & WITH_CTRL, has_shift = gui->modifiers & WITH_SHIFT;
    if (key == PRESS_HOME || (has_ctrl && key == 'w'))
        field->cursor = 0;
    else if (key == PRESS_END || (has_ctrl && key == 'e'))
        field->cursor = field->size;
    else if (key != PRESS_LEFT && key != PRESS_RIGHT)
        return;
    else if (selection(field).size > 0 && !has_shift && !has_ctrl)
        field->cursor = selection_start(field) + (key == PRESS_RIGHT ? selection(field).size : 0);
    else
        field->cursor = step(field, key == PRESS_LEFT, has_ctrl);
    if (!has_shift)
        field->anchor = field->cursor;
    gui_take(gui, EVENT_KEY);
}

bool text_field_edit(TextField *field, Gui *gui, Workspace *workspace)
{
    if (enter(field, gui, workspace))
        return true;
    if (gui->event.kind != EVENT_KEY || gui->modifiers & WITH_ALT)
        return false;
    int key = gui->event.key;
    bool is_selected = selection(field).size > 0;
    if (is_selected && (gui_key(gui, 'c', WITH_CTRL) || gui_key(gui, 'x', WITH_CTRL))) {
        workspace_copy_glyphs(workspace, selection(field));
        return key == 'x' && text_field_insert(field, (Span){"", 0});
    }
    if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        gui_take(gui, EVENT_KEY);
        if (!is_selected)
            field->anchor = step(field, key == PRESS_BACKSPACE, gui->modifiers & WITH_CTRL);
        return selection(field).size > 0 && text_field_insert(field, (Span){"", 0});
    }
    if (gui_key(gui, 'a', WITH_CTRL))
        text_field_select_all(field);
    else
        move(field, gui);
    return false;
}

static void follow_mouse(TextField *field, Gui *gui, Box box)
{
    bool is_press = gui->event.kind == EVENT_PRESS;
    if (gui_hovers(gui, box))
        gui->cursor = CURSOR_TEXT;
    if (!gui_drag(gui, box))
        return;
    field->cursor =
        glyphs_place_at((Span){field->text, field->size}, gui->x - box.x - 1 + field->scroll);
    if (is_press && gui->event.clicks > 1)
        text_field_select_all(field);
    else if (is_press && !(gui->modifiers & WITH_SHIFT))
        field->anchor = field->cursor;
}

void text_field_show(TextField *field, Gui *gui, Box box, int colour)
{
    follow_mouse(field, gui, box);
    Span text = {field->text, field->size};
    int room = box.width - 2, cursor_x = glyphs_width((Span){field->text, field->cursor});
    field->scroll =
        clamp(clamp(field->scroll, cursor_x - room, cursor_x), 0, glyphs_width(text) - room);
    int x = box.x + 1 - field->scroll, right = box.x + box.width;
    int from = x - 1 + glyphs_width((Span){field->text, selection_start(field)});
    int to = clamp(from + glyphs_width(selection(field)) + 1, box.x, right);
    from = clamp(from, box.x, right);
    if (selection(field).size > 0)
        canvas_fill(gui->canvas, (Box){from, box.y, to - from, box.height}, THEME_SELECTION);
    glyphs_draw(gui->canvas, box, x, box.y + 1, text, colour);
    if (gui_blinks_on(gui))
        canvas_fill(gui->canvas, (Box){x + cursor_x - 1, box.y, 1, box.height}, THEME_ON);
}

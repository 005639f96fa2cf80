#include "studio/code/typing.h"

#include "studio/code/edits.h"
#include "studio/code/pasted_cart.h"
#include "studio/code/structure.h"
#include "studio/widgets/glyphs.h"

// A word and the symbols after it are one step, and so is a run of erasing.
static void begin_stroke(Typing *typing, CodeView *view, Stroke stroke)
{
    Document *document = view->workspace->document;
    bool goes_on =
        stroke != STROKE_OTHER &&
        (stroke == typing->stroke || (stroke == STROKE_SYMBOL && typing->stroke == STROKE_WORD));
    if (goes_on && typing->revision == document->revision && typing->at == view_part_cursor(view) &&
        view->caret.cursor == view->caret.anchor)
        document_reopen_step(document);
    typing->stroke = stroke;
}

static bool enter(Typing *typing, CodeView *view, Gui *gui)
{
    Workspace *workspace = view->workspace;
    Caret *caret = &view->caret;
    Span before = {caret_text(caret).text, caret_selection_start(caret)};
    Entered entered;
    if (!glyph_entry_take(&workspace->entry, gui, before, &workspace->notice, &entered))
        return false;
    Span text = {(const char *)entered.glyphs.bytes, entered.glyphs.size};
    Stroke stroke = glyph_is_wordy(*text.text) ? STROKE_WORD : STROKE_SYMBOL;
    begin_stroke(typing, view, entered.is_paste ? STROKE_OTHER : stroke);
    if (entered.erased > 0)
        caret->anchor = before.size - entered.erased;
    edit_insert(caret, text);
    buffer_free(&entered.glyphs);
    return true;
}

static bool erase(Typing *typing, CodeView *view, Gui *gui)
{
    int key = gui->event.key;
    if ((key != PRESS_BACKSPACE && key != PRESS_DELETE) || !gui_take(gui, EVENT_KEY))
        return false;
    Caret *caret = &view->caret;
    size_t at = caret->cursor;
    if (gui->modifiers & (WITH_CTRL | WITH_ALT))
        at = (key == PRESS_DELETE ? glyphs_word_after : glyphs_word_before)(caret_text(caret), at);
    else
        at = key == PRESS_DELETE ? at + (at < caret->tab.size) : at - (at > 0);
    // Only a real edit may reopen the step.
    if (at != caret->cursor || caret->anchor != at)
        begin_stroke(typing, view, STROKE_ERASE);
    edit_erase(caret, at);
    return true;
}

static void break_line_in_block(CodeView *view)
{
    Caret *caret = &view->caret;
    const char *closer =
        structure_closer(view_index(view), caret->tab.start + caret_selection_start(caret));
    if (closer)
        edit_open_block(caret, closer);
    else
        edit_break_line(caret);
}

static void type_tab(Caret *caret)
{
    if (caret->cursor != caret->anchor)
        edit_indent(caret);
    else
        edit_insert(caret, (Span){"\t", 1});
}

// Returns whether it was a cut.
static bool copy(CodeView *view, Gui *gui)
{
    bool cuts = gui_key(gui, 'x', WITH_CTRL) || gui_key(gui, PRESS_DELETE, WITH_SHIFT);
    bool copies = cuts || gui_key(gui, 'c', WITH_CTRL) || gui_key(gui, PRESS_INSERT, WITH_CTRL);
    Span selection = caret_selection(&view->caret);
    if (copies && selection.size > 0)
        workspace_copy_glyphs(view->workspace, selection);
    return cuts;
}

static bool edit_by_key(CodeView *view, Gui *gui)
{
    Caret *caret = &view->caret;
    if (copy(view, gui))
        edit_erase(caret, caret->cursor);
    else if (gui_key(gui, PRESS_ENTER, 0))
        edit_break_line(caret);
    else if (gui_key(gui, PRESS_ENTER, WITH_SHIFT))
        break_line_in_block(view);
    else if (gui_key(gui, PRESS_TAB, 0))
        type_tab(caret);
    else if (gui_key(gui, PRESS_TAB, WITH_SHIFT))
        edit_outdent(caret);
    else if (gui_key(gui, 'd', WITH_CTRL))
        edit_duplicate(caret);
    else if (gui_key(gui, 'b', WITH_CTRL) || gui_key(gui, '/', WITH_CTRL))
        edit_toggle_comment(caret);
    else
        return false;
    return true;
}

void typing_answer(Typing *typing, CodeView *view, Gui *gui)
{
    if (gui->event.kind == EVENT_PASTE && pasted_cart_open(view->workspace, gui->event.text)) {
        gui_take(gui, EVENT_PASTE);
        view_refresh(view);
        return;
    }
    if (edit_by_key(view, gui))
        typing->stroke = STROKE_OTHER;
    else if (!enter(typing, view, gui) && !erase(typing, view, gui))
        return;
    view_finish_edit(view);
    typing->revision = view->workspace->document->revision;
    typing->at = view_part_cursor(view);
}

// Keeps the view, the editor's marks and the debugger's breakpoints in step with the run.
#include "debug/named_data.h"
#include "studio/debugging/parts.h"

#include <stdlib.h>

Debugging *debugging_open(Workspace *workspace, Run *run)
{
    Debugging *debugging = calloc(1, sizeof *debugging);
    if (debugging) {
        debugging->workspace = workspace;
        debugging->run = run;
        debugging->hold = &run->hold;
    }
    return debugging;
}

void debugging_close(Debugging *debugging)
{
    if (!debugging)
        return;
    buffer_free(&debugging->code.bytes);
    index_free(&debugging->index);
    buffer_free(&debugging->calls);
    variable_tree_free(&debugging->variables);
    free(debugging);
}

static const fc8_console *console_of(const Debugging *debugging)
{
    return session_console(debugging->run->session);
}

static void read_code(Debugging *debugging)
{
    Part *part = &debugging->code;
    size_t size = 0;
    const char *code = fc8_code(console_of(debugging), &size);
    if (!part->bytes.bytes || !buffer_equals(&part->bytes, code, size))
        part->revision += buffer_set(&part->bytes, code, size);
    if (!index_update(&debugging->index, part))
        debugging->index.line_count = 0;
}

static void read_calls(Debugging *debugging)
{
    size_t count = fc8_calls(console_of(debugging), 0, NULL, 0);
    debugging->calls.size = 0;
    fc8_call *calls = buffer_reserve(&debugging->calls, count * sizeof *calls);
    if (calls)
        debugging->calls.size = fc8_calls(console_of(debugging), 0, calls, count) * sizeof *calls;
}

// The cursor stays on its variable.
void debugging_read_variables(Debugging *debugging, bool is_new_stop)
{
    VariableTree *tree = &debugging->variables;
    RowList *list = &debugging->variable_list;
    bool has_cursor = list->cursor > 0 && list->cursor < variable_tree_count(tree);
    uint64_t key = has_cursor ? variable_tree_row(tree, list->cursor)->key : 0;
    variable_tree_read(tree, console_of(debugging), debugging->hold->call, is_new_stop);
    int row = variable_tree_find(tree, key);
    list->cursor = row > 0 ? row : 0;
}

static void compare_with_document(Debugging *debugging)
{
    Workspace *workspace = debugging->workspace;
    const fc8_cart *cart = session_cart(debugging->run->session);
    const fc8_call *call = debugging_call(debugging, debugging->hold->call);
    debugging->compared_revision = workspace->document->revision;
    debugging->is_outdated =
        !debugging->is_other_cart && running_code_is_outdated(cart, workspace->document);
    workspace->stopped_line = 0;
    if (call && !debugging->is_other_cart)
        workspace->stopped_line =
            1 + running_code_to_document(cart, workspace->document,
                                         (FileLine){call->place.file, call->place.line},
                                         &workspace->stopped_part);
}

static void look_at_call(Debugging *debugging, bool is_new_stop)
{
    debugging->call_list.cursor = debugging->hold->call;
    debugging_read_variables(debugging, is_new_stop);
    compare_with_document(debugging);
    listing_centre(debugging);
}

void debugging_choose_call(Debugging *debugging, int call)
{
    debugging->hold->call = call;
    look_at_call(debugging, false);
}

static void read_stop(Debugging *debugging)
{
    fc8_status status = fc8_get_status(console_of(debugging));
    debugging->is_other_cart = *status.cart->text;
    debugging->tick = status.ticks;
    fc8_picture(console_of(debugging), debugging->picture.pixels);
    read_code(debugging);
    read_calls(debugging);
    look_at_call(debugging, true);
    // A click on a pixel asks for the code that drew it.
    debugging->shows_picture &= debugging->hold->stop.reason != STOP_PIXEL;
    if (debugging->hold->stop.reason == STOP_NOT_FOUND)
        workspace_notify(debugging->workspace, "nothing drew that pixel before here");
}

static void seek_change(const Debugging *debugging)
{
    Hold *hold = debugging->hold;
    fc8_data data;
    fc8_message why;
    fc8_console *console = (fc8_console *)session_console(hold->session);
    if (named_data_find(console, hold->call, hold->sought.text, 1, &data, &why))
        hold_find_change(hold, &data);
    else
        workspace_notify(debugging->workspace, "%s", why.text);
    hold->sought = (Path){""};
}

bool debugging_follow(Debugging *debugging)
{
    Workspace *workspace = debugging->workspace;
    Hold *hold = debugging->hold;
    run_follow_hold(debugging->run);
    line_marks_follow(&workspace->breakpoints, workspace->document);
    hold_place_breakpoints(hold, &workspace->breakpoints, workspace->document);
    bool is_new_stop = hold->is_on && hold->is_new_stop;
    if (!hold->is_on)
        workspace->stopped_line = 0;
    else if (is_new_stop || hold->is_changed)
        read_stop(debugging);
    else if (hold_is_still(hold) && debugging->compared_revision != workspace->document->revision)
        compare_with_document(debugging);
    hold->is_new_stop = hold->is_changed = false;
    if (*hold->sought.text && hold_is_still(hold))
        seek_change(debugging);
    return is_new_stop;
}

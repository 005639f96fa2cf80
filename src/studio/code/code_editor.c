// Hands each event to the code editor's pieces in turn.
#include "studio/code/breakpoints.h"
#include "studio/code/moving.h"
#include "studio/code/page.h"
#include "studio/code/pointing.h"
#include "studio/code/query_bar.h"
#include "studio/code/status_bar.h"
#include "studio/code/tab_bar.h"
#include "studio/code/typing.h"
#include "studio/code/word_help.h"

#include <stdlib.h>

typedef struct {
    CodeView view;
    Checker *checker;
    Typing typing;
    Pointing pointing;
    QueryBar query_bar;
    StatusBar status_bar;
    WordHelp help;
    bool shows_help;
} CodeEditor;

static void *open_editor(Workspace *workspace)
{
    CodeEditor *editor = calloc(1, sizeof *editor);
    if (editor && (editor->checker = checker_open())) {
        editor->view.workspace = workspace;
        return editor;
    }
    free(editor);
    return NULL;
}

static void close_editor(void *user)
{
    CodeEditor *editor = user;
    checker_close(editor->checker);
    tabs_free(&editor->view.tabs);
    line_marks_clear(&editor->view.workspace->breakpoints);
    editor->view.workspace->error.line = 0;
    free(editor);
}

// It stays while the author types the call's arguments.
static void answer_help(CodeEditor *editor, Gui *gui)
{
    const Event *event = &gui->event;
    bool was_shown = editor->shows_help;
    if (gui_key(gui, 'u', WITH_CTRL)) {
        editor->shows_help = !was_shown && word_help_find(&editor->view, &editor->help);
        if (!was_shown && !editor->shows_help)
            workspace_notify(editor->view.workspace, "there is no help for that word");
    } else if (was_shown && event->kind == EVENT_KEY) {
        bool types =
            (event->key >= ' ' && event->key <= PRESS_RIGHT) || event->key == PRESS_BACKSPACE;
        editor->shows_help =
            event->key == PRESS_MODIFIER || (types && !(gui->modifiers & WITH_CTRL));
        gui_key(gui, PRESS_ESCAPE, 0);
    } else if (event->kind == EVENT_PRESS) {
        editor->shows_help = false;
    }
}

static void answer_keys(CodeEditor *editor, Gui *gui)
{
    CodeView *view = &editor->view;
    query_bar_answer(&editor->query_bar, view, gui);
    if (editor->query_bar.query != QUERY_NONE || gui->event.kind == EVENT_NONE) {
        editor->shows_help &= editor->query_bar.query == QUERY_NONE;
        return;
    }
    if (gui_key(gui, PRESS_BREAKPOINT, 0) && !view->caret.tab.lacks_line)
        breakpoint_toggle(view->workspace, view->caret.tab.part,
                          view->caret.tab.first_line + view_cursor_line(view));
    breakpoints_answer_clearing(view->workspace, gui);
    answer_help(editor, gui);
    typing_answer(&editor->typing, view, gui);
    if (view->is_indexed)
        moving_answer(view, gui);
}

static void draw_page(const CodeEditor *editor, const Gui *gui, const Findings *findings)
{
    page_draw(&editor->view, gui, findings, query_bar_pattern(&editor->query_bar),
              editor->query_bar.query == QUERY_NONE);
    if (editor->shows_help)
        page_draw_note(&editor->view, gui->canvas, editor->help.title, editor->help.text,
                       THEME_DESK);
}

static void add_runtime_error(Findings *findings, const Workspace *workspace)
{
    const RuntimeError *error = &workspace->error;
    if (findings->has_error || error->line == 0 ||
        workspace->document->parts[error->part].revision != error->revision)
        return;
    findings->has_error = true;
    findings->error_part = error->part;
    findings->error_line = error->line - 1;
    findings->error = error->message;
}

static void show(void *user, Gui *gui)
{
    CodeEditor *editor = user;
    CodeView *view = &editor->view;
    Workspace *workspace = view->workspace;
    if (!view_refresh(view)) {
        gui_hint(gui, "no memory to show the code");
        return;
    }
    if (workspace->code_line > 0)
        view_go_to_line(view, workspace->code_part, workspace->code_line - 1);
    workspace->code_line = 0;

    // Only a pass without an event is seen, so the others are spared the page.
    bool is_seen = gui->event.kind == EVENT_NONE;
    Findings findings = checker_findings(editor->checker, &view->tabs);
    add_runtime_error(&findings, workspace);
    line_marks_follow(&workspace->breakpoints, workspace->document);
    answer_keys(editor, gui);
    if (is_seen)
        draw_page(editor, gui, &findings);
    if (view->is_indexed)
        status_bar_show(&editor->status_bar, view, gui, &findings);
    if (view->is_indexed)
        query_bar_show(&editor->query_bar, view, gui);
    if (view->is_indexed)
        tab_bar_show(view, gui, &findings);
    if (view->is_indexed)
        pointing_answer(&editor->pointing, view, gui);
}

static void reveal(void *user, const Change *change)
{
    CodeEditor *editor = user;
    if (view_refresh(&editor->view))
        view_go_to(&editor->view, change->part, change->at + change->size);
}

static void tick(void *user)
{
    CodeEditor *editor = user;
    CodeView *view = &editor->view;
    if (!view_refresh(view))
        return;
    pointing_tick(&editor->pointing, view);
    checker_tick(editor->checker, view->workspace->document, &view->tabs,
                 editor->status_bar.count == COUNT_PACKED);
}

const EditorClass code_editor = {
    .name = "code",
    .open = open_editor,
    .close = close_editor,
    .show = show,
    .reveal = reveal,
    .tick = tick,
};

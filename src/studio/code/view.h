// Which piece of the code is on show, and where the cursor is in it.
#ifndef FC8_STUDIO_CODE_VIEW_H
#define FC8_STUDIO_CODE_VIEW_H

#include "studio/code/caret.h"
#include "studio/code/colouring.h"
#include "studio/code/search.h"
#include "studio/editor.h"

enum {
    VIEW_TEXT_X = 2,
    VIEW_TEXT_Y = BAR_HEIGHT + 2,
    VIEW_TEXT_WIDTH = FC8_WIDTH - VIEW_TEXT_X - 2,
};

typedef struct {
    int line; // the top one, in the tab
    int x;
} Scroll;

typedef struct {
    size_t cursor, anchor;
    Scroll scroll;
} LeftPlace;

// Starts as all zeroes, but for the workspace.
typedef struct {
    Workspace *workspace;
    CodeTabs tabs;
    bool is_indexed; // otherwise there was no memory, and the rest is of no use
    int tab;
    Caret caret;
    Scroll scroll;
    int covered_height;  // by a bar at the bottom
    int wanted_x;        // which moves up and down keep to, or -1
    bool was_edited;     // this tab, since it came on show
    bool is_newly_shown; // and the cursor has not moved since
    LeftPlace left[MOST_NEW_TABS + MOST_PARTS];
} CodeView;

// Catches up with the document, and returns `is_indexed`.
bool view_refresh(CodeView *view);
// After an edit through the caret.
void view_finish_edit(CodeView *view);

const CodeIndex *view_index(const CodeView *view);
size_t view_part_cursor(const CodeView *view); // the cursor's place in its part
int view_cursor_line(const CodeView *view);    // in the tab, from 0
int view_rows(const CodeView *view);

void view_move_cursor(CodeView *view, size_t to, bool selects);
void view_scroll_by(CodeView *view, int lines, int x);

// These bring the place to the middle, unless it is on show already.
void view_select(CodeView *view, TabPlace place, size_t size);
void view_go_to(CodeView *view, int part, size_t at);
void view_go_to_line(CodeView *view, int part, int line); // from 0, and to its first word

// As in PICO-8, leaving the last tab after emptying it removes it.
void view_switch_tab(CodeView *view, int tab);
void view_add_tab(CodeView *view);
void view_remove_tab(CodeView *view, int tab);

#endif

// The inside of the debugger view, for the files of this folder.
#ifndef FC8_STUDIO_DEBUGGING_PARTS_H
#define FC8_STUDIO_DEBUGGING_PARTS_H

#include "studio/code/index.h"
#include "studio/debugging/debugging.h"
#include "studio/debugging/row_list.h"
#include "studio/debugging/variable_tree.h"
#include "studio/editor.h"

enum { LISTING_ROWS = 7, LISTING_END_Y = BAR_HEIGHT + LISTING_ROWS * 6 + 3 };

// What is shown is copied from the last stop, since a search takes the console all over its past.
struct Debugging {
    Workspace *workspace;
    Run *run;
    Hold *hold;

    Part code;
    CodeIndex index;
    bool is_other_cart; // than the open one, after a load()
    bool is_outdated;
    uint64_t compared_revision; // of the document
    Buffer calls;
    VariableTree variables;
    Canvas picture;
    uint64_t tick;

    bool shows_calls, shows_picture;
    int listing_top, listing_x;
    RowList call_list, variable_list;
};

static inline int debugging_call_count(const Debugging *debugging)
{
    return (int)(debugging->calls.size / sizeof(fc8_call));
}

static inline const fc8_call *debugging_call(const Debugging *debugging, int number)
{
    return number < debugging_call_count(debugging)
               ? (const fc8_call *)debugging->calls.bytes + number
               : NULL;
}

// debugging.c: both need the hold still.
void debugging_choose_call(Debugging *debugging, int call);
void debugging_read_variables(Debugging *debugging, bool is_new_stop);

// listing.c
void listing_centre(Debugging *debugging);
void listing_show(Debugging *debugging, Gui *gui);

// panes.c
void panes_show_variables(Debugging *debugging, Gui *gui, Box box);
void panes_show_calls(Debugging *debugging, Gui *gui, Box box);
Path panes_describe_place(const Debugging *debugging, fc8_place place); // P8SCII

#endif

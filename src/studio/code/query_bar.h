// The bar in which the author types what to find or replace, or the line or function to go to.
#ifndef FC8_STUDIO_CODE_QUERY_BAR_H
#define FC8_STUDIO_CODE_QUERY_BAR_H

#include "studio/code/view.h"
#include "studio/widgets/text_field.h"

typedef enum { QUERY_NONE, QUERY_FIND, QUERY_REPLACE, QUERY_LINE, QUERY_FUNCTION } Query;

// Starts as all zeroes.
typedef struct {
    Query query;
    TextField sought, replacement, target;
    bool is_whole_word;
    bool is_in_replacement;
    bool marks_matches;
    TabPlace origin; // from which a search that is being typed starts
    int chosen;      // function
} QueryBar;

// The keys that open it and that search again, and all keys while it is open. The studio's own are
// left untaken, so the editor's must not be answered then.
void query_bar_answer(QueryBar *bar, CodeView *view, Gui *gui);
// Over the page, with the mouse.
void query_bar_show(QueryBar *bar, CodeView *view, Gui *gui);

// What to mark on the page.
SearchPattern query_bar_pattern(const QueryBar *bar);

#endif

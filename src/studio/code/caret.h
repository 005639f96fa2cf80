// The cursor and the selection in one tab. Places are counted from the tab's start.
#ifndef FC8_STUDIO_CODE_CARET_H
#define FC8_STUDIO_CODE_CARET_H

#include "studio/code/tabs.h"

typedef struct {
    Document *document;
    CodeTab tab;           // only its start and size follow the caret's own edits
    size_t cursor, anchor; // the selection lies between them
    bool is_refused;       // an edit did not fit
} Caret;

Span caret_text(const Caret *caret);
Span caret_selection(const Caret *caret);
size_t caret_selection_start(const Caret *caret);
size_t caret_line_start(const Caret *caret, size_t at);
size_t caret_line_end(const Caret *caret, size_t at);

// Where the cursor would be so many lines down, and nearest to x. Past either end it is that end.
size_t caret_place_below(const Caret *caret, int lines, int x);
int caret_x(const Caret *caret);

// The cursor and the anchor stay with their text. One at the very place stays before the new.
bool caret_splice(Caret *caret, size_t at, size_t removed, Span text);

#endif

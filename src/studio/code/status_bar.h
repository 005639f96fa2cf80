// The bottom bar: the cursor's line, the entry mode, the way to an error, and the code's size.
#ifndef FC8_STUDIO_CODE_STATUS_BAR_H
#define FC8_STUDIO_CODE_STATUS_BAR_H

#include "studio/code/checker.h"
#include "studio/code/view.h"

typedef enum { COUNT_TOKENS, COUNT_CHARACTERS, COUNT_PACKED, COUNTS } Count;

// Starts as all zeroes.
typedef struct {
    Count count;
    bool doubles_glyphs; // as a post on a short-message site counts them
    bool is_light_steady;
} StatusBar;

void status_bar_show(StatusBar *bar, CodeView *view, Gui *gui, const Findings *findings);

#endif

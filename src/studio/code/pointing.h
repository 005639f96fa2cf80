// The mouse in the code.
#ifndef FC8_STUDIO_CODE_POINTING_H
#define FC8_STUDIO_CODE_POINTING_H

#include "studio/code/view.h"

// Starts as all zeroes.
typedef struct {
    bool is_dragging, drags_words;
    int x, y;                    // of the mouse
    int ticks;                   // since the press
    size_t word_start, word_end; // that was double-clicked
} Pointing;

void pointing_answer(Pointing *pointing, CodeView *view, Gui *gui);
// Scrolls while a drag is held outside.
void pointing_tick(Pointing *pointing, CodeView *view);

#endif

// The keys that change the code, and the clipboard.
#ifndef FC8_STUDIO_CODE_TYPING_H
#define FC8_STUDIO_CODE_TYPING_H

#include "studio/code/view.h"

typedef enum { STROKE_OTHER, STROKE_WORD, STROKE_SYMBOL, STROKE_ERASE } Stroke;

// The last edit, which the next may join in one undo step. Starts as all zeroes.
typedef struct {
    Stroke stroke;
    uint64_t revision;
    size_t at;
} Typing;

void typing_answer(Typing *typing, CodeView *view, Gui *gui);

#endif

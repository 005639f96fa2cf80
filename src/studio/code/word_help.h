// Help for the word at the cursor.
#ifndef FC8_STUDIO_CODE_WORD_HELP_H
#define FC8_STUDIO_CODE_WORD_HELP_H

#include "studio/code/view.h"

// In P8SCII.
typedef struct {
    char title[NOTICE_SIZE], text[NOTICE_SIZE];
} WordHelp;

// For a function of the API or the cart, or a keyword. Failing those, for the call that the cursor
// is in.
bool word_help_find(const CodeView *view, WordHelp *help);

// Also for _init and the other callbacks.
bool word_help_for_keyword(Span word, WordHelp *help);

#endif

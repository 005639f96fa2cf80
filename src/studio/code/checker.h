// What is too slow for a keystroke: the syntax, the exact counts and the packed size. They are
// found in the background once typing has paused.
#ifndef FC8_STUDIO_CODE_CHECKER_H
#define FC8_STUDIO_CODE_CHECKER_H

#include "studio/code/tabs.h"

typedef struct Checker Checker;

typedef struct {
    // What #include lines add to the tabs' own counts, as of the last pause.
    int more_tokens, more_characters;
    int packed; // 0 until it is first known, or if there are too many characters to pack
    bool is_checked, is_packed; // for the code as it is now

    bool has_error;
    int error_part, error_line; // from 0
    fc8_message error;
} Findings;

// NULL if there is no memory.
Checker *checker_open(void);
void checker_close(Checker *checker);

// Unless the packed size is wanted on show, it is found only where it may be over the limit.
void checker_tick(Checker *checker, const Document *document, const CodeTabs *tabs,
                  bool wants_packed);
// Without an error that the code may since have lost.
Findings checker_findings(const Checker *checker, const CodeTabs *tabs);

#endif

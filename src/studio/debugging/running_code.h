// Between the lines of the cart that runs and those of the document, which may have been edited.
#ifndef FC8_STUDIO_DEBUGGING_RUNNING_CODE_H
#define FC8_STUDIO_DEBUGGING_RUNNING_CODE_H

#include "fc8/fc8.h"
#include "studio/document/document.h"

// As in an fc8_place. Line 0 is none.
typedef struct {
    const char *file;
    int line;
} FileLine;

// `code_line` is in the cart's code, with includes expanded.
FileLine running_code_origin(const fc8_cart *cart, int code_line);

// The document's lines are counted from 0, and -1 is none.
FileLine running_code_from_document(const fc8_cart *cart, const Document *document, int part,
                                    int line);
int running_code_to_document(const fc8_cart *cart, const Document *document, FileLine place,
                             int *part);

// With the tab and its line as the code editor counts them, where an #include is one line.
fc8_place running_code_place_in_tab(const fc8_cart *cart, const Document *document,
                                    fc8_place place);

bool running_code_is_outdated(const fc8_cart *cart, const Document *document);

#endif

// The document's code as tabs: those between the cart's "-->8" lines, then each included file.
#ifndef FC8_STUDIO_CODE_TABS_H
#define FC8_STUDIO_CODE_TABS_H

#include "studio/code/index.h"

enum { MOST_NEW_TABS = 16 }; // PICO-8's limit; a cart that has more shows them all

typedef struct {
    int part;
    size_t start, size; // in the part, without the "\n" before the next mark
    int first_line, line_count;
    bool lacks_line; // a mark follows its own at once, or the part ends there
} CodeTab;

// Starts as all zeroes.
typedef struct {
    CodeIndex indexes[MOST_PARTS];
    Buffer list;
    int count, own_count;      // the cart's own come first
    size_t tokens, characters; // of all the parts on show, each taken once and whole
    uint64_t fingerprint;      // changes whenever those parts do
} CodeTabs;

// Call it after any change. False if there is no memory, and then nothing else may be called.
bool tabs_update(CodeTabs *tabs, const Document *document);
void tabs_free(CodeTabs *tabs);

static inline const CodeTab *tabs_at(const CodeTabs *tabs, int number)
{
    return (const CodeTab *)tabs->list.bytes + number;
}

Span tabs_text(const CodeTabs *tabs, int number);
// The tab that holds a byte, or follows the mark that does. -1 if the part is not on show.
int tabs_find(const CodeTabs *tabs, int part, size_t at);
// The words of a comment on its first line.
Span tabs_name(const CodeTabs *tabs, int number);

bool tabs_add(Document *document);
// One of the cart's own, if there is another.
bool tabs_remove(Document *document, const CodeTabs *tabs, int number);

#endif

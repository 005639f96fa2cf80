// Searching and replacing over all the tabs.
#ifndef FC8_STUDIO_CODE_SEARCH_H
#define FC8_STUDIO_CODE_SEARCH_H

#include "studio/code/tabs.h"

typedef struct {
    Span text;
    bool is_whole_word;
} SearchPattern;

typedef struct {
    int tab;
    size_t at; // in that tab
} TabPlace;

// Moves `at` to the first match from there on. An empty pattern has none.
bool search_in(Span text, SearchPattern pattern, size_t *at);

// The first match from the place on, or the last before it, going round the tabs.
bool search_forward(const CodeTabs *tabs, SearchPattern pattern, TabPlace *place);
bool search_back(const CodeTabs *tabs, SearchPattern pattern, TabPlace *place);

// Also says how many are before the place.
int search_count(const CodeTabs *tabs, SearchPattern pattern, TabPlace place, int *before);

// Returns how many were replaced, or -1, with nothing changed, if the result would not fit.
int search_replace_all(Document *document, const CodeTabs *tabs, SearchPattern pattern, Span with);

#endif

#include "studio/code/search.h"

#include "studio/widgets/glyphs.h"

#include <string.h>

static bool is_inside_word(Span text, size_t at)
{
    return at > 0 && at < text.size && glyph_is_wordy(text.text[at - 1]) &&
           glyph_is_wordy(text.text[at]);
}

bool search_in(Span text, SearchPattern pattern, size_t *at)
{
    size_t size = pattern.text.size;
    for (size_t start = *at; size > 0 && start + size <= text.size; start++) {
        if (text.text[start] != *pattern.text.text ||
            memcmp(text.text + start, pattern.text.text, size) != 0)
            continue;
        if (!pattern.is_whole_word ||
            (!is_inside_word(text, start) && !is_inside_word(text, start + size))) {
            *at = start;
            return true;
        }
    }
    return false;
}

bool search_forward(const CodeTabs *tabs, SearchPattern pattern, TabPlace *place)
{
    for (int step = 0; step <= tabs->count; step++) {
        TabPlace next = {(place->tab + step) % tabs->count, step == 0 ? place->at : 0};
        if (search_in(tabs_text(tabs, next.tab), pattern, &next.at)) {
            *place = next;
            return true;
        }
    }
    return false;
}

bool search_back(const CodeTabs *tabs, SearchPattern pattern, TabPlace *place)
{
    for (int step = 0; step <= tabs->count; step++) {
        int tab = (place->tab + tabs->count - step) % tabs->count;
        size_t limit = step == 0 ? place->at : SIZE_MAX;
        bool is_found = false;
        for (size_t at = 0; search_in(tabs_text(tabs, tab), pattern, &at) && at < limit; at++) {
            *place = (TabPlace){tab, at};
            is_found = true;
        }
        if (is_found)
            return true;
    }
    return false;
}

int search_count(const CodeTabs *tabs, SearchPattern pattern, TabPlace place, int *before)
{
    int count = *before = 0;
    for (int tab = 0; tab < tabs->count; tab++) {
        for (size_t at = 0; search_in(tabs_text(tabs, tab), pattern, &at); at++) {
            count++;
            *before += tab < place.tab || (tab == place.tab && at < place.at);
        }
    }
    return count;
}

// The part as it would be. Its tabs' marks are never matched.
static int build_part(Buffer *result, const CodeTabs *tabs, int part, SearchPattern pattern,
                      Span with)
{
    Span whole = tabs->indexes[part].text;
    size_t copied = 0;
    int count = 0;
    for (int number = 0; number < tabs->count; number++) {
        const CodeTab *tab = tabs_at(tabs, number);
        for (size_t at = 0; tab->part == part && result->size <= FC8_MAX_CODE_SIZE &&
                            search_in(tabs_text(tabs, number), pattern, &at);
             at += pattern.text.size, count++) {
            buffer_append(result, whole.text + copied, tab->start + at - copied);
            buffer_append(result, with.text, with.size);
            copied = tab->start + at + pattern.text.size;
        }
    }
    buffer_append(result, whole.text + copied, whole.size - copied);
    return count;
}

int search_replace_all(Document *document, const CodeTabs *tabs, SearchPattern pattern, Span with)
{
    Buffer results[MOST_PARTS] = {0};
    int count = 0;
    bool fits = true;
    for (int part = PART_CODE; fits && part < document->part_count; part++) {
        count += build_part(&results[part], tabs, part, pattern, with);
        fits = buffer_finish(&results[part], NULL) && results[part].size <= FC8_MAX_CODE_SIZE;
    }
    for (int part = PART_CODE; part < document->part_count; part++) {
        fits = fits && document_replace(document, part, results[part].bytes, results[part].size);
        buffer_free(&results[part]);
    }
    return fits ? count : -1;
}

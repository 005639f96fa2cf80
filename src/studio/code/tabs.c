#include "studio/code/tabs.h"

#include <string.h>

#define TAB_MARK "-->8"
#define FINGERPRINT_FACTOR UINT64_C(0x100000001b3)

static bool is_mark(Span line)
{
    return line.size > 0 && line.text[0] == '-' && span_is(span_trim(line), TAB_MARK);
}

// Of the lines from `first` to before `end`.
static bool list_tab(CodeTabs *tabs, int part, int first, int end)
{
    const CodeIndex *index = &tabs->indexes[part];
    CodeTab tab = {.part = part, .start = index->text.size, .first_line = first, .line_count = 1};
    tab.lacks_line = first == end;
    if (first < index->line_count)
        tab.start = index_line_start(index, first);
    else
        tab.first_line--;
    if (first < end) {
        tab.line_count = end - first;
        tab.size = index_line_start(index, end - 1) + index_line(index, end - 1).size - tab.start;
    }
    tabs->count++;
    return buffer_append(&tabs->list, &tab, sizeof tab);
}

static bool list_part(CodeTabs *tabs, int part)
{
    const CodeIndex *index = &tabs->indexes[part];
    tabs->tokens += index->tokens;
    tabs->characters += index->text.size;
    int first = 0;
    for (int line = 0; part == PART_CODE && line < index->line_count; line++) {
        if (!is_mark(index_line(index, line)))
            continue;
        if (!list_tab(tabs, part, first, line))
            return false;
        first = line + 1;
    }
    return list_tab(tabs, part, first, index->line_count);
}

bool tabs_update(CodeTabs *tabs, const Document *document)
{
    uint64_t fingerprint = 0;
    for (int part = PART_CODE; part < document->part_count; part++) {
        const Part *each = &document->parts[part];
        if (!index_update(&tabs->indexes[part], each))
            return false;
        if (!each->is_dropped)
            fingerprint = fingerprint * FINGERPRINT_FACTOR + each->revision;
    }
    if (fingerprint == tabs->fingerprint)
        return true;
    tabs->fingerprint = tabs->list.size = tabs->tokens = tabs->characters = 0;
    tabs->count = 0;
    for (int part = PART_CODE; part < document->part_count; part++) {
        if (!document->parts[part].is_dropped && !list_part(tabs, part))
            return false;
        if (part == PART_CODE)
            tabs->own_count = tabs->count;
    }
    tabs->fingerprint = fingerprint;
    return true;
}

void tabs_free(CodeTabs *tabs)
{
    for (int part = 0; part < MOST_PARTS; part++)
        index_free(&tabs->indexes[part]);
    buffer_free(&tabs->list);
}

Span tabs_text(const CodeTabs *tabs, int number)
{
    const CodeTab *tab = tabs_at(tabs, number);
    return (Span){tabs->indexes[tab->part].text.text + tab->start, tab->size};
}

int tabs_find(const CodeTabs *tabs, int part, size_t at)
{
    int found = -1;
    for (int number = 0; number < tabs->count; number++) {
        const CodeTab *tab = tabs_at(tabs, number);
        if (tab->part != part)
            continue;
        found = number;
        if (at <= tab->start + tab->size)
            break;
    }
    return found;
}

Span tabs_name(const CodeTabs *tabs, int number)
{
    Span name = tabs_text(tabs, number);
    const char *end = memchr(name.text, '\n', name.size);
    name = span_trim((Span){name.text, end ? (size_t)(end - name.text) : name.size});
    if (!span_starts_with(name, "--") && !span_starts_with(name, "//"))
        return (Span){"", 0};
    while (name.size > 0 && strchr("-/[=", name.text[0]))
        name = span_from(name, 1);
    while (name.size > 0 && strchr("-]=", name.text[name.size - 1]))
        name.size--;
    return span_trim(name);
}

bool tabs_add(Document *document)
{
    static const char mark[] = "\n" TAB_MARK "\n";
    return document_splice(document, PART_CODE, document->parts[PART_CODE].bytes.size, 0, mark,
                           strlen(mark));
}

bool tabs_remove(Document *document, const CodeTabs *tabs, int number)
{
    if (number >= tabs->own_count || tabs->own_count == 1)
        return false;
    if (number == 0)
        return document_splice(document, PART_CODE, 0, tabs_at(tabs, 1)->start, "", 0);
    // Its mark goes with it, and the line ending after it or, at the very end, before the mark.
    const CodeTab *before = tabs_at(tabs, number - 1), *tab = tabs_at(tabs, number);
    bool is_last = number == tabs->own_count - 1;
    size_t start = before->start + before->size + !before->lacks_line;
    size_t end = tab->start + tab->size + (!is_last && !tab->lacks_line);
    start -= is_last && start > 0;
    return document_splice(document, PART_CODE, start, end - start, "", 0);
}

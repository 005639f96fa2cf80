#include "studio/code/caret.h"

#include "studio/widgets/glyphs.h"

#include <string.h>

Span caret_text(const Caret *caret)
{
    const char *part = (const char *)caret->document->parts[caret->tab.part].bytes.bytes;
    return (Span){part + caret->tab.start, caret->tab.size};
}

size_t caret_selection_start(const Caret *caret)
{
    return caret->cursor < caret->anchor ? caret->cursor : caret->anchor;
}

Span caret_selection(const Caret *caret)
{
    size_t start = caret_selection_start(caret);
    return (Span){caret_text(caret).text + start, caret->cursor + caret->anchor - 2 * start};
}

size_t caret_line_start(const Caret *caret, size_t at)
{
    const char *text = caret_text(caret).text;
    while (at > 0 && text[at - 1] != '\n')
        at--;
    return at;
}

size_t caret_line_end(const Caret *caret, size_t at)
{
    Span text = caret_text(caret);
    const char *end = memchr(text.text + at, '\n', text.size - at);
    return end ? (size_t)(end - text.text) : text.size;
}

size_t caret_place_below(const Caret *caret, int lines, int x)
{
    size_t start = caret_line_start(caret, caret->cursor);
    for (; lines < 0; lines++) {
        if (start == 0)
            return 0;
        start = caret_line_start(caret, start - 1);
    }
    for (; lines > 0; lines--) {
        start = caret_line_end(caret, start) + 1;
        if (start > caret->tab.size)
            return caret->tab.size;
    }
    Span line = {caret_text(caret).text + start, caret_line_end(caret, start) - start};
    return start + glyphs_place_at(line, x);
}

int caret_x(const Caret *caret)
{
    size_t start = caret_line_start(caret, caret->cursor);
    return glyphs_width((Span){caret_text(caret).text + start, caret->cursor - start});
}

static bool give_line(Caret *caret)
{
    CodeTab *tab = &caret->tab;
    bool is_at_end = tab->start == caret->document->parts[tab->part].bytes.size;
    if (!document_splice(caret->document, tab->part, tab->start, 0, "\n", 1))
        return false;
    tab->start += is_at_end;
    tab->lacks_line = false;
    return true;
}

static size_t moved(size_t place, size_t at, size_t removed, size_t inserted)
{
    if (place <= at)
        return place;
    return place < at + removed ? at : place - removed + inserted;
}

bool caret_splice(Caret *caret, size_t at, size_t removed, Span text)
{
    CodeTab *tab = &caret->tab;
    if ((tab->lacks_line && text.size > 0 && !give_line(caret)) ||
        !document_splice(caret->document, tab->part, tab->start + at, removed, text.text,
                         text.size)) {
        caret->is_refused = true;
        return false;
    }
    tab->size = tab->size - removed + text.size;
    caret->cursor = moved(caret->cursor, at, removed, text.size);
    caret->anchor = moved(caret->anchor, at, removed, text.size);
    return true;
}

#include "studio/code/index.h"

#include "fc8/tokens.h"

#include <string.h>

static bool find_lines(CodeIndex *index)
{
    index->line_starts.size = 0;
    index->line_count = 0;
    for (size_t at = 0; at <= index->text.size; index->line_count++) {
        if (!buffer_append(&index->line_starts, &at, sizeof at))
            return false;
        const char *end = memchr(index->text.text + at, '\n', index->text.size - at);
        at = (end ? (size_t)(end - index->text.text) : index->text.size) + 1;
    }
    return true;
}

static bool is_include(Span text, size_t at)
{
    Span rest = span_from(text, at);
    if (!span_starts_with(rest, "#include ") && !span_starts_with(rest, "#include\t"))
        return false;
    while (at > 0 && (text.text[at - 1] == ' ' || text.text[at - 1] == '\t'))
        at--;
    return at == 0 || text.text[at - 1] == '\n';
}

static void mark_lexemes(CodeIndex *index)
{
    uint8_t *marks = index->marks.bytes;
    memset(marks, MARK_BLANK, index->text.size + 1);
    index->tokens = 0;
    for (fc8_lexeme lexeme = {0}; fc8_next_lexeme(index->text.text, &lexeme);) {
        size_t at = (size_t)(lexeme.text - index->text.text);
        int kind = (int)lexeme.kind;
        if (*lexeme.text == '#' && is_include(index->text, at)) {
            kind = MARK_INCLUDE;
            lexeme.size = strcspn(lexeme.text, "\n");
            lexeme.is_counted = false;
        }
        marks[at] = (uint8_t)(kind | MARK_START | (lexeme.is_counted ? MARK_TOKEN : 0));
        if (lexeme.size > 1)
            memset(marks + at + 1, kind, lexeme.size - 1);
        index->tokens += lexeme.is_counted;
    }
}

bool index_update(CodeIndex *index, const Part *part)
{
    index->text = (Span){(const char *)part->bytes.bytes, part->bytes.size};
    if (index->revision == part->revision)
        return true;
    if (!buffer_reserve(&index->marks, index->text.size) || !find_lines(index))
        return false;
    mark_lexemes(index);
    index->revision = part->revision;
    return true;
}

void index_free(CodeIndex *index)
{
    buffer_free(&index->marks);
    buffer_free(&index->line_starts);
    *index = (CodeIndex){0};
}

Span index_line(const CodeIndex *index, int line)
{
    size_t start = index_line_start(index, line);
    size_t end =
        line + 1 < index->line_count ? index_line_start(index, line + 1) - 1 : index->text.size;
    return (Span){index->text.text + start, end - start};
}

int index_line_at(const CodeIndex *index, size_t at)
{
    int first = 0, last = index->line_count - 1;
    while (first < last) {
        int middle = (first + last + 1) / 2;
        if (index_line_start(index, middle) <= at)
            first = middle;
        else
            last = middle - 1;
    }
    return first;
}

Span index_lexeme(const CodeIndex *index, size_t at)
{
    const uint8_t *marks = index->marks.bytes;
    int kind = index_kind(index, at);
    if (kind == MARK_BLANK)
        return (Span){index->text.text + at, 0};
    size_t end = at + 1;
    while (!(marks[at] & MARK_START))
        at--;
    while (marks[end] == kind)
        end++;
    return (Span){index->text.text + at, end - at};
}

size_t index_count_tokens(const CodeIndex *index, size_t at, size_t size)
{
    size_t count = 0;
    for (size_t end = at + size; at < end; at++)
        count += (index->marks.bytes[at] & MARK_TOKEN) != 0;
    return count;
}

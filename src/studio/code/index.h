// What the core's lexer makes of one part of the document: its lines, its lexemes and its tokens.
#ifndef FC8_STUDIO_CODE_INDEX_H
#define FC8_STUDIO_CODE_INDEX_H

#include "base/span.h"
#include "studio/document/document.h"

// Each byte has a mark: its fc8_lexeme_kind or one of these two, and the flags.
enum {
    MARK_BLANK = 6,
    MARK_INCLUDE = 7,
    MARK_KIND = 7,
    MARK_START = 8,  // of a lexeme
    MARK_TOKEN = 16, // the start of one that counts
};

// Starts as all zeroes. Lines are counted from 0.
typedef struct {
    Span text; // the part's own, so good only until it changes
    uint64_t revision;
    Buffer marks;
    Buffer line_starts; // of size_t
    int line_count;
    size_t tokens;
} CodeIndex;

// Does nothing if the part is as it was. False if there is no memory.
bool index_update(CodeIndex *index, const Part *part);
void index_free(CodeIndex *index);

static inline size_t index_line_start(const CodeIndex *index, int line)
{
    return ((const size_t *)index->line_starts.bytes)[line];
}

static inline int index_kind(const CodeIndex *index, size_t at)
{
    return index->marks.bytes[at] & MARK_KIND;
}

Span index_line(const CodeIndex *index, int line); // without its "\n"
int index_line_at(const CodeIndex *index, size_t at);
// The lexeme that holds a byte.
Span index_lexeme(const CodeIndex *index, size_t at);
size_t index_count_tokens(const CodeIndex *index, size_t at, size_t size);

#endif

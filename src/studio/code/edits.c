#include "studio/code/edits.h"

static const Span nothing = {"", 0};

void edit_insert(Caret *caret, Span text)
{
    size_t start = caret_selection_start(caret);
    if (caret_splice(caret, start, caret_selection(caret).size, text))
        caret->cursor = caret->anchor = start + text.size;
}

void edit_erase(Caret *caret, size_t to)
{
    if (caret->cursor == caret->anchor)
        caret->anchor = to;
    edit_insert(caret, nothing);
}

static size_t indent_end(const Caret *caret, size_t line_start, size_t limit)
{
    const char *text = caret_text(caret).text;
    while (line_start < limit && (text[line_start] == ' ' || text[line_start] == '\t'))
        line_start++;
    return line_start;
}

// A line break, the indent of the selection's line, and `more`.
static void append_line(Buffer *text, const Caret *caret, const char *more)
{
    size_t at = caret_selection_start(caret), start = caret_line_start(caret, at);
    buffer_append_text(text, "\n");
    buffer_append(text, caret_text(caret).text + start, indent_end(caret, start, at) - start);
    buffer_append_text(text, more);
}

// The cursor ends `kept` bytes into the text, which is freed.
static void insert_built(Caret *caret, Buffer *text, size_t kept)
{
    size_t start = caret_selection_start(caret);
    if (!buffer_finish(text, NULL))
        caret->is_refused = true;
    else if (caret_splice(caret, start, caret_selection(caret).size,
                          (Span){(const char *)text->bytes, text->size}))
        caret->cursor = caret->anchor = start + kept;
    buffer_free(text);
}

void edit_break_line(Caret *caret)
{
    Buffer text = {0};
    append_line(&text, caret, "");
    insert_built(caret, &text, text.size);
}

void edit_open_block(Caret *caret, const char *closer)
{
    Buffer text = {0};
    append_line(&text, caret, "\t");
    size_t kept = text.size;
    if (*closer)
        append_line(&text, caret, closer);
    insert_built(caret, &text, kept);
}

static size_t lines_start(const Caret *caret)
{
    return caret_line_start(caret, caret_selection_start(caret));
}

// A selection that ends at a line's start has none of that line.
static size_t lines_end(const Caret *caret)
{
    Span selection = caret_selection(caret);
    size_t end = caret_selection_start(caret) + selection.size;
    return caret_line_end(caret,
                          end - (selection.size > 0 && selection.text[selection.size - 1] == '\n'));
}

void edit_duplicate(Caret *caret)
{
    size_t start = lines_start(caret), cursor = caret->cursor, anchor = caret->anchor;
    Buffer text = {0};
    buffer_append(&text, caret_text(caret).text + start, lines_end(caret) - start);
    buffer_append_text(&text, "\n");
    if (!buffer_finish(&text, NULL)) {
        caret->is_refused = true;
    } else if (caret_splice(caret, start, 0, (Span){(const char *)text.bytes, text.size})) {
        caret->cursor = cursor + text.size;
        caret->anchor = anchor + text.size;
    }
    buffer_free(&text);
}

typedef struct {
    size_t start, words, end; // `words` is after the indent
} Line;

// From the last line to the first, so that an edit moves none that is to come. Starts as zeroes.
typedef struct {
    Line line;
    size_t first;
    bool has_begun;
} LineWalk;

static bool walk_lines(LineWalk *walk, const Caret *caret)
{
    if (walk->has_begun && walk->line.start == walk->first)
        return false;
    size_t end = walk->has_begun ? walk->line.start - 1 : lines_end(caret);
    if (!walk->has_begun)
        walk->first = lines_start(caret);
    size_t start = caret_line_start(caret, end);
    walk->line = (Line){start, indent_end(caret, start, end), end};
    walk->has_begun = true;
    return true;
}

void edit_indent(Caret *caret)
{
    for (LineWalk walk = {0}; walk_lines(&walk, caret);)
        if (walk.line.end > walk.line.start)
            caret_splice(caret, walk.line.start, 0, (Span){"\t", 1});
}

void edit_outdent(Caret *caret)
{
    for (LineWalk walk = {0}; walk_lines(&walk, caret);)
        if (walk.line.words > walk.line.start)
            caret_splice(caret, walk.line.start, 1, nothing);
}

static Span words_of(const Caret *caret, Line line)
{
    return (Span){caret_text(caret).text + line.words, line.end - line.words};
}

// Dashes alone would make a long comment of "[[", and a tab's mark of ">8".
static bool needs_space(Span words)
{
    return span_starts_with(words, "[[") || span_starts_with(words, "[=") ||
           span_starts_with(words, ">8");
}

void edit_toggle_comment(Caret *caret)
{
    bool are_comments = true;
    for (LineWalk walk = {0}; walk_lines(&walk, caret);) {
        Span words = words_of(caret, walk.line);
        are_comments &= words.size == 0 || span_starts_with(words, "--");
    }
    for (LineWalk walk = {0}; walk_lines(&walk, caret);) {
        Span words = words_of(caret, walk.line);
        if (words.size == 0)
            continue;
        if (are_comments) {
            bool has_space = span_starts_with(words, "-- ") && needs_space(span_from(words, 3));
            caret_splice(caret, walk.line.words, 2 + (size_t)has_space, nothing);
        } else {
            caret_splice(caret, walk.line.words, 0, (Span){"-- ", 2 + (size_t)needs_space(words)});
        }
    }
}

#include "studio/code/structure.h"

#include "fc8/tokens.h"

#include <string.h>

static size_t place_of(const CodeIndex *index, Span lexeme)
{
    return (size_t)(lexeme.text - index->text.text);
}

static bool starts(const CodeIndex *index, size_t at, int kind)
{
    return (index->marks.bytes[at] & (MARK_START | MARK_KIND)) == (MARK_START | kind);
}

static bool is_keyword(const CodeIndex *index, size_t at, const char *keyword)
{
    return starts(index, at, FC8_LEXEME_KEYWORD) &&
           strncmp(index->text.text + at, keyword, strlen(keyword)) == 0;
}

// 1 for a lexeme that opens, and -1 for one that closes. A one-line `if (a) b` has neither.
static int block_step(const CodeIndex *index, size_t at)
{
    if (!starts(index, at, FC8_LEXEME_KEYWORD))
        return 0;
    if (is_keyword(index, at, "function") || is_keyword(index, at, "do") ||
        is_keyword(index, at, "then") || is_keyword(index, at, "repeat"))
        return 1;
    return -(is_keyword(index, at, "end") || is_keyword(index, at, "until") ||
             is_keyword(index, at, "elseif"));
}

static int bracket_step(const CodeIndex *index, size_t at, const char *brackets)
{
    char glyph = index->text.text[at];
    int step = (glyph == brackets[0]) - (glyph == brackets[1]);
    return step != 0 && starts(index, at, FC8_LEXEME_SYMBOL) ? step : 0;
}

static int step_at(const CodeIndex *index, size_t at, const char *brackets)
{
    return brackets ? bracket_step(index, at, brackets) : block_step(index, at);
}

// Looks on from a place for what closes (1) or opens (-1) the pair that it is in.
static bool find_edge(const CodeIndex *index, size_t *at, int direction, const char *brackets)
{
    for (int depth = direction; depth != 0; depth += step_at(index, *at, brackets)) {
        if (*at == (direction < 0 ? 0 : index->text.size))
            return false;
        *at = direction < 0 ? *at - 1 : *at + 1;
    }
    return true;
}

static bool find_pair_from(const CodeIndex *index, size_t at, Span pair[2])
{
    static const char *const kinds[] = {"()", "[]", "{}", NULL};
    pair[0] = index_lexeme(index, at);
    at = place_of(index, pair[0]);
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
        int direction = step_at(index, at, kinds[kind]);
        if (direction == 0)
            continue;
        if (!find_edge(index, &at, direction, kinds[kind]))
            return false;
        pair[1] = index_lexeme(index, at);
        return true;
    }
    return false;
}

bool structure_find_pair(const CodeIndex *index, size_t at, Span pair[2])
{
    return find_pair_from(index, at, pair) || (at > 0 && find_pair_from(index, at - 1, pair));
}

const char *structure_closer(const CodeIndex *index, size_t at)
{
    const char *closer = NULL;
    size_t start = index_line_start(index, index_line_at(index, at));
    for (int depth = 0; at-- > start;) {
        depth += block_step(index, at);
        if (!closer && depth > 0) {
            closer = is_keyword(index, at, "repeat") ? "until " : "end";
            if (!is_keyword(index, at, "then"))
                break;
        } else if (closer && is_keyword(index, at, "if")) {
            break;
        } else if (depth == 0 && is_keyword(index, at, "else")) {
            return "";
        }
    }
    return closer;
}

static size_t before_blanks(const CodeIndex *index, size_t at)
{
    while (at > 0 && index_kind(index, at - 1) == MARK_BLANK)
        at--;
    return at;
}

static size_t after_blanks(const CodeIndex *index, size_t at)
{
    while (at < index->text.size && index_kind(index, at) == MARK_BLANK)
        at++;
    return at;
}

Span structure_called_name(const CodeIndex *index, size_t at)
{
    while (find_edge(index, &at, -1, "()")) {
        size_t end = before_blanks(index, at);
        if (end > 0 && index_kind(index, end - 1) == FC8_LEXEME_NAME)
            return index_lexeme(index, end - 1);
    }
    return (Span){"", 0};
}

static bool is_in_name(const CodeIndex *index, size_t at)
{
    char glyph = index->text.text[at];
    return index_kind(index, at) == FC8_LEXEME_NAME ||
           (index_kind(index, at) == FC8_LEXEME_SYMBOL && (glyph == '.' || glyph == ':'));
}

static bool read_function(const CodeIndex *index, size_t at, NamedFunction *function)
{
    const char *text = index->text.text;
    size_t start = after_blanks(index, at + strlen("function")), end = start;
    while (is_in_name(index, end))
        end++;
    size_t bracket = after_blanks(index, end);
    size_t size = text[bracket] == '(' ? strcspn(text + bracket + 1, "()\n") + 1 : 0;
    Span parameters = {text + bracket, size + (size > 0 && text[bracket + size] == ')')};
    if (end == start) {
        end = before_blanks(index, at);
        if (end == 0 || text[end - 1] != '=')
            return false;
        start = end = before_blanks(index, end - 1);
        while (start > 0 && is_in_name(index, start - 1))
            start--;
        at = start;
    }
    *function = (NamedFunction){at, {text + start, end - start}, parameters};
    return end > start;
}

bool structure_next_function(const CodeIndex *index, NamedFunction *function)
{
    size_t at = function->parameters.text ? place_of(index, function->parameters) : 0;
    for (; at < index->text.size; at++)
        if (is_keyword(index, at, "function") && read_function(index, at, function))
            return true;
    return false;
}

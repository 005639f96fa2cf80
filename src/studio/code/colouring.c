#include "studio/code/colouring.h"

#include "fc8/tokens.h"
#include "studio/widgets/glyphs.h"

#include <string.h>

static const uint8_t colours[] = {
    [FC8_LEXEME_COMMENT] = CODE_COMMENT, [FC8_LEXEME_STRING] = CODE_STRING,
    [FC8_LEXEME_NUMBER] = CODE_NUMBER,   [FC8_LEXEME_NAME] = CODE_NAME,
    [FC8_LEXEME_KEYWORD] = CODE_KEYWORD, [FC8_LEXEME_SYMBOL] = CODE_SYMBOL,
    [MARK_BLANK] = CODE_COMMENT,         [MARK_INCLUDE] = CODE_KEYWORD,
};

const fc8_function *colouring_find_function(Span name)
{
    const fc8_function *function = NULL;
    for (size_t index = 0; name.size > 0 && (function = fc8_function_at(index)); index++)
        if (*function->name == *name.text && strncmp(function->name, name.text, name.size) == 0 &&
            function->name[name.size] == '\0')
            break;
    return function;
}

// A field such as `a.time` is the author's own, and so is `t`, unless it is called.
static bool is_api(const CodeIndex *index, size_t at)
{
    const char *text = index->text.text;
    bool is_field = at > 0 && (text[at - 1] == '.' || text[at - 1] == ':') &&
                    index->marks.bytes[at - 1] == (MARK_START | FC8_LEXEME_SYMBOL);
    Span name = index_lexeme(index, at);
    return !is_field && (name.size > 1 || text[at + 1] == '(') && colouring_find_function(name);
}

void colouring_draw_line(Canvas *canvas, Box clip, int x, int y, const CodeIndex *index, int line)
{
    const char *text = index->text.text;
    size_t at = index_line_start(index, line), end = at + index_line(index, line).size;
    while (at < end && x < clip.x + clip.width) {
        int kind = index_kind(index, at);
        Span run = {text + at, 1};
        while (at + run.size < end && index->marks.bytes[at + run.size] == kind)
            run.size++;
        int next_x = x + glyphs_width(run);
        if (next_x > clip.x)
            glyphs_draw(canvas, clip, x, y, run,
                        kind == FC8_LEXEME_NAME && is_api(index, at) ? CODE_API : colours[kind]);
        x = next_x;
        at += run.size;
    }
}

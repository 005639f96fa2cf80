// A line that is typed while the debugger holds the cart. It has the stopped call's variables.
#include "fc8/source.h"
#include "studio/prompt/parts.h"

#include <string.h>

static bool is_statement(Span code)
{
    fc8_cart *cart = fc8_source_expand(code.text, code.size, NULL, NULL);
    fc8_error error;
    bool compiles = cart && fc8_cart_compiles(cart, &error);
    fc8_cart_free(cart);
    return compiles;
}

// To print would be to draw on the cart's own screen. Returns the line itself if it is no print.
static Span printed_expression(Span line)
{
    static const char call[] = "print(";
    if (span_starts_with(line, "?"))
        return span_from(line, 1);
    if (span_starts_with(line, call) && line.text[line.size - 1] == ')')
        return (Span){line.text + strlen(call), line.size - strlen(call) - 1};
    return line;
}

void held_line_enter(Prompt *prompt, const char *line)
{
    Span whole = span_trim((Span){line, strlen(line)});
    Span code = printed_expression(whole);
    bool changes = code.size == whole.size && is_statement(code);
    char utf8[TEXT_FIELD_ROOM * FC8_UTF8_PER_GLYPH + 1];
    fc8_text_to_utf8(utf8, code.text, code.size);
    fc8_value value;
    fc8_message why;
    if (!hold_run_code(&prompt->run.hold, utf8, changes, &value, &why))
        prompt_fail(prompt, &why);
    else if (!changes || value.type != FC8_TYPE_NIL)
        paper_print(&prompt->paper, INK_TEXT, value.text);
}

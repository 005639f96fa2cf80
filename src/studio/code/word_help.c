#include "studio/code/word_help.h"

#include "studio/code/function_list.h"
#include "studio/widgets/glyphs.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *words; // with a space on each side
    const char *title, *text;
} topics[] = {
    {" if then elseif else ", "if a then .. elseif b then .. else .. end",
     "runs the first branch whose test is neither false nor nil"},
    {" for in ", "for i=first,last,[step] do .. end",
     "counts through the numbers. for v in all(t) goes through a table"},
    {" while ", "while a do .. end", "goes round for as long as the test holds"},
    {" repeat until ", "repeat .. until a", "goes round at least once, until the test holds"},
    {" do end ", "do .. end", "a block. end also closes if, for, while and function"},
    {" break ", "break", "leaves the innermost loop"},
    {" goto ", "goto name", "jumps to ::name:: in the same function"},
    {" function ", "function name(a,b) .. end", "makes a function, to be called as name(1,2)"},
    {" return ", "return a,b", "leaves the function, and hands the values to its caller"},
    {" local ", "local name=value", "a variable that lasts to the end of its block"},
    {" and or not ", "a and b, a or b, not a",
     "b is looked at only if a does not settle it. the result is a or b itself"},
    {" true false nil ", "true, false, nil",
     "nil is no value at all. only it and false fail a test: 0 passes"},
    {" include ", "#include file", "puts a file's code here. other.p8:1 is one tab of a cart"},
    {" _init ", "function _init()", "called once, when the cart starts"},
    {" _update ", "function _update()", "called 30 times a second, to move the game on"},
    {" _update60 ", "function _update60()", "in place of _update, for 60 frames a second"},
    {" _draw ", "function _draw()", "called for each frame that is shown"},
};

bool word_help_for_keyword(Span word, WordHelp *help)
{
    char spaced[NOTICE_SIZE];
    snprintf(spaced, sizeof spaced, " %.*s ", (int)word.size, word.text);
    for (size_t index = 0; index < sizeof topics / sizeof *topics; index++) {
        if (!strstr(topics[index].words, spaced))
            continue;
        snprintf(help->title, sizeof help->title, "%s", topics[index].title);
        snprintf(help->text, sizeof help->text, "%s", topics[index].text);
        return true;
    }
    return false;
}

static bool find_in_api(Span word, WordHelp *help)
{
    const fc8_function *function = colouring_find_function(word);
    if (!function)
        return false;
    snprintf(help->title, sizeof help->title, "%s(%s)", function->name, function->parameters);
    canvas_spell(help->text, sizeof help->text, function->help);
    return true;
}

// Its help is the comment on the line above it.
static bool find_in_cart(const CodeView *view, Span word, WordHelp *help)
{
    ListedFunction listed;
    if (!function_list_find(view, word, &listed))
        return false;
    Span name = listed.function.name, parameters = listed.function.parameters;
    snprintf(help->title, sizeof help->title, "%.*s%.*s", (int)name.size, name.text,
             (int)parameters.size, parameters.text);
    const CodeIndex *index = &view->tabs.indexes[listed.part];
    int line = index_line_at(index, listed.function.at);
    Span above = line > 0 ? span_trim(index_line(index, line - 1)) : (Span){"", 0};
    bool has_comment = span_starts_with(above, "--") && !span_is(above, "-->8");
    above = span_trim(span_from(above, has_comment ? 2 : above.size));
    snprintf(help->text, sizeof help->text, "%.*s", (int)above.size, above.text);
    return true;
}

static bool find(const CodeView *view, Span word, WordHelp *help)
{
    return word_help_for_keyword(word, help) || find_in_cart(view, word, help) ||
           find_in_api(word, help);
}

bool word_help_find(const CodeView *view, WordHelp *help)
{
    const CodeIndex *index = view_index(view);
    size_t at = view_part_cursor(view);
    bool follows_call = at > 0 && index->text.text[at - 1] == ')';
    return find(view, glyphs_word_at(caret_text(&view->caret), view->caret.cursor), help) ||
           find(view, structure_called_name(index, at), help) ||
           (follows_call && find(view, structure_called_name(index, at - 1), help));
}

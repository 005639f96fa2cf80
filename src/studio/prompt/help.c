// `help`, from the table of commands and the core's table of the API.
#include "studio/code/word_help.h"
#include "studio/prompt/parts.h"

#include <string.h>

static void list_commands(Paper *paper)
{
    enum { COLUMN = 16 };
    Buffer list = {0};
    int count = 0;
    for (const PromptCommand *command = prompt_commands; command->name; command++) {
        if (!command->help)
            continue;
        Path usage = path_format("%s %s", command->name, command->parameters);
        bool is_left = count++ % 2 == 0;
        buffer_append_format(&list, "%-*s%s", is_left ? COLUMN : 0, usage.text,
                             is_left ? "" : "\n");
    }
    if (buffer_finish(&list, NULL))
        paper_print(paper, INK_NAME, (const char *)list.bytes);
    buffer_free(&list);
    paper_print(paper, INK_TEXT,
                "anything else is lua: try ?1+2\n"
                "help api lists its functions\n"
                "tab completes, up goes back\n"
                "esc: editors, ctrl+r: run\n"
                "f9 in the code: breakpoint\n");
}

// Those whose name or help holds the text. Returns whether there are any.
static bool list_functions(Paper *paper, const char *text, const char *heading)
{
    Buffer list = {0};
    const fc8_function *function;
    for (size_t i = 0; (function = fc8_function_at(i)); i++)
        if (*function->name != '_' &&
            (strstr(function->name, text) || strstr(function->help, text)))
            buffer_append_format(&list, "%s%s", list.size ? " " : "", function->name);
    bool has_any = list.size > 0;
    if (has_any) {
        paper_print(paper, INK_TEXT, heading);
        paper_print(paper, INK_NAME, (const char *)list.bytes);
    }
    buffer_free(&list);
    return has_any;
}

static bool explain_command(Paper *paper, const PromptCommand *command)
{
    if (!command)
        return false;
    while (!command->help)
        command--;
    paper_printf(paper, INK_NAME, "%s %s", command->name, command->parameters);
    paper_print(paper, INK_TEXT, command->help);
    return true;
}

static bool explain_function(Paper *paper, Span name)
{
    const fc8_function *function;
    for (size_t i = 0; (function = fc8_function_at(i)); i++) {
        if (span_is(name, function->name)) {
            paper_printf(paper, INK_NAME, "%s(%s)", function->name, function->parameters);
            paper_printf(paper, INK_TEXT, "%s.", function->help);
            return true;
        }
    }
    return false;
}

void command_help(Prompt *prompt, const char *argument)
{
    Paper *paper = &prompt->paper;
    Span name = {argument, strcspn(argument, "(")};
    const PromptCommand *command = command_named(name);
    WordHelp keyword;
    if (!*argument) {
        list_commands(paper);
    } else if (span_is(name, "api")) {
        list_functions(paper, "", "help name explains each:");
    } else if (explain_command(paper, command)) {
        if (command_works_in_lua(command))
            explain_function(paper, name);
    } else if (word_help_for_keyword(name, &keyword)) {
        paper_print(paper, INK_NAME, keyword.title);
        paper_print(paper, INK_TEXT, keyword.text);
    } else if (!explain_function(paper, name) &&
               !list_functions(paper, argument, "perhaps one of these:")) {
        paper_printf(paper, INK_ERROR, "there is no help for %s", argument);
    }
}

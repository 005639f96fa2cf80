// The names in the stopped cart.
#include "fc8/inspect.h"
#include "studio/prompt/parts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 2048 };

// With P8SCII names, for free().
static fc8_variable *list(const Prompt *prompt, fc8_scope scope, size_t *count)
{
    const fc8_console *console = session_console(prompt->run.session);
    size_t room = fc8_variables(console, scope, 0, NULL, 0);
    room = room < MOST_NAMES ? room : MOST_NAMES;
    fc8_variable *variables = calloc(room + 1, sizeof *variables);
    *count = variables ? room : 0;
    fc8_variables(console, scope, 0, variables, *count);
    for (size_t i = 0; i < *count; i++)
        fc8_text_from_utf8(variables[i].name, variables[i].name, strlen(variables[i].name));
    return variables;
}

static bool is_named(const fc8_variable *variable, Span name)
{
    return strlen(variable->name) == name.size && memcmp(variable->name, name.text, name.size) == 0;
}

static bool find(const Prompt *prompt, fc8_scope scope, Span name, fc8_value *value)
{
    size_t count = 0, at = 0;
    fc8_variable *variables = list(prompt, scope, &count);
    while (at < count && !is_named(&variables[at], name))
        at++;
    if (at < count)
        *value = variables[at].value;
    free(variables);
    return at < count;
}

static const fc8_scope globals = {FC8_SCOPE_GLOBALS, FC8_NO_CALL, 0};

bool globals_hold(const Prompt *prompt, Span name)
{
    fc8_value value;
    return prompt->run.repl && find(prompt, globals, name, &value);
}

void globals_list(const Prompt *prompt, Span path, void (*visit)(void *user, const char *name),
                  void *user)
{
    if (!prompt->run.repl)
        return;
    fc8_scope scope = globals;
    while (path.size > 0) {
        Span name = {path.text, strcspn(path.text, ".:")};
        fc8_value value;
        if (!find(prompt, scope, name, &value) || value.type != FC8_TYPE_TABLE)
            return;
        scope = (fc8_scope){FC8_SCOPE_MEMBERS, FC8_NO_CALL, value.id};
        path = span_from(path, name.size + 1);
    }
    size_t count = 0;
    fc8_variable *variables = list(prompt, scope, &count);
    for (size_t i = 0; i < count; i++)
        if (!strchr("[(", variables[i].name[0]))
            visit(user, variables[i].name);
    free(variables);
}

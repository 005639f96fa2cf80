// The names that can finish a word in the debug console.
#include "base/message.h"
#include "debug/dap/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    cJSON *targets;
    const char *prefix;
    int start, length; // of the prefix, as the client counts
} Completion;

// Columns count UTF-16 units, of which a character of four bytes has two.
static int units_of(char byte)
{
    return (byte & 0xc0) == 0x80 ? 0 : (byte & 0xf8) == 0xf0 ? 2 : 1;
}

static int count_units(const char *text, const char *end)
{
    int units = 0;
    for (; text < end; text++)
        units += units_of(*text);
    return units;
}

static char *find_cursor(char *text, int line, int column)
{
    for (; *text && line > 0; text++)
        line -= *text == '\n';
    for (; *text && (column > 0 || units_of(*text) == 0); text++)
        column -= units_of(*text);
    return text;
}

static bool is_offered(const Completion *completion, const char *name)
{
    for (const cJSON *target = completion->targets->child; target; target = target->next)
        if (target->child && strcmp(target->child->valuestring, name) == 0)
            return true;
    return false;
}

static void offer(const Completion *completion, const char *name, const char *type,
                  const char *detail)
{
    if (!is_in_name(*name) || strncmp(name, completion->prefix, strlen(completion->prefix)) != 0)
        return;
    cJSON *target = json_add_item(completion->targets);
    cJSON_AddStringToObject(target, "label", name);
    cJSON_AddStringToObject(target, "type", type);
    cJSON_AddStringToObject(target, "detail", detail);
    cJSON_AddNumberToObject(target, "start", completion->start);
    cJSON_AddNumberToObject(target, "length", completion->length);
}

static void offer_scope(const Adapter *adapter, const Completion *completion, fc8_scope scope)
{
    bool are_fields = scope.kind == FC8_SCOPE_MEMBERS;
    Buffer variables = variables_list(adapter, scope);
    FOR_EACH (fc8_variable, variable, variables) {
        const char *type = are_fields ? "field" : "variable";
        if (are_fields || !is_offered(completion, variable->name))
            offer(completion, variable->name,
                  variable->value.type == FC8_TYPE_FUNCTION ? "function" : type,
                  variable->value.text);
    }
    buffer_free(&variables);
}

static void offer_names(const Adapter *adapter, const Completion *completion, int call)
{
    for (fc8_scope_kind kind = FC8_SCOPE_LOCALS; kind <= FC8_SCOPE_GLOBALS; kind++)
        offer_scope(adapter, completion, (fc8_scope){.kind = kind, .call = call});
    for (size_t index = 0; fc8_function_at(index); index++) {
        const fc8_function *function = fc8_function_at(index);
        fc8_message detail;
        message_fail(&detail, "%s(%s): %s", function->name, function->parameters, function->help);
        if (*function->name != '_' && !is_offered(completion, function->name))
            offer(completion, function->name, "function", detail.text);
    }
}

// `end` is at the dot after a chain such as a.b[1]
static void offer_fields(const Adapter *adapter, const Completion *completion, int call,
                         const char *text, char *end)
{
    *end = '\0';
    for (int depth = 0; end > text; end--) {
        depth += (end[-1] == ']') - (end[-1] == '[');
        if (depth < 0 || (depth == 0 && !is_in_name(end[-1]) && !strchr(".[", end[-1])))
            break;
    }
    fc8_value value;
    if (fc8_evaluate(adapter_console(adapter), call, end, &value, NULL) &&
        value.type == FC8_TYPE_TABLE)
        offer_scope(adapter, completion, (fc8_scope){.kind = FC8_SCOPE_MEMBERS, .id = value.id});
}

bool handle_completions(Adapter *adapter, Request *request)
{
    const cJSON *arguments = request->arguments;
    const char *typed = request_text(request, arguments, "text");
    int line = request_int(request, arguments, "line", 0, 0) - adapter->first_line;
    int column = request_int(request, arguments, "column", 0, 0) - adapter->first_column;
    int call = stack_call_of(adapter, request);
    if (!request_needs(request, arguments, "text") || !request_needs(request, arguments, "column"))
        return false;
    char *text = strdup(typed);
    Completion completion = {.targets = cJSON_AddArrayToObject(request->body, "targets")};
    if (!text || !completion.targets) {
        free(text);
        return request_fail(request, "out of memory");
    }

    char *cursor = find_cursor(text, line, column);
    char *word = cursor;
    *cursor = '\0';
    while (word > text && is_in_name(word[-1]))
        word--;
    completion.prefix = word;
    completion.length = count_units(word, cursor);
    completion.start = count_units(find_cursor(text, line, 0), word) + adapter->first_column;
    bool is_field = word > text + 1 && strchr(".:", word[-1]) && word[-2] != '.';
    if (is_field)
        offer_fields(adapter, &completion, call, text, word - 1);
    else
        offer_names(adapter, &completion, call);
    free(text);
    return true;
}

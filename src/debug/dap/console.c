// Expressions from the client: hovers and watches, which change nothing, and the debug console.
#include "base/words.h"
#include "debug/dap/parts.h"
#include "fc8/source.h"

#include <stdlib.h>
#include <string.h>

static bool say(Request *request, const char *text)
{
    cJSON_AddStringToObject(request->body, "result", text);
    cJSON_AddNumberToObject(request->body, "variablesReference", 0);
    return true;
}

static bool find_pixel(Adapter *adapter, Request *request, char *words)
{
    int place[2] = {-1, -1};
    for (int axis = 0; axis < 2; axis++) {
        const char *word = words_next(&words);
        if (word)
            memory_read_address(word, &place[axis]);
    }
    return motion_find_pixel(adapter, request, place[0], place[1]) &&
           say(request, "going back to where it was drawn");
}

static bool watch(Adapter *adapter, Request *request, int call, const char *name)
{
    fc8_data data;
    fc8_message why;
    if (strcmp(name, "off") == 0) {
        client_breakpoints_unwatch(adapter);
        return say(request, "nothing is watched from here");
    }
    if (!named_data_find(adapter_console(adapter), call, name, 1, &data, &why) ||
        !client_breakpoints_watch(adapter, &data, &why))
        return request_fail(request, "%s", why.text);
    return say(request, "the cart stops where that changes, forwards or backwards");
}

// A name and then another, or a number, is never Lua, but for `and` and `or`.
static bool obey_command(Adapter *adapter, Request *request, int call, char *line)
{
    const char *verb = words_next(&line);
    if (!verb || !is_in_name(*line) || strncmp(line, "and ", 4) == 0 ||
        strncmp(line, "or ", 3) == 0)
        return false;
    if (strcmp(verb, "pixel") == 0)
        find_pixel(adapter, request, line);
    else if (strcmp(verb, "watch") == 0)
        watch(adapter, request, call, words_trim(line));
    else
        return false;
    return true;
}

// Such as `x=1` or `f()`, but not `x`.
static bool is_statement(char *code)
{
    fc8_cart *cart =
        fc8_source_expand(code, fc8_text_from_utf8(code, code, strlen(code)), NULL, NULL);
    fc8_error error;
    bool compiles = cart && fc8_cart_compiles(cart, &error);
    fc8_cart_free(cart);
    return compiles;
}

static bool evaluate(Adapter *adapter, Request *request, int call, const char *code)
{
    fc8_console *console = adapter_console(adapter);
    fc8_value value;
    fc8_message why;
    if (!fc8_evaluate(console, call, code, &value, &why))
        return request_fail(request, "%s", why.text);
    fc8_scope members = {.kind = FC8_SCOPE_MEMBERS, .id = value.id};
    bool is_made = value.members && fc8_variables(console, members, 0, NULL, 0) != value.members;
    bool is_path = !strpbrk(code, " {+-*/");
    variables_describe(adapter, request, request->body, "result", &value,
                       (Reference){.scope = {.call = call},
                                   .expression = is_path ? code : NULL,
                                   .maker = is_made ? code : NULL});
    if (value.type == FC8_TYPE_NUMBER && (value.number & 0xffff) == 0)
        memory_add_address(request->body, "memoryReference", (int)((uint32_t)value.number >> 16));
    return true;
}

static bool execute(Adapter *adapter, Request *request, int call, const char *code)
{
    fc8_value value;
    if (!variables_change(adapter, request, &(fc8_change_request){.call = call, .code = code},
                          &value))
        return false;
    if (value.type == FC8_TYPE_NIL)
        return say(request, "");
    variables_describe(adapter, request, request->body, "result", &value,
                       (Reference){.scope = {.call = call}});
    return true;
}

bool handle_evaluate(Adapter *adapter, Request *request)
{
    const char *code = request_text(request, request->arguments, "expression");
    const char *context = request_text(request, request->arguments, "context");
    int call = stack_call_of(adapter, request);
    if (!request_needs(request, request->arguments, "expression"))
        return false;
    if (!context || strcmp(context, "repl") != 0)
        return evaluate(adapter, request, call, code);

    Buffer copy = {0};
    if (!buffer_set(&copy, code, strlen(code)))
        return request_fail(request, "out of memory");
    if (!obey_command(adapter, request, call, (char *)copy.bytes)) {
        memcpy(copy.bytes, code, copy.size);
        if (is_statement((char *)copy.bytes))
            execute(adapter, request, call, code);
        else
            evaluate(adapter, request, call, code);
    }
    buffer_free(&copy);
    return !request->has_failed;
}

// Values as the client sees them, and the numbers by which it asks for their members.
#include "debug/dap/parts.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REFERENCES = 1 << 20, LONGEST_EXPRESSION = 1024 };

static char *copy_text(const char *text)
{
    return text ? strdup(text) : NULL;
}

int variables_refer(Adapter *adapter, Reference reference)
{
    int count = ITEM_COUNT(adapter->references, Reference);
    if (count >= MOST_REFERENCES || !buffer_reserve(&adapter->references, sizeof reference))
        return 0;
    reference.expression = copy_text(reference.expression);
    reference.maker = copy_text(reference.maker);
    buffer_append(&adapter->references, &reference, sizeof reference);
    return adapter->first_reference + count;
}

void variables_forget(Adapter *adapter)
{
    FOR_EACH (Reference, reference, adapter->references) {
        free((char *)reference->expression);
        free((char *)reference->maker);
    }
    adapter->first_reference += ITEM_COUNT(adapter->references, Reference);
    if (adapter->first_reference > INT_MAX - 2 * MOST_REFERENCES)
        adapter->first_reference = 1;
    buffer_free(&adapter->references);
}

bool variables_find(const Adapter *adapter, Request *request, Reference *found)
{
    int index = request_int(request, request->arguments, "variablesReference", 0, 0) -
                adapter->first_reference;
    if (index < 0 || index >= ITEM_COUNT(adapter->references, Reference))
        return request_fail(request, "\"variablesReference\" is not one of this stop");
    *found = ((const Reference *)adapter->references.bytes)[index];
    return true;
}

Buffer variables_list(const Adapter *adapter, fc8_scope scope)
{
    Buffer list = {0};
    size_t count = fc8_variables(adapter_console(adapter), scope, 0, NULL, 0);
    fc8_variable *variables = buffer_reserve(&list, count * sizeof *variables);
    if (variables) {
        fc8_variables(adapter_console(adapter), scope, 0, variables, count);
        list.size = count * sizeof *variables;
    }
    return list;
}

static void spell_hex(char *text, size_t room, int32_t number)
{
    uint32_t bits = (uint32_t)number;
    int size = snprintf(text, room, "0x%x.%04x", (unsigned)(bits >> 16), (unsigned)(bits & 0xffff));
    while (text[size - 1] == '0')
        size--;
    text[size - (text[size - 1] == '.')] = '\0';
}

static void add_text(Request *request, cJSON *to, const char *key, const fc8_value *value)
{
    const cJSON *format = request_object(request, request->arguments, "format");
    const char *context = request_text(request, request->arguments, "context");
    char hex[16];
    char both[FC8_VALUE_TEXT_SIZE + sizeof hex + 3];
    spell_hex(hex, sizeof hex, value->number);
    snprintf(both, sizeof both, "%s (%s)", value->text, hex);
    if (value->type != FC8_TYPE_NUMBER || (context && strcmp(context, "clipboard") == 0))
        cJSON_AddStringToObject(to, key, value->text);
    else
        cJSON_AddStringToObject(to, key, request_flag(request, format, "hex", false) ? hex : both);
}

void variables_describe(Adapter *adapter, Request *request, cJSON *to, const char *key,
                        const fc8_value *value, Reference origin)
{
    static const char *const types[] = {
        [FC8_TYPE_NIL] = "nil",         [FC8_TYPE_BOOLEAN] = "boolean",
        [FC8_TYPE_NUMBER] = "number",   [FC8_TYPE_STRING] = "string",
        [FC8_TYPE_TABLE] = "table",     [FC8_TYPE_FUNCTION] = "function",
        [FC8_TYPE_COROUTINE] = "thread"};
    add_text(request, to, key, value);
    cJSON_AddStringToObject(to, "type", types[value->type]);
    Reference members = {
        .scope = {.kind = FC8_SCOPE_MEMBERS, .call = origin.scope.call, .id = value->id},
        .length = value->length,
        .expression = value->type == FC8_TYPE_TABLE ? origin.expression : NULL,
        .maker = origin.maker};
    cJSON_AddNumberToObject(to, "variablesReference",
                            value->members ? variables_refer(adapter, members) : 0);
    if (value->members) {
        cJSON_AddNumberToObject(to, "indexedVariables", (double)value->length);
        cJSON_AddNumberToObject(to, "namedVariables", (double)(value->members - value->length));
    }
}

// The code that leads to a variable, for the client to watch. False if there is none.
static bool spell_path(const Reference *parent, const char *name, char path[LONGEST_EXPRESSION])
{
    bool is_member = parent->scope.kind == FC8_SCOPE_MEMBERS;
    bool is_index = *name == '[';
    if (strchr("(.", *name) || (is_member ? !parent->expression : is_index) ||
        (is_index && !strchr("\"-0123456789", name[1])))
        return false;
    return snprintf(path, LONGEST_EXPRESSION, "%s%s%s", is_member ? parent->expression : "",
                    is_member && !is_index ? "." : "", name) < LONGEST_EXPRESSION;
}

static void add_variable(Adapter *adapter, Request *request, cJSON *list, const Reference *parent,
                         const fc8_variable *variable)
{
    char path[LONGEST_EXPRESSION];
    Reference origin = *parent;
    origin.expression = spell_path(parent, variable->name, path) ? path : NULL;
    cJSON *item = json_add_item(list);
    cJSON_AddStringToObject(item, "name", variable->name);
    variables_describe(adapter, request, item, "value", &variable->value, origin);
    if (origin.expression)
        cJSON_AddStringToObject(item, "evaluateName", path);
}

static size_t list_page(const Adapter *adapter, const Reference *reference, size_t first,
                        fc8_variable *variables, size_t room)
{
    fc8_console *console = adapter_console(adapter);
    if (!reference->maker)
        return fc8_variables(console, reference->scope, first, variables, room);
    return fc8_variables_after(console, reference->scope.call, reference->maker, reference->scope,
                               first, variables, room);
}

bool handle_variables(Adapter *adapter, Request *request)
{
    const char *filter = request_text(request, request->arguments, "filter");
    size_t first = (size_t)request_int(request, request->arguments, "start", 0, 0);
    size_t wanted = (size_t)request_int(request, request->arguments, "count", 0, 0);
    Reference reference = {0};
    if (!variables_find(adapter, request, &reference) || request->has_failed)
        return false;
    cJSON *list = cJSON_AddArrayToObject(request->body, "variables");
    if (reference.is_memory) {
        memory_list_regions(list);
        return true;
    }

    size_t end = list_page(adapter, &reference, 0, NULL, 0);
    if (filter && strcmp(filter, "named") == 0)
        first += reference.length;
    else if (filter && strcmp(filter, "indexed") == 0 && reference.length < end)
        end = reference.length;
    size_t count = first < end ? end - first : 0;
    count = wanted && wanted < count ? wanted : count;
    fc8_variable *variables = calloc(count + 1, sizeof *variables);
    if (!variables)
        return request_fail(request, "out of memory");
    list_page(adapter, &reference, first, variables, count);
    for (size_t index = 0; index < count; index++)
        add_variable(adapter, request, list, &reference, &variables[index]);
    free(variables);
    return true;
}

bool variables_change(Adapter *adapter, Request *request, const fc8_change_request *change,
                      fc8_value *value)
{
    fc8_message why;
    if (!debugger_change(adapter->debugger, change, value, &why))
        return request_fail(request, "%s", why.text);
    // Evaluated again, these expressions would make other values.
    FOR_EACH (Reference, reference, adapter->references)
        reference->scope.id = reference->maker ? 0 : reference->scope.id;
    adapter->has_changed_variables = true;
    return true;
}

void variables_tell_of_change(Adapter *adapter)
{
    if (adapter->has_changed_variables && adapter->takes_invalidation) {
        cJSON *body = cJSON_CreateObject();
        cJSON_AddItemToArray(cJSON_AddArrayToObject(body, "areas"),
                             cJSON_CreateString("variables"));
        outbox_send_event(&adapter->outbox, "invalidated", body);
    }
    adapter->has_changed_variables = false;
}

bool handle_set_variable(Adapter *adapter, Request *request)
{
    const cJSON *arguments = request->arguments;
    fc8_change_request change = {.code = request_text(request, arguments, "value"),
                                 .name = request_text(request, arguments, "name")};
    Reference reference = {0};
    if (!variables_find(adapter, request, &reference) ||
        !request_needs(request, arguments, "name") || !request_needs(request, arguments, "value"))
        return false;
    if (reference.is_memory)
        return request_fail(request, "memory is changed by poke() in the debug console");
    if (reference.maker)
        return request_fail(request, "this value was made by an expression, and is not the cart's");
    change.scope = reference.scope;
    change.call = reference.scope.call;
    fc8_value value;
    if (!variables_change(adapter, request, &change, &value))
        return false;
    variables_describe(adapter, request, request->body, "value", &value,
                       (Reference){.scope = reference.scope});
    return true;
}

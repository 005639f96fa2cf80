// What a data breakpoint can watch, and the ids by which the client names that.
#include "base/message.h"
#include "debug/dap/parts.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IDS = 10000 };

static bool data_of_variable(const Adapter *adapter, fc8_scope scope, const char *name,
                             fc8_data *data, fc8_message *why)
{
    return fc8_data_of_variable(adapter_console(adapter), scope, name, data) ||
           message_fail(why, "only a global, a table's field or memory can be watched");
}

static bool is_local(const Adapter *adapter, int call, const char *name)
{
    bool is_found = false;
    for (fc8_scope_kind kind = FC8_SCOPE_LOCALS; kind <= FC8_SCOPE_TOP_LEVEL; kind++) {
        Buffer locals = variables_list(adapter, (fc8_scope){.kind = kind, .call = call});
        FOR_EACH (fc8_variable, local, locals)
            is_found |= strcmp(local->name, name) == 0;
        buffer_free(&locals);
    }
    return is_found;
}

// The key is as fc8_variables() would name it.
static bool data_of_field(const Adapter *adapter, int call, const char *name, const char *key,
                          fc8_data *data, fc8_message *why)
{
    char *table = strdup(name);
    if (!table)
        return message_no_memory(why);
    table[key - name] = '\0';
    fc8_value value;
    bool is_evaluated = fc8_evaluate(adapter_console(adapter), call, table, &value, why);
    free(table);
    if (!is_evaluated)
        return false;
    if (*key == '.' && value.type == FC8_TYPE_TABLE) { // it may be nil now, which is often the bug
        *data = fc8_data_of_field(adapter_console(adapter), value.id, key + 1);
        return true;
    }
    fc8_scope members = {.kind = FC8_SCOPE_MEMBERS, .id = value.id};
    return fc8_data_of_variable(adapter_console(adapter), members, key, data) ||
           message_fail(why, "there is no field %s now", name);
}

bool data_of_name(Adapter *adapter, int call, const char *name, int size, fc8_data *data,
                  fc8_message *why)
{
    int address = 0;
    if (isdigit((unsigned char)*name)) {
        if (!memory_read_address(name, &address) || size > FC8_RAM_SIZE - address)
            return message_fail(why, "addresses are from 0 to 0xffff");
        *data = fc8_data_of_memory((uint16_t)address, size);
        return true;
    }
    const char *key = name + strlen(name);
    while (key > name && is_in_name(key[-1]))
        key--;
    if (key > name)
        key = key[-1] == '.' ? key - 1 : strrchr(name, '[');
    if (key && key > name)
        return data_of_field(adapter, call, name, key, data, why);
    if (!key || !is_in_name(*name) || is_local(adapter, call, name))
        return message_fail(why, "only a global, a table's field or memory can be watched");
    *data = fc8_data_of_global(name);
    return true;
}

bool data_of_id(const Adapter *adapter, const char *id, fc8_data *data)
{
    char *end = NULL;
    unsigned long index = strtoul(id, &end, 10);
    if (end == id || *end || index >= ITEM_COUNT(adapter->watched, fc8_data))
        return false;
    *data = ((const fc8_data *)adapter->watched.bytes)[index];
    return true;
}

static bool add_id(Adapter *adapter, const fc8_data *data, cJSON *to, fc8_message *why)
{
    size_t index = ITEM_COUNT(adapter->watched, fc8_data);
    if (index == MOST_IDS || !buffer_append(&adapter->watched, data, sizeof *data))
        return message_no_memory(why);
    char id[16];
    snprintf(id, sizeof id, "%d", (int)index);
    cJSON_AddStringToObject(to, "dataId", id);
    return true;
}

bool handle_data_breakpoint_info(Adapter *adapter, Request *request)
{
    const cJSON *arguments = request->arguments;
    const char *name = request_text(request, arguments, "name");
    int size = request_int(request, arguments, "bytes", 1, 1);
    int call = stack_call_of(adapter, request);
    bool is_member = request_int(request, arguments, "variablesReference", 0, 0) != 0;
    Reference parent = {0};
    if (!request_needs(request, arguments, "name") ||
        (is_member && !variables_find(adapter, request, &parent)))
        return false;

    fc8_data data;
    fc8_message why = {"it is not in the cart's memory"};
    bool is_known = false;
    if (!is_member)
        is_known = data_of_name(adapter, call, name, size, &data, &why);
    else if (parent.is_memory)
        is_known = memory_find_region(name, &data);
    else if (!parent.maker)
        is_known = data_of_variable(adapter, parent.scope, name, &data, &why);
    if (!is_known || !add_id(adapter, &data, request->body, &why)) {
        cJSON_AddNullToObject(request->body, "dataId");
        cJSON_AddStringToObject(request->body, "description", why.text);
        return true;
    }
    cJSON_AddStringToObject(request->body, "description", name);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(request->body, "accessTypes"),
                         cJSON_CreateString("write"));
    return true;
}

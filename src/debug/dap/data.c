// What a data breakpoint can watch, and the ids by which the client names that.
#include "base/message.h"
#include "debug/dap/parts.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_IDS = 10000 };

static bool data_of_variable(const Adapter *adapter, fc8_scope scope, const char *name,
                             fc8_data *data, fc8_message *why)
{
    return fc8_data_of_variable(adapter_console(adapter), scope, name, data) ||
           message_fail(why, "only a global, a table's field or memory can be watched");
}

bool data_of_id(const Adapter *adapter, const char *id, fc8_data *data)
{
    char *end = NULL;
    unsigned long index = strtoul(id, &end, 10);
    if (end == id || *end || index >= (unsigned long)ITEM_COUNT(adapter->watched, fc8_data))
        return false;
    *data = ITEMS_OF(adapter->watched, fc8_data)[index];
    return true;
}

static bool add_id(Adapter *adapter, const fc8_data *data, cJSON *to, fc8_message *why)
{
    int index = ITEM_COUNT(adapter->watched, fc8_data);
    if (index == MOST_IDS || !buffer_append(&adapter->watched, data, sizeof *data))
        return message_no_memory(why);
    char id[16];
    snprintf(id, sizeof id, "%d", index);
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
        is_known = named_data_find(adapter_console(adapter), call, name, size, &data, &why);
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

#include "debug/named_data.h"

#include "base/buffer.h"
#include "base/message.h"
#include "base/words.h"

#include <string.h>

static bool is_local(const fc8_console *console, int call, const char *name)
{
    fc8_variable variable;
    for (fc8_scope_kind kind = FC8_SCOPE_LOCALS; kind <= FC8_SCOPE_TOP_LEVEL; kind++) {
        fc8_scope scope = {.kind = kind, .call = call};
        for (size_t index = 0; index < fc8_variables(console, scope, index, &variable, 1); index++)
            if (strcmp(variable.name, name) == 0)
                return true;
    }
    return false;
}

// A plain number is not left to Lua, in which one that is too large would wrap.
static bool find_memory(fc8_console *console, int call, const char *name, int size, fc8_data *data,
                        fc8_message *why)
{
    int64_t address = 0;
    if (!words_integer(name, &address)) {
        fc8_value value;
        if (!fc8_evaluate(console, call, name, &value, why))
            return false;
        address = value.type == FC8_TYPE_NUMBER ? (int64_t)((uint32_t)value.number >> 16) : -1;
    }
    if (address < 0 || address > FC8_RAM_SIZE - size)
        return message_fail(why, "addresses are from 0 to 0xffff");
    *data = fc8_data_of_memory((uint16_t)address, size);
    return true;
}

// The key is the end of the name, as fc8_variables() would spell it.
static bool find_field(fc8_console *console, int call, const char *name, const char *key,
                       fc8_data *data, fc8_message *why)
{
    Buffer table = {0};
    if (!buffer_set(&table, name, (size_t)(key - name)))
        return message_no_memory(why);
    fc8_value value;
    bool is_table = fc8_evaluate(console, call, (const char *)table.bytes, &value, why) &&
                    (value.type == FC8_TYPE_TABLE ||
                     message_fail(why, "%s is not a table", (const char *)table.bytes));
    buffer_free(&table);
    if (!is_table)
        return false;
    if (*key == '.') { // it may be nil now, which is often the bug
        *data = fc8_data_of_field(console, value.id, key + 1);
        return true;
    }
    fc8_scope members = {.kind = FC8_SCOPE_MEMBERS, .id = value.id};
    return fc8_data_of_variable(console, members, key, data) ||
           message_fail(why, "there is no field %s now", name);
}

bool named_data_find(fc8_console *console, int call, const char *name, int size, fc8_data *data,
                     fc8_message *why)
{
    if (isdigit((unsigned char)*name))
        return find_memory(console, call, name, size, data, why);
    const char *key = name + strlen(name);
    while (key > name && is_in_name(key[-1]))
        key--;
    if (key > name)
        key = key[-1] == '.' && *key ? key - 1 : strrchr(name, '[');
    if (key && key > name)
        return find_field(console, call, name, key, data, why);
    if (!key || !is_in_name(*name) || is_local(console, call, name))
        return message_fail(why, "name a global, a field such as p.x, or an address");
    *data = fc8_data_of_global(name);
    return true;
}

#include "studio/debugging/named_data.h"

#include "base/message.h"
#include "studio/widgets/glyphs.h"

#include <ctype.h>
#include <string.h>

static bool is_name(const char *text)
{
    const char *end = text;
    while (glyph_is_wordy(*end))
        end++;
    return end > text && !*end;
}

static bool is_local(const Hold *hold, const char *name)
{
    const fc8_console *console = session_console(hold->session);
    fc8_variable variable;
    for (fc8_scope_kind kind = FC8_SCOPE_LOCALS; kind <= FC8_SCOPE_TOP_LEVEL; kind++) {
        fc8_scope scope = {.kind = kind, .call = hold->call};
        for (size_t index = 0; index < fc8_variables(console, scope, index, &variable, 1); index++)
            if (strcmp(variable.name, name) == 0)
                return true;
    }
    return false;
}

static bool find_field(Hold *hold, const char *name, const char *dot, fc8_data *data,
                       fc8_message *why)
{
    Path table = path_format("%.*s", (int)(dot - name), name);
    fc8_value value;
    if (!hold_run_code(hold, table.text, false, &value, why))
        return false;
    if (value.type != FC8_TYPE_TABLE)
        return message_fail(why, "%s is not a table", table.text);
    *data = fc8_data_of_field(session_console(hold->session), value.id, dot + 1);
    return true;
}

bool named_data_find(Hold *hold, const char *name, fc8_data *data, fc8_message *why)
{
    const char *dot = strrchr(name, '.');
    fc8_value address;
    if (isdigit((unsigned char)*name)) {
        if (!hold_run_code(hold, name, false, &address, why))
            return false;
        *data = fc8_data_of_memory((uint16_t)((uint32_t)address.number >> 16), 1);
        return true;
    }
    if (dot && is_name(dot + 1))
        return find_field(hold, name, dot, data, why);
    if (!is_name(name) || is_local(hold, name))
        return message_fail(why, "name a global, a field such as p.x, or an address");
    *data = fc8_data_of_global(name);
    return true;
}

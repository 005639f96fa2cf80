// Values and the names of variables as text, with no metamethod called and nothing allocated in
// Lua.
#ifndef FC8_CORE_CONSOLE_INSPECT_DESCRIBE_H
#define FC8_CORE_CONSOLE_INSPECT_DESCRIBE_H

#include "core/console/inspect/scopes.h"

void describe_value(const fc8_console *console, TValue value, fc8_value *out);
void describe_name(const Variable *variable, char name[FC8_VARIABLE_NAME_SIZE]);

// How far the keys 1, 2, 3 run without a gap.
int describe_length(Table *table);

#endif

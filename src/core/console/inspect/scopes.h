// The variables of each scope, and where their values are kept.
#ifndef FC8_CORE_CONSOLE_INSPECT_SCOPES_H
#define FC8_CORE_CONSOLE_INSPECT_SCOPES_H

#include "base/buffer.h"
#include "core/console/inspect/calls.h"

typedef enum {
    VARIABLE_LOCAL, // or an upvalue
    VARIABLE_FIELD,
    VARIABLE_VARARG,
    VARIABLE_METATABLE,
} VariableKind;

typedef struct {
    VariableKind kind;
    TValue key; // a local's name, a field's key, or a vararg's number
    TValue value;
    TValue *slot;   // NULL for a metatable, or a top-level local that no function uses
    Table *table;   // that has the field or the metatable
    UpVal *upvalue; // through which closures share it, if any do
} Variable;

// Starts as all zeroes. Where memory runs out it stays shorter.
typedef struct {
    Buffer buffer;
    Variable *at;
    size_t count;
} Variables;

void variables_free(Variables *variables);

// As fc8_variables() lists them.
Variables inspect_scope(const fc8_console *console, fc8_scope scope);
Variables inspect_members(const fc8_console *console, TValue value);

// All the locals that code at a call can name, with the API's among them, and its varargs.
Variables inspect_visible(const fc8_console *console, int call);

// By the name that fc8_variables() gives it.
bool inspect_find(const fc8_console *console, fc8_scope scope, const char *name, Variable *found);

// The table, function or coroutine with this id, or nil.
TValue inspect_object(const fc8_console *console, uint32_t id);

#endif

// Reading a cart that is not running at the moment: its calls, its variables and expressions in
// their scope. It may be between ticks, stopped by a debugger, ended or failed.
//
// Text is UTF-8, but for the code. Only fc8_change() leaves a trace in the console.
#ifndef FC8_INSPECT_H
#define FC8_INSPECT_H

#include "fc8/fc8.h"

#ifdef __cplusplus
extern "C" {
#endif

// The running cart's code, in P8SCII with includes expanded.
FC8_API const char *fc8_code(const fc8_console *console, size_t *size);

// Calls are numbered from 0, the innermost, out through the coroutines' resumers. A number that no
// call has stands for the end of the cart's code, where its top-level locals are in scope.
enum { FC8_NO_CALL = -1 };

typedef struct {
    fc8_place place;
    int code_line;      // in the cart's code, with includes expanded
    uint32_t coroutine; // its id, or 0 outside any
} fc8_call;

// Fills in up to `room` calls from number `first` on, and returns how many there are in all.
FC8_API size_t fc8_calls(const fc8_console *console, size_t first, fc8_call *calls, size_t room);

typedef enum {
    FC8_TYPE_NIL,
    FC8_TYPE_BOOLEAN,
    FC8_TYPE_NUMBER,
    FC8_TYPE_STRING,
    FC8_TYPE_TABLE,
    FC8_TYPE_FUNCTION,
    FC8_TYPE_COROUTINE,
} fc8_type;

enum { FC8_VALUE_TEXT_SIZE = 512, FC8_VARIABLE_NAME_SIZE = 128 };

typedef struct {
    fc8_type type;
    int32_t number; // 16.16; 0 or 1 for a boolean
    // Of a table, function or coroutine. It stays the same as the cart runs on or is taken back.
    uint32_t id;
    size_t members; // how many variables FC8_SCOPE_MEMBERS lists
    size_t length;  // how many of them, at the start, are a table's [1], [2] and so on
    char text[FC8_VALUE_TEXT_SIZE]; // as code would spell it, on one line; ends in "..." if cut
} fc8_value;

typedef struct {
    char name[FC8_VARIABLE_NAME_SIZE]; // x, [1], ["a b"], or (metatable)
    fc8_value value;
} fc8_variable;

typedef enum {
    FC8_SCOPE_LOCALS,    // of a call, in the order of their declarations
    FC8_SCOPE_UPVALUES,  // of a call
    FC8_SCOPE_TOP_LEVEL, // the cart's top-level locals that are declared before a call's function
    FC8_SCOPE_GLOBALS,   // those that the cart has set, by name
    FC8_SCOPE_API,       // the other globals
    // A table's sequence, its other keys in order, and its metatable; a function's upvalues; or the
    // locals of a coroutine's innermost call.
    FC8_SCOPE_MEMBERS,
} fc8_scope_kind;

typedef struct {
    fc8_scope_kind kind;
    int call;
    uint32_t id; // of the value whose members are meant
} fc8_scope;

// Fills in up to `room` variables from number `first` on, and returns how many there are in all.
// No metamethod is called.
FC8_API size_t fc8_variables(const fc8_console *console, fc8_scope scope, size_t first,
                             fc8_variable *variables, size_t room);

// An evaluation is cut off after as many cycles as a second has.
enum { FC8_EVALUATION_CYCLES = 1 << 23 };

// Evaluates an expression where a call stands, and then undoes all that it did. The host hears
// nothing of it. False, with the reason, after an error.
FC8_API bool fc8_evaluate(fc8_console *console, int call, const char *expression, fc8_value *value,
                          fc8_message *why);

// fc8_variables() as it would be just after that expression, which may have made the table.
FC8_API size_t fc8_variables_after(fc8_console *console, int call, const char *expression,
                                   fc8_scope scope, size_t first, fc8_variable *variables,
                                   size_t room);

typedef struct {
    int call;
    const char *code; // an expression, or statements where there is no `name`
    // If this is not NULL, the expression's value goes to the scope's variable of this name.
    const char *name;
    fc8_scope scope;
} fc8_change_request;

// Runs code where a call stands, and keeps what it does; it costs the cart no cycles. The host
// hears only of printh(). After an error nothing has changed, and it is an error to leave behind a
// function that the code defines. The same request in the same state always has the same effect.
FC8_API bool fc8_change(fc8_console *console, const fc8_change_request *request, fc8_value *value,
                        fc8_message *why);

#ifdef __cplusplus
}
#endif

#endif

// Every function that carts can call, and every continuation.
#ifndef FC8_CORE_BUILTINS_BUILTINS_H
#define FC8_CORE_BUILTINS_BUILTINS_H

#include "core/vm/builtin.h"

// In PICO-8, flip() is a Lua function that first looks for chosen menu items.
enum { BEFORE_FLIP_CYCLES = 60 };

#define API(name, function, cycles, parameters, help) int function(Machine *machine, Args args);
#include "core/builtins/api_table.h"
#undef API

// API_next is the place of next(), and so on.
enum {
#define API(name, function, cycles, parameters, help) API_##name,
#include "core/builtins/api_table.h"
#undef API
    API_FUNCTIONS
};

extern const Builtin api_builtins[API_FUNCTIONS];

// Each ends in a null name.
extern const Builtin coroutine_continuations[];
extern const Builtin flip_continuations[];
extern const Builtin iterator_continuations[];
extern const Builtin menu_continuations[];
extern const Builtin print_continuations[];
extern const Builtin run_continuations[];
extern const Builtin walk_continuations[];

// Sets the globals that every cart begins with.
void builtins_install(Vm *vm);

// Whether every cart begins with this global and this value, or the main loop sets it.
bool builtins_is_initial_global(const char *name, TValue value);

// Before a cart runs, whether it starts or goes on from a state.
void builtins_set_shortcuts(Vm *vm);

// NULL if there is none of that name.
const Builtin *builtins_find(const char *name);

#endif

// How to write a function that carts call.
//
//     static int api_flr(Machine *machine, Args args)
//     {
//         return give_number(args, fixed_floor(arg_number(args, 0)));
//     }
//     const Builtin math_builtins[] = {{"flr", api_flr, 0}, {0}};
//
// Results overwrite the arguments, so read those first. The collector runs only between
// instructions and under vm_call_now(), so new strings and tables need no anchor.
#ifndef FC8_CORE_VM_BUILTIN_H
#define FC8_CORE_VM_BUILTIN_H

#include "core/vm/objects.h"

typedef struct Machine Machine;

typedef struct {
    TValue *at;
    int count;
    int zero; // as mere padding, the compiler would carry it from call to call
} Args;

static inline Args args_of(TValue *at, int count)
{
    return (Args){at, count, 0};
}

typedef struct Builtin {
    // Save states refer to it by this. A name with a colon is a continuation, and is no global.
    const char *name;
    int (*call)(Machine *machine, Args args); // returns the number of results
    int cycles;                               // charged on top of the CALL instruction
} Builtin;

// A builtin may set this many results or slots without vm_reserve().
enum { BUILTIN_SLOTS = SPARE_SLOTS };

static inline TValue arg_value(Args args, int index)
{
    return index < args.count ? args.at[index] : value_nil();
}

// A number, or a string that spells one; anything else is 0.
static inline Fixed arg_number(Args args, int index)
{
    TValue value = arg_value(args, index);
    return value_is_number(value) ? value_number(value) : value_coerced(value);
}

// The same, rounded down.
static inline int arg_int(Args args, int index)
{
    return arg_number(args, index) >> FIXED_SHIFT;
}

static inline bool arg_truth(Args args, int index)
{
    return value_is_true(arg_value(args, index));
}

static inline void set_result(Args args, int index, TValue value)
{
    args.at[index - 1] = value;
}

static inline int give(Args args, TValue value)
{
    set_result(args, 0, value);
    return 1;
}

static inline int give_number(Args args, Fixed number)
{
    return give(args, value_of_number(number));
}

static inline int give_int(Args args, int integer)
{
    return give(args, value_of_int(integer));
}

static inline int give_bool(Args args, bool truth)
{
    return give(args, value_of_bool(truth));
}

// For a call that does nothing more than cost its cycles.
int give_nothing(Machine *machine, Args args);

// A builtin that is a Lua function in PICO-8 calls this first: a tail call of it is then cheaper.
void vm_enter_as_lua(Vm *vm);

// Makes room for `slots` results or slots. The stack may move, so `args` is updated.
void vm_reserve(Vm *vm, Args *args, int slots);

// Raises a runtime error. The format knows %s, %d and %c.
_Noreturn void vm_error(Vm *vm, const char *format, ...);

_Noreturn void vm_argument_error(Vm *vm, Args args, const char *complaint);

// The same for a builtin that is a Lua function in PICO-8, around a C function called `inner`.
_Noreturn void vm_inner_argument_error(Vm *vm, const char *inner, const char *complaint);

// Returns the argument if it has the LUA_T type, and otherwise raises an error.
TValue arg_checked(Vm *vm, Args args, int index, int type);

// As vm_error(), with no position before the message, as Lua's own errors have in PICO-8.
_Noreturn void vm_error_plain(Vm *vm, const char *message);

// An error that no coresume() catches.
_Noreturn void vm_fail(Vm *vm, const char *message);

// Ends the cart's run for good, from any depth.
_Noreturn void vm_halt(Vm *vm);

// t[k], #t and == with their metamethods, which run as under vm_call_now().
TValue vm_index_now(Vm *vm, Args *args, TValue object, TValue key);
void vm_assign_now(Vm *vm, Args *args, TValue object, TValue key, TValue value);
int vm_length_now(Vm *vm, Args *args, TValue object);
bool vm_equal_now(Vm *vm, Args *args, TValue a, TValue b);

// Calls a function to its end and returns its first result. A yield or a spent budget under it is
// an error, as in PICO-8. The stack may move, so `args` is updated.
TValue vm_call_now(Vm *vm, Args *args, TValue function, const TValue *arguments, int count);

// A builtin that outlasts its C call leaves its state in args.at[0..kept-1] and returns one of
// these. `next` is later called with those slots as its arguments, and gives the results. Since
// the slots come back from save states too, `next` must not trust them.

// Stops the cart; `next` is called when it runs again.
int vm_suspend(Vm *vm, Args args, int kept, const Builtin *next);

// Goes on with `next` at once, or in the next slice if this one is spent.
int vm_go_on(Vm *vm, Args args, int kept, const Builtin *next);

// Calls args.at[kept] with the `count` values after it. `next` gets the results after the slots.
int vm_call_then(Vm *vm, Args args, int kept, int count, const Builtin *next);

// The same for a metamethod or an iterator, which counts towards the limit in nesting.h.
int vm_call_nested_then(Vm *vm, Args args, int kept, int count, const Builtin *next);

#endif

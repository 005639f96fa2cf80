// Lua's values, by value. Strings and tables are made with the functions in vm/objects.h.
#ifndef FC8_CORE_VM_VALUE_H
#define FC8_CORE_VM_VALUE_H

#include "core/vm/fixed.h"

#include <lobject.h>

struct Builtin;

static inline TValue value_nil(void)
{
    return (TValue){LUA_TNIL};
}

static inline TValue value_of_bool(bool truth)
{
    return (TValue){truth ? WORD_BITS(1, LUA_TBOOLEAN) : WORD_BITS(0, LUA_TBOOLEAN)};
}

static inline TValue value_of_number(Fixed number)
{
    return (TValue){WORD_BITS(number, LUA_TNUMBER)};
}

static inline TValue value_of_int(int integer)
{
    return value_of_number(fixed_of_int(integer));
}

static inline TValue value_of_table(const Table *table)
{
    return (TValue){POINTER_BITS(table, ctb(LUA_TTABLE))};
}

// Any collectable object.
static inline TValue value_of_object(const void *object)
{
    return (TValue){POINTER_BITS(object, ctb(((const GCheader *)object)->tt))};
}

// Builtins take the place of Lua's light C functions.
static inline TValue value_of_builtin(const struct Builtin *builtin)
{
    return (TValue){POINTER_BITS(builtin, LUA_TLCF)};
}

static inline TValue value_of_dead_key(uint32_t identity)
{
    return (TValue){WORD_BITS(identity, LUA_TDEADKEY)};
}

static inline bool value_is_nil(TValue value)
{
    return value.bits == LUA_TNIL;
}

static inline bool value_is_true(TValue value)
{
    return !l_isfalse(&value);
}

static inline bool value_is_bool(TValue value)
{
    return ttisboolean(&value);
}

static inline bool value_is_number(TValue value)
{
    return ttisnumber(&value);
}

// No other two tags have this sum.
static inline bool values_are_numbers(TValue a, TValue b)
{
    return (uint8_t)(a.bits + b.bits) == 2 * LUA_TNUMBER;
}

static inline bool value_is_string(TValue value)
{
    return ttisstring(&value);
}

static inline bool value_is_table(TValue value)
{
    return ttistable(&value);
}

static inline bool value_is_function(TValue value)
{
    return ttisfunction(&value);
}

static inline Fixed value_number(TValue value)
{
    return nvalue(&value);
}

// A string's bytes, with a zero after the last.
static inline const char *value_text(TValue string)
{
    return svalue(&string);
}

static inline size_t value_text_size(TValue string)
{
    return tsvalue(&string)->len;
}

static inline Table *value_table(TValue value)
{
    return hvalue(&value);
}

static inline const struct Builtin *value_builtin(TValue value)
{
    return VALUE_POINTER(&value);
}

// These three are for a few values: `volatile` keeps them from becoming calls of the C library.
static inline void values_clear(TValue *values, int count)
{
    for (int index = 0; index < count; index++)
        *(volatile uint64_t *)&values[index].bits = LUA_TNIL;
}

// The ranges may overlap if `to` is the lower.
static inline void values_copy(TValue *to, const TValue *from, int count)
{
    for (int index = 0; index < count; index++)
        *(volatile uint64_t *)&to[index].bits = from[index].bits;
}

// Moves `count` values up, to make room for a first one.
static inline void values_insert(TValue *values, int count, TValue first)
{
    for (; count > 0; count--)
        *(volatile uint64_t *)&values[count].bits = values[count - 1].bits;
    values[0] = first;
}

// Reads a number, or a string that spells one.
bool value_to_number(TValue value, Fixed *number);

// The same, with 0 for anything else.
Fixed value_coerced(TValue value);

// Equality without metamethods.
bool value_equals(TValue a, TValue b);

// What stands for the address of a string, table, function or thread: the same on every run.
uint32_t value_identity(TValue value);

const char *value_type_name(TValue value);

#endif

#include "core/vm/value.h"

#include "core/vm/builtin.h"

#include <lstring.h>
#include <lvm.h>
#include <string.h>

bool value_to_number(TValue value, Fixed *number)
{
    if (value_is_number(value)) {
        *number = value_number(value);
        return true;
    }
    return value_is_string(value) && value_text_size(value) <= FIXED_COERCED_SIZE &&
           fixed_parse(value_text(value), value_text_size(value), number);
}

Fixed value_coerced(TValue value)
{
    Fixed number = 0;
    return value_to_number(value, &number) ? number : 0;
}

bool value_equals(TValue a, TValue b)
{
    return a.bits == b.bits || (ttislngstring(&a) && ttislngstring(&b) &&
                                luaS_eqlngstr(rawtsvalue(&a), rawtsvalue(&b)));
}

uint32_t value_identity(TValue value)
{
    switch (ttype(&value)) {
    case LUA_TSHRSTR:
        return tsvalue(&value)->hash;
    case LUA_TLNGSTR:
        return luaS_hash(value_text(value), value_text_size(value), 0);
    case LUA_TLCF:
        return luaS_hash(value_builtin(value)->name, strlen(value_builtin(value)->name), 0);
    case LUA_TTABLE:
        return value_table(value)->serial;
    case LUA_TTHREAD:
        return thvalue(&value)->serial;
    default:
        return clLvalue(&value)->serial;
    }
}

const char *value_type_name(TValue value)
{
    return objtypename(&value);
}

// The two below are for upstream's compiler, tables and error messages.

int luaV_equalobj_(lua_State *L, const TValue *t1, const TValue *t2)
{
    (void)L;
    return value_equals(*t1, *t2);
}

const TValue *luaV_tonumber(const TValue *obj, TValue *n)
{
    Fixed number = 0;
    if (!value_to_number(*obj, &number))
        return NULL;
    *n = value_of_number(number);
    return n;
}

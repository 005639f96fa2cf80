// Included by Lua's lobject.h: packs a value into 64 bits.
//
// The lowest byte is Lua's tag. A number or a boolean is in the upper 32 bits, and a pointer in the
// upper 48. All other bits are zero, so values that are not long strings are equal if their bits
// are.
#ifndef FC8_CORE_VM_LUA_VALUES_H
#define FC8_CORE_VM_LUA_VALUES_H

#include <stdint.h>

#define VALUE_POINTER(o) ((void *)(uintptr_t)((o)->bits >> 16))
#define VALUE_WORD(o) ((int32_t)((o)->bits >> 32))
#define POINTER_BITS(pointer, tag) ((uint64_t)(uintptr_t)(pointer) << 16 | (tag))
// A product, since clang-tidy 14 loses the widening and calls a shift by 32 undefined.
#define WORD_BITS(word, tag) ((uint32_t)(word) * (UINT64_C(1) << 32) | (tag))

#undef TValuefields
#undef NILCONSTANT
#undef rttype
#undef l_isfalse
#define TValuefields uint64_t bits
#define NILCONSTANT LUA_TNIL
#define rttype(o) ((int)((o)->bits & 0xff))
#define l_isfalse(o) ((o)->bits <= LUA_TBOOLEAN)

#undef nvalue
#undef bvalue
#undef deadvalue
#undef gcvalue
#undef pvalue
#undef rawtsvalue
#undef rawuvalue
#undef clvalue
#undef clLvalue
#undef clCvalue
#undef hvalue
#undef thvalue
#define nvalue(o) VALUE_WORD(o)
#define bvalue(o) VALUE_WORD(o)
#define deadvalue(o) ((uint32_t)VALUE_WORD(o))
#define gcvalue(o) ((GCObject *)VALUE_POINTER(o))
#define pvalue(o) VALUE_POINTER(o)
#define rawtsvalue(o) ((TString *)VALUE_POINTER(o))
#define rawuvalue(o) ((Udata *)VALUE_POINTER(o))
#define clvalue(o) ((Closure *)VALUE_POINTER(o))
#define clLvalue(o) ((LClosure *)VALUE_POINTER(o))
#define clCvalue(o) ((CClosure *)VALUE_POINTER(o))
#define hvalue(o) ((Table *)VALUE_POINTER(o))
#define thvalue(o) ((lua_State *)VALUE_POINTER(o))

#undef setnilvalue
#undef setnvalue
#undef setbvalue
#undef setgcovalue
#undef setsvalue
#undef setthvalue
#undef setclLvalue
#undef sethvalue
#undef setobj
#define setnilvalue(o) ((o)->bits = LUA_TNIL)
#define setnvalue(o, x) ((o)->bits = WORD_BITS(x, LUA_TNUMBER))
#define setbvalue(o, x) ((o)->bits = WORD_BITS(x, LUA_TBOOLEAN))
#define setgcovalue(L, o, x)                                                                       \
    {                                                                                              \
        const GCheader *header = (const GCheader *)(x);                                            \
        (o)->bits = POINTER_BITS(header, ctb(header->tt));                                         \
    }
#define setsvalue setgcovalue
#define setthvalue setgcovalue
#define setclLvalue setgcovalue
#define sethvalue setgcovalue
#define setobj(L, to, from) ((to)->bits = (from)->bits)

#endif

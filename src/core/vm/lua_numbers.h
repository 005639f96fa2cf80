// Included at the end of Lua's luaconf.h: makes lua_Number a Fixed.
#ifndef FC8_CORE_VM_LUA_NUMBERS_H
#define FC8_CORE_VM_LUA_NUMBERS_H

#include "core/vm/fixed.h"

#undef LUA_NUMBER_DOUBLE
#undef LUA_IEEE754TRICK
#undef LUA_IEEELL
#undef LUA_NANTRICK
#undef LUA_MSASMTRICK
#undef LUA_NUMBER
#undef LUAI_UACNUMBER
#undef luai_numunm

#define LUA_NUMBER Fixed
#define LUAI_UACNUMBER Fixed
#define luai_numunm(L, a) fixed_sub(0, (a))
#define lua_number2int(i, n) ((i) = (n) >> FIXED_SHIFT)
#define lua_number2unsigned(i, n) ((i) = (uint32_t)(n) >> FIXED_SHIFT)
#define luai_hashnum(i, n) ((i) = (n))

#endif

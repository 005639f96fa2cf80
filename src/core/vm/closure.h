#ifndef FC8_CORE_VM_CLOSURE_H
#define FC8_CORE_VM_CLOSURE_H

#include "core/vm/vm.h"

// A closure of `proto` inside the running function. As in Lua 5.2, the last one is used again if
// it has the same upvalues.
TValue closure_make(lua_State *thread, Proto *proto, const LClosure *outer, TValue *registers);

#endif

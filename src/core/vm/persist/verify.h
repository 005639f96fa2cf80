// Checks that loaded objects hold what the interpreter and Lua's tables take for granted, so that a
// forged state can do no more than a cart can.
#ifndef FC8_CORE_VM_PERSIST_VERIFY_H
#define FC8_CORE_VM_PERSIST_VERIFY_H

#include "core/vm/vm.h"

// All references and stack positions must already be in range.
bool verify_object(Vm *vm, GCObject *object);

// Checks the way from the running thread to the main one, and gives each its depth.
bool verify_resumers(lua_State *running);

#endif

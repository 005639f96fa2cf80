// Binds the Ops that read and write globals to the places of their values.
//
// An Op that is not bound points at a nil, and so searches. One that reads is a CHECK_GLOBAL until
// it is bound while the globals have no metatable: only then can it trust a nil. Whatever may move
// a value or give them a metatable unbinds all, which costs no more than binding them did.
#ifndef FC8_CORE_VM_GLOBALS_H
#define FC8_CORE_VM_GLOBALS_H

#include "core/vm/op.h"
#include "core/vm/vm.h"

// It is never written to.
static inline TValue *globals_unbound(void)
{
    return (TValue *)luaO_nilobject;
}

// `value` is in a node of the globals.
void globals_bind(Vm *vm, Op *op, TValue *value);

void globals_unbind_all(Vm *vm);

// Before a table gains a key, is resized or gets another metatable.
static inline void globals_before_change(Vm *vm, const Table *table)
{
    if (__builtin_expect(table == vm->globals, 0))
        globals_unbind_all(vm);
}

#endif

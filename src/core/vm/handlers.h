// Gives each Op the handler for its kind, and for the kinds of those after it.
#ifndef FC8_CORE_VM_HANDLERS_H
#define FC8_CORE_VM_HANDLERS_H

#include "core/vm/op.h"
#include "core/vm/op_kinds.h"
#include "core/vm/vm.h"

void handlers_choose(Op *op);

// The new kind must end a run if and only if the old one does.
void handlers_change_kind(Op *op, OpKind kind);

// Gives a FIRST_CALL the kind that suits the function at `slot`, and the `count` values after it.
void handlers_learn_callee(const Vm *vm, Op *op, const TValue *slot, int count);

// Gives a call the kind that suits any function.
void handlers_forget_callee(Op *op);

#endif

#ifndef FC8_CORE_VM_INTERPRETER_H
#define FC8_CORE_VM_INTERPRETER_H

#include "core/vm/op_kinds.h"
#include "core/vm/vm.h"

// Runs Lua functions from the top frame on, until the meter runs out or a builtin's frame is on
// top. The first instruction runs whatever the meter says.
void interpret(Vm *vm);

// The handler for an Op of this kind, when the Op after it is of the kind `next`.
const void *interpreter_handler(OpKind kind, OpKind next);

// The handler that calls tracer_note_instruction() first.
const void *interpreter_traced_handler(OpKind kind);

// The kind of Op that has this handler, of either sort.
OpKind interpreter_kind_of(const void *handler);

#endif

#ifndef FC8_CORE_VM_INTERPRETER_H
#define FC8_CORE_VM_INTERPRETER_H

#include "core/vm/op_kinds.h"
#include "core/vm/vm.h"

// Runs Lua functions from the top frame on, until the meter runs out or a builtin's frame is on
// top. The first instruction runs whatever the meter says.
void interpret(Vm *vm);

// Its labels. The last index is the Op's `reads_b`.
typedef struct {
    const void *singles[OP_KINDS][2];
    const void *pairs[OP_FIRSTS][OP_SECONDS][2];
    const void *traced; // calls tracer_note_instruction() first
} Handlers;

const Handlers *interpreter_handlers(void);

#endif

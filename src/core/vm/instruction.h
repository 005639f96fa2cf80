// Lua 5.2's instructions in full, with PICO-8's costs. The interpreter comes here for whatever is
// not the common case of an Op, and to go through a run one instruction at a time.
#ifndef FC8_CORE_VM_INSTRUCTION_H
#define FC8_CORE_VM_INSTRUCTION_H

#include "core/vm/op.h"
#include "core/vm/vm.h"

#include <lopcodes.h>

static inline int instruction_cycles(OpCode op)
{
    bool is_cheap =
        op <= OP_LOADK || op == OP_ADD || op == OP_SUB || (op >= OP_BAND && op <= OP_UNM);
    return is_cheap ? 1 : 2;
}

// Charges for and runs the instruction before the top frame's saved position.
void instruction_run(Vm *vm);

// If the top frame's arithmetic `op` plainly calls a Lua metamethod that fits at `slot`, puts the
// call there and returns the function. Otherwise NULL.
const Proto *instruction_overload(Vm *vm, const Op *op, TValue *slot);

// Completes that instruction with the result of the metamethod that it called.
void instruction_finish(Vm *vm, TValue *result, bool negated);

// How many results the call that the frame is making wants.
int instruction_wanted_results(const CallInfo *frame);

bool instruction_is_call(const CallInfo *frame);
bool instruction_is_tail_call(const CallInfo *frame);

// Whether the frame's next instruction takes all values up to the thread's top.
bool instruction_takes_top(const CallInfo *frame);

#endif

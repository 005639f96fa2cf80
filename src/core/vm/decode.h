// Chooses the Op for each of Lua's instructions.
#ifndef FC8_CORE_VM_DECODE_H
#define FC8_CORE_VM_DECODE_H

#include "core/vm/op.h"
#include "core/vm/op_kinds.h"

typedef struct {
    const Proto *proto;
    int globals;       // the upvalue that is sure to be the table of globals, or -1
    bool has_captures; // whether a closure may hold one of the function's registers
} DecodeContext;

// Fills in the function's Ops, but for their handlers and cycles.
void decode(const DecodeContext *context, Op *ops);

#endif

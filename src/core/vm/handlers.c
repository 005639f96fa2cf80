#include "core/vm/handlers.h"

#include "core/vm/interpreter.h"

#include <lopcodes.h>

static int second_of(const Op *op)
{
#define SECOND_OF(first, name, reads_b) [DO_##name][reads_b] = SECOND_##name##_##reads_b,
    static const uint8_t seconds[OP_KINDS][2] = {EACH_SECOND_KIND(SECOND_OF, )};
    // To read a register that is in `last` too does no harm.
    int second = seconds[op->kind][op->reads_b];
    return second || !op->takes_last ? second : seconds[op->kind][1];
}

void handlers_choose(Op *op)
{
#define FIRST_OF(name) [DO_##name] = FIRST_##name,
    static const uint8_t firsts[OP_KINDS] = { EACH_FIRST_KIND(FIRST_OF) };
    const Handlers *handlers = interpreter_handlers();
    int first = firsts[op->kind];
    int second = first ? second_of(op + 1) : SECOND_NONE;
    op->handler = op->is_traced ? handlers->traced
                  : second      ? handlers->pairs[first][second][op->reads_b]
                                : handlers->singles[op->kind][op->reads_b];
}

void handlers_change_kind(Op *op, OpKind kind)
{
    op->kind = (uint8_t)kind;
    handlers_choose(op);
    if (!op->is_first)
        handlers_choose(op - 1);
}

static OpKind inlined_kind(const Vm *vm, TValue function, int count)
{
#define COUNT_OF_ROW(name, builtin, arguments, ...) arguments,
    static const uint8_t counts[INLINED_BUILTINS] = { EACH_INLINED(COUNT_OF_ROW) };
    for (int row = 0; ttislcf(&function) && row < INLINED_BUILTINS; row++)
        if (function.bits == vm->shortcuts.inlined[row].bits && count == counts[row])
            return OP_KINDS - INLINED_BUILTINS + row;
    return DO_SLOW;
}

void handlers_learn_callee(const Vm *vm, Op *op, const TValue *slot, int count)
{
    bool is_to_top = op->b == OP_TO_TOP;
    OpKind inlined = op->results.wanted <= 1 ? inlined_kind(vm, *slot, count) : DO_SLOW;
    if (inlined != DO_SLOW) {
        op->b = (uint8_t)count;
        op->c = (uint8_t)inlined;
        handlers_change_kind(op, is_to_top                      ? DO_INLINED_TO_TOP
                                 : op->takes_last || count == 0 ? inlined
                                                                : DO_INLINED);
    } else if (ttisLclosure(slot) && op->opcode == OP_CALL && !is_to_top) {
        handlers_change_kind(op, DO_CALL_LUA);
    } else {
        handlers_forget_callee(op);
    }
}

void handlers_forget_callee(Op *op)
{
    bool is_to_top = op->b == OP_TO_TOP || op->kind == DO_INLINED_TO_TOP;
    handlers_change_kind(op, (op->opcode == OP_CALL ? DO_CALL : DO_TAIL_CALL) + is_to_top);
}

#include "core/vm/function_name.h"

#include <lfunc.h>
#include <lopcodes.h>
#include <stdio.h>

static const char *constant_text(const Proto *proto, int operand)
{
    return ISK(operand) && value_is_string(proto->k[INDEXK(operand)])
               ? value_text(proto->k[INDEXK(operand)])
               : NULL;
}

// What the instruction after a CLOSURE does with it. A function's code ends in a RETURN.
static const char *assigned_name(const Proto *outer, int closure_at)
{
    int slot = GETARG_A(outer->code[closure_at]);
    Instruction next = outer->code[closure_at + 1];
    OpCode op = GET_OPCODE(next);
    if ((op == OP_SETTABUP || op == OP_SETTABLE) && GETARG_C(next) == slot)
        return constant_text(outer, GETARG_B(next));
    if (op == OP_SETUPVAL && GETARG_A(next) == slot)
        return getstr(outer->upvalues[GETARG_B(next)].name);
    if (op == OP_MOVE && GETARG_B(next) == slot && GETARG_A(next) < slot)
        slot = GETARG_A(next);
    return luaF_getlocalname(outer, slot + 1, closure_at + 1);
}

static const char *find_name(const Vm *vm, const Proto *function)
{
    for (int index = function->index - 1; index >= 0; index--) {
        const Proto *outer = vm->functions[index];
        for (int at = 0; outer->sizep && at < outer->sizecode; at++)
            if (GET_OPCODE(outer->code[at]) == OP_CLOSURE &&
                outer->p[GETARG_Bx(outer->code[at])] == function)
                return assigned_name(outer, at);
    }
    return "";
}

void function_name(const Vm *vm, const Proto *function, char name[FUNCTION_NAME_SIZE])
{
    const char *found = find_name(vm, function);
    snprintf(name, FUNCTION_NAME_SIZE, "%s", found ? found : "function");
}

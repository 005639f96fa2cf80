#include "core/vm/function_name.h"

#include <lfunc.h>
#include <lopcodes.h>
#include <stdio.h>
#include <string.h>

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

// The name of the table in which that instruction stores it, where it is `function a.f()`.
static const char *owner_name(const Proto *outer, int closure_at)
{
    Instruction store = outer->code[closure_at + 1];
    int table = GETARG_A(store);
    if (GET_OPCODE(store) == OP_SETTABUP)
        return getstr(outer->upvalues[table].name);
    if (GET_OPCODE(store) != OP_SETTABLE)
        return NULL;
    const char *local = luaF_getlocalname(outer, table + 1, closure_at);
    if (local || closure_at == 0)
        return local;
    Instruction fetch = outer->code[closure_at - 1];
    bool is_fetch = GET_OPCODE(fetch) == OP_GETTABUP || GET_OPCODE(fetch) == OP_GETTABLE;
    return is_fetch && GETARG_A(fetch) == table ? constant_text(outer, GETARG_C(fetch)) : NULL;
}

// The function whose CLOSURE makes it, or NULL.
static const Proto *find_maker(const Vm *vm, const Proto *function, int *closure_at)
{
    for (int index = function->index - 1; index >= 0; index--) {
        const Proto *outer = vm->functions[index];
        for (int at = 0; outer->sizep && at < outer->sizecode; at++)
            if (GET_OPCODE(outer->code[at]) == OP_CLOSURE &&
                outer->p[GETARG_Bx(outer->code[at])] == function) {
                *closure_at = at;
                return outer;
            }
    }
    return NULL;
}

void function_name(const Vm *vm, const Proto *function, char name[FUNCTION_NAME_SIZE])
{
    int at = 0;
    const Proto *outer = find_maker(vm, function, &at);
    const char *found = outer ? assigned_name(outer, at) : "";
    snprintf(name, FUNCTION_NAME_SIZE, "%s", found ? found : "function");
}

void function_path(const Vm *vm, const Proto *function, char path[FUNCTION_PATH_SIZE])
{
    int at = 0;
    const Proto *outer = find_maker(vm, function, &at);
    const char *name = outer ? assigned_name(outer, at) : "";
    const char *owner = outer && name ? owner_name(outer, at) : NULL;
    if (owner && strcmp(owner, "_ENV") != 0)
        snprintf(path, FUNCTION_PATH_SIZE, "%s.%s", owner, name);
    else
        snprintf(path, FUNCTION_PATH_SIZE, "%s", name ? name : "function");
}

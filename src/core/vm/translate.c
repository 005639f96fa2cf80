#include "core/vm/translate.h"

#include "core/vm/decode.h"
#include "core/vm/globals.h"
#include "core/vm/handlers.h"
#include "core/vm/instruction.h"

// Which upvalue of `inner` is the outer function's upvalue `outer`, or -1.
static int inherited(const Proto *inner, int outer)
{
    for (int index = 0; index < inner->sizeupvalues; index++)
        if (!inner->upvalues[index].instack && inner->upvalues[index].idx == outer)
            return index;
    return -1;
}

// The compiler's limit on nesting bounds these recursions.
static bool assigns_upvalue(const Proto *proto, int upvalue)
{
    for (int index = 0; index < proto->sizecode; index++)
        if (GET_OPCODE(proto->code[index]) == OP_SETUPVAL &&
            GETARG_B(proto->code[index]) == upvalue)
            return true;
    for (int index = 0; index < proto->sizep; index++)
        if (assigns_upvalue(proto->p[index], inherited(proto->p[index], upvalue)))
            return true;
    return false;
}

static int count_functions(const Proto *proto)
{
    int count = 1;
    for (int index = 0; index < proto->sizep; index++)
        count += count_functions(proto->p[index]);
    return count;
}

static bool has_captures(const Proto *proto)
{
    for (int inner = 0; inner < proto->sizep; inner++)
        for (int index = 0; index < proto->p[inner]->sizeupvalues; index++)
            if (proto->p[inner]->upvalues[index].instack)
                return true;
    return false;
}

// Memory that PICO-8 does not have counts for nothing.
static void *allocate_free_of_charge(Vm *vm, int count, size_t size)
{
    return luaM_realloc_(vm->thread, NULL, 0, (size_t)count * size, 0);
}

// Backwards, since an Op's handler and what is left of its run depend on the next one.
static void translate_code(const DecodeContext *context)
{
    enum { LONGEST_REST = INT16_MAX / 2 };
    const Proto *proto = context->proto;
    decode(context, proto->ops);
    for (Op *op = proto->ops + proto->sizecode; op-- > proto->ops;) {
        if (op->kind < DO_SLOW && op[1].rest > LONGEST_REST) {
            op->kind = DO_SLOW;
            op->reads_b = false;
        }
        op->rest =
            (int16_t)(instruction_cycles(op->opcode) + (op->kind < DO_SLOW ? op[1].rest : 0));
        handlers_choose(op);
    }
}

static int count_upvalue_accesses(const Proto *proto)
{
    int count = 0;
    for (int index = 0; index < proto->sizecode; index++)
        count += GET_OPCODE(proto->code[index]) == OP_GETTABUP ||
                 GET_OPCODE(proto->code[index]) == OP_SETTABUP;
    for (int index = 0; index < proto->sizep; index++)
        count += count_upvalue_accesses(proto->p[index]);
    return count;
}

static void translate_function(Vm *vm, Proto *proto, int globals)
{
    proto->index = vm->function_count++;
    vm->functions[proto->index] = proto;
    vm->costs[proto->index] = (FunctionCost){0};
    proto->ops = allocate_free_of_charge(vm, proto->sizecode, sizeof(Op));
    translate_code(&(DecodeContext){proto, globals, has_captures(proto)});
    for (int index = 0; index < proto->sizep; index++)
        translate_function(vm, proto->p[index], inherited(proto->p[index], globals));
}

void translate_chunk(Vm *vm, Proto *chunk)
{
    int count = count_functions(chunk);
    vm->functions = allocate_free_of_charge(vm, count, sizeof(Proto *));
    vm->costs = allocate_free_of_charge(vm, count, sizeof(FunctionCost));
    globals_unbind_all(vm);
    vm->bound_ops = allocate_free_of_charge(vm, count_upvalue_accesses(chunk), sizeof(Op *));
    translate_function(vm, chunk, assigns_upvalue(chunk, 0) ? -1 : 0);
}

void translate_passing(Vm *vm, Proto *function)
{
    function->index = 0;
    function->ops = allocate_free_of_charge(vm, function->sizecode, sizeof(Op));
    translate_code(&(DecodeContext){function, -1, has_captures(function)});
    for (int index = 0; index < function->sizep; index++)
        translate_passing(vm, function->p[index]);
}

#include "core/machine/chunk_locals.h"

#include "core/vm/objects.h"

#include <lopcodes.h>

// The slots in which the chunk got its arguments. It has moved them, and left nil.
enum { ARGUMENTS_SLOT = 2 };

int chunk_locals_first_slot(const Proto *chunk)
{
    return ARGUMENTS_SLOT + chunk->numparams;
}

// The chunk ends by returning its first free register, before the RETURN that ends every function.
int chunk_locals_count(const Proto *chunk)
{
    return GETARG_A(chunk->code[chunk->sizecode - 2]);
}

void chunk_locals_clear_captured(const Proto *chunk, TValue *registers)
{
    int begins[MAXSTACK];
    int count = 0;
    for (int index = 0; index < chunk->sizelocvars; index++)
        if (chunk->locvars[index].endpc == chunk->sizecode)
            begins[count++] = chunk->locvars[index].startpc;

    for (int pc = 0; pc < chunk->sizecode; pc++) {
        if (GET_OPCODE(chunk->code[pc]) != OP_CLOSURE)
            continue;
        const Proto *function = chunk->p[GETARG_Bx(chunk->code[pc])];
        for (int index = 0; index < function->sizeupvalues; index++) {
            Upvaldesc from = function->upvalues[index];
            if (from.instack && from.idx < count && pc >= begins[from.idx])
                registers[from.idx] = value_nil();
        }
    }
}

static const CallInfo *outermost_step(const Vm *vm)
{
    return G(vm->thread)->mainthread->base_ci.next;
}

const CallInfo *chunk_locals_frame(const Vm *vm)
{
    const CallInfo *step = outermost_step(vm);
    const CallInfo *frame = step == G(vm->thread)->mainthread->ci ? NULL : step->next;
    return frame && isLua(frame) && getproto(frame->func) == vm->functions[0] ? frame : NULL;
}

static TValue *slots_of(const CallInfo *step)
{
    return step->func + 1;
}

static const TValue *end_of_slots(const Vm *vm)
{
    const lua_State *thread = G(vm->thread)->mainthread;
    const CallInfo *step = outermost_step(vm);
    return step == thread->ci ? thread->top : step->next->func;
}

bool chunk_locals_are_kept(const Vm *vm)
{
    return end_of_slots(vm) > slots_of(outermost_step(vm)) + ARGUMENTS_SLOT;
}

TValue chunk_locals_get(const Vm *vm, const Proto *chunk, int slot)
{
    const TValue *slots = slots_of(outermost_step(vm));
    if (value_is_table(slots[ARGUMENTS_SLOT]))
        return table_get_int(value_table(slots[ARGUMENTS_SLOT]), slot);
    const TValue *local = slots + chunk_locals_first_slot(chunk) + slot;
    return local < end_of_slots(vm) ? *local : value_nil();
}

void chunk_locals_replace(Vm *vm, Table *values)
{
    TValue *first = slots_of(outermost_step(vm)) + ARGUMENTS_SLOT;
    values_clear(first, (int)(end_of_slots(vm) - first));
    *first = value_of_table(values);
}

#include "core/machine/chunk_locals.h"

#include <lopcodes.h>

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

// Reaches the locals of the top level, each as the upvalue that all functions share.
#include "core/console/live/reload.h"
#include "core/machine/chunk_locals.h"
#include "core/vm/op.h"

#include <lfunc.h>

static void note_cells(Version *old, const LClosure *closure)
{
    const Function *function = version_function(old, closure->p);
    for (int index = 0; function && index < closure->nupvalues; index++) {
        if (function->upvalues[index].owner != old->chunk)
            continue;
        TopLocal *local = &old->locals[function->upvalues[index].local];
        UpVal *cell = ((UpVal *const *)closure->upvals)[index];
        local->has_many_cells |= local->cell && local->cell != cell; // it is a loop's
        local->cell = cell;
    }
}

void top_locals_find(Reload *reload)
{
    for (GCObject *object = G(reload->vm->thread)->allgc; object; object = object->gch.next)
        if (object->gch.tt == LUA_TLCL)
            note_cells(&reload->old, &object->cl.l);
}

static bool is_captured(const Version *version, int local)
{
    for (int index = 0; index < version->chunk->sizep; index++) {
        const Function *function = &version->functions[version->chunk->p[index]->index];
        for (int upvalue = 0; upvalue < function->proto->sizeupvalues; upvalue++)
            if (function->upvalues[upvalue].owner && function->upvalues[upvalue].local == local)
                return true;
    }
    return false;
}

// -1 if it is not in scope at that instruction.
static int register_of(const Proto *chunk, int local, int pc)
{
    for (int slot = 0; slot <= local; slot++)
        if (local_in_register(chunk, slot, pc) == local)
            return slot;
    return -1;
}

static UpVal *new_cell(const Reload *reload, TValue value)
{
    UpVal *cell = luaF_newupval(reload->vm->thread);
    *cell->v = value;
    return cell;
}

static UpVal *capture_running(const Reload *reload, int local)
{
    const CallInfo *frame = reload->chunk_frame;
    const Proto *chunk = reload->old.chunk;
    int slot = register_of(chunk, local, (int)(frame->u.l.savedpc - chunk->ops) - 1);
    return slot < 0 ? NULL
                    : luaF_findupval(G(reload->vm->thread)->mainthread, frame->u.l.base + slot);
}

static UpVal *capture_finished(const Reload *reload, int local)
{
    const Proto *chunk = reload->old.chunk;
    int slot = register_of(chunk, local, chunk->sizecode - 1);
    if (slot < 0)
        return NULL;
    if (!is_captured(&reload->old, local))
        return new_cell(reload, chunk_locals_get(reload->vm, chunk, slot));
    // Its value went with the last function that used it, but one of the API's is also a global.
    const char *name = getstr(chunk->locvars[local].varname);
    return local < chunk->numparams ? new_cell(reload, vm_global(reload->vm, name)) : NULL;
}

UpVal *top_local_old_cell(Reload *reload, int local)
{
    TopLocal *old = &reload->old.locals[local];
    if (!old->cell)
        old->cell =
            reload->chunk_frame ? capture_running(reload, local) : capture_finished(reload, local);
    return old->has_many_cells ? NULL : old->cell;
}

UpVal *top_local_new_cell(Reload *reload, int local)
{
    TopLocal *new = &reload->new.locals[local];
    if (!new->cell)
        new->cell = new->twin == NO_TWIN ? new_cell(reload, value_nil())
                                         : top_local_old_cell(reload, new->twin);
    return new->cell;
}

void top_locals_keep(Reload *reload)
{
    const Proto *chunk = reload->new.chunk;
    Table *kept = vm_table(reload->vm, 0, 0);
    for (int slot = 0, local; (local = local_in_register(chunk, slot, chunk->sizecode - 1)) >= 0;
         slot++) {
        const UpVal *cell =
            is_captured(&reload->new, local) ? NULL : top_local_new_cell(reload, local);
        if (cell)
            vm_table_set_int(reload->vm, kept, slot, *cell->v);
    }
    chunk_locals_replace(reload->vm, kept);
}

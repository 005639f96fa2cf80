// Replaces each closure of the old code, wherever it is held, by one of its twin.
#include "core/console/live/reload.h"
#include "core/vm/op.h"

#include <lfunc.h>
#include <lstring.h>

static bool is_same_variable(const Reload *reload, UpvalueSource old, UpvalueSource new)
{
    if (!old.owner || !new.owner)
        return old.owner == new.owner;
    if (new.owner == reload->new.chunk)
        return old.owner == reload->old.chunk && reload->old.locals[old.local].twin == new.local;
    return reload->old.functions[old.owner->index].twin ==
           new.owner->index &&luaS_eqstr(old.owner->locvars[old.local].varname,
                                         new.owner->locvars[new.local].varname);
}

static UpVal *find_cell(Reload *reload, UpvalueSource variable, const LClosure *old)
{
    for (int index = 0; old && index < old->nupvalues; index++)
        if (is_same_variable(reload, reload->old.functions[old->p->index].upvalues[index],
                             variable))
            return ((UpVal *const *)old->upvals)[index];
    if (!variable.owner)
        return reload->old.closure->l.upvals[0];
    return variable.owner == reload->new.chunk ? top_local_new_cell(reload, variable.local) : NULL;
}

TValue closure_for_new_code(Reload *reload, Proto *proto, const LClosure *old, const char **missing)
{
    Closure *closure = luaF_newLclosure(reload->vm->thread, proto->sizeupvalues);
    closure->l.p = proto;
    UpVal **cells = closure->l.upvals;
    for (int index = 0; index < proto->sizeupvalues; index++) {
        cells[index] = find_cell(reload, reload->new.functions[proto->index].upvalues[index], old);
        if (!cells[index]) {
            *missing = getstr(proto->upvalues[index].name);
            return value_nil();
        }
    }
    if (old)
        closure->l.serial = old->serial; // so that it keeps its place as a key
    return value_of_object(closure);
}

// The collector's link is free until it runs, and leads to the successor meanwhile.
static void make_successor(Reload *reload, LClosure *closure)
{
    Function *old = version_function(&reload->old, closure->p);
    closure->gclist = NULL;
    if (!old || old->twin == NO_TWIN)
        return;
    TValue successor = closure_for_new_code(reload, reload->new.functions[old->twin].proto, closure,
                                            &old->missing_variable);
    if (!value_is_nil(successor))
        closure->gclist = gcvalue(&successor);
}

static GCObject *successor_of(const Reload *reload, const TValue *value)
{
    bool is_old = ttisLclosure(value) && version_function(&reload->old, getproto(value));
    return is_old ? clLvalue(value)->gclist : NULL;
}

static void replace_values(const Reload *reload, TValue *values, ptrdiff_t count)
{
    for (TValue *value = values; value < values + count; value++)
        if (successor_of(reload, value))
            *value = value_of_object(successor_of(reload, value));
}

// A call goes on in the new function if that has the same instructions, and else keeps the old.
static void replace_running(const Reload *reload, CallInfo *frame)
{
    const GCObject *successor = successor_of(reload, frame->func);
    if (!successor)
        return;
    const Proto *old = getproto(frame->func);
    const Proto *new = successor->cl.l.p;
    if (reload->old.functions[old->index].code_hash != reload->new.functions[new->index].code_hash)
        return;
    frame->u.l.savedpc = new->ops + (frame->u.l.savedpc - old->ops);
    *frame->func = value_of_object(successor);
}

static void replace_in_thread(const Reload *reload, lua_State *thread)
{
    TValue *end = thread->stack + thread->stacksize;
    for (CallInfo *frame = thread->ci; frame; frame = frame->previous) {
        replace_values(reload, frame->func + 1, end - (frame->func + 1));
        replace_running(reload, frame);
        end = frame->func;
    }
}

// The key of an empty node may be one that the collector has freed.
static void replace_in_table(const Reload *reload, Table *table)
{
    replace_values(reload, table->array, table->sizearray);
    for (Node *node = table->node; node < table->node + sizenode(table); node++) {
        replace_values(reload, &node->i_val, 1);
        replace_values(reload, &node->i_key.tvk, !value_is_nil(node->i_val));
    }
}

static void replace_in_object(const Reload *reload, GCObject *object)
{
    if (object->gch.tt == LUA_TTABLE)
        replace_in_table(reload, &object->h);
    else if (object->gch.tt == LUA_TTHREAD)
        replace_in_thread(reload, &object->th);
    else if (object->gch.tt == LUA_TUPVAL)
        replace_values(reload, object->uv.v, 1);
    else if (object->gch.tt == LUA_TCCL)
        replace_values(reload, object->cl.c.upvalue, object->cl.c.nupvalues);
}

void closures_replace(Reload *reload)
{
    global_State *global = G(reload->vm->thread);
    for (GCObject *object = global->allgc; object; object = object->gch.next)
        if (object->gch.tt == LUA_TLCL)
            make_successor(reload, &object->cl.l);
    replace_in_thread(reload, global->mainthread);
    for (GCObject *object = global->allgc; object; object = object->gch.next)
        replace_in_object(reload, object);
}

static _Noreturn void refuse_leftover(Reload *reload, const Function *old)
{
    if (!old)
        reload_refuse(reload, FC8_LIVE_NEEDS_RESTART, 0, "a function from the prompt is in use");
    if (old->twin == NO_TWIN)
        reload_refuse(reload, FC8_LIVE_NEEDS_RESTART, 0, "%s() is gone, but still in use",
                      old->name);
    int line = reload->new.functions[old->twin].proto->linedefined;
    if (old->missing_variable)
        reload_refuse(reload, FC8_LIVE_NEEDS_RESTART, line, "%s() can no longer reach the local %s",
                      old->name, old->missing_variable);
    reload_refuse(reload, FC8_LIVE_BUSY, line, "%s() has changed, and is still running", old->name);
}

void closures_refuse_leftovers(Reload *reload)
{
    for (GCObject *object = G(reload->vm->thread)->allgc; object; object = object->gch.next)
        if (object->gch.tt == LUA_TLCL && !version_function(&reload->new, object->cl.l.p))
            refuse_leftover(reload, version_function(&reload->old, object->cl.l.p));
}

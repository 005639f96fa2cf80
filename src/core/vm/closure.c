#include "core/vm/closure.h"

#include <lfunc.h>

static bool cache_fits(const Proto *proto, const LClosure *outer, const TValue *registers)
{
    for (int index = 0; index < proto->sizeupvalues; index++) {
        Upvaldesc from = proto->upvalues[index];
        const TValue *variable = from.instack ? registers + from.idx : outer->upvals[from.idx]->v;
        if (proto->cache->l.upvals[index]->v != variable)
            return false;
    }
    return true;
}

TValue closure_make(lua_State *thread, Proto *proto, const LClosure *outer, TValue *registers)
{
    if (!proto->cache || !cache_fits(proto, outer, registers)) {
        Closure *closure = luaF_newLclosure(thread, proto->sizeupvalues);
        closure->l.p = proto;
        for (int index = 0; index < proto->sizeupvalues; index++) {
            Upvaldesc from = proto->upvalues[index];
            closure->l.upvals[index] = from.instack ? luaF_findupval(thread, registers + from.idx)
                                                    : outer->upvals[from.idx];
        }
        proto->cache = closure;
    }
    return value_of_object(proto->cache);
}

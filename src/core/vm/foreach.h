// The frame of foreach(), so that the interpreter can go from one item's call to the next.
#ifndef FC8_CORE_VM_FOREACH_H
#define FC8_CORE_VM_FOREACH_H

#include "core/vm/call.h"
#include "core/vm/walk.h"

// Its slots. The call for an item comes after them.
enum { EACH_FUNCTION, EACH_ITERATOR, EACH_STATE, EACH_CONTROL, EACH_SLOTS };

enum { EACH_FETCH_CYCLES = 2, EACH_CALL_CYCLES = 4 };

// For a Lua frame that is returning. If foreach() would call straight back with the next item of an
// array, puts that call in the frame's place and returns the function. Otherwise NULL.
static inline const Proto *foreach_again(Vm *vm, CallInfo *frame)
{
    TValue *slots = frame->previous->func + 1;
    if (!(frame->callstatus & FRAME_FOR_BUILTIN) ||
        slots[-1].bits != vm->shortcuts.foreach_fetch.bits || frame->func != slots + EACH_SLOTS ||
        !ttisCclosure(&slots[EACH_ITERATOR]) || !ttisLclosure(&slots[EACH_FUNCTION]))
        return NULL;
    const Proto *proto = getproto(&slots[EACH_FUNCTION]);
    if (!call_fits(vm->thread, proto, frame->func))
        return NULL;
    TValue item = walk_quickly(clCvalue(&slots[EACH_ITERATOR]));
    if (value_is_nil(item))
        return NULL;
    frame->func[0] = slots[EACH_FUNCTION];
    frame->func[1] = slots[EACH_CONTROL] = item;
    frame->callstatus = FRAME_LUA | FRAME_FOR_BUILTIN;
    return proto;
}

#endif

#include "core/vm/nesting.h"

#include "core/vm/builtin.h"
#include "core/vm/instruction.h"

enum { MOST_LEVELS = 199, FRAME_STRAIN = 4 };

// A Lua frame keeps its mark when the nested call returns, so its instruction has to tell.
static int levels_of(Vm *vm, const lua_State *thread)
{
    int levels = 1;
    size_t walked = 0;
    for (const CallInfo *frame = thread->ci->previous; frame && frame->previous;
         frame = frame->previous, walked++)
        levels += frame->nestedin == thread->stint && !(isLua(frame) && instruction_is_call(frame));
    vm_strain(vm, FRAME_STRAIN * walked);
    return levels;
}

bool nesting_has_room(Vm *vm)
{
    if (nesting_has_sure_room(vm))
        return true;
    int levels = 1;
    for (const lua_State *thread = vm->thread; thread; thread = thread->resumer)
        levels += levels_of(vm, thread);
    vm->nesting_room = MOST_LEVELS - levels;
    return vm->nesting_room >= 0;
}

void nesting_enter(Vm *vm)
{
    if (!nesting_has_room(vm))
        vm_error_plain(vm, "C stack overflow");
    nesting_mark(vm->thread, vm->thread->ci);
}

void nesting_unwind_all(Vm *vm)
{
    vm->nesting_room = 0;
    for (lua_State *thread = vm->thread; thread; thread = thread->resumer)
        nesting_unwind(thread);
}

// What a profiler asks at a point.
#include "core/console/console.h"
#include "core/vm/op.h"
#include "fc8/profile.h"

// Before an instruction, the rest of its run has been paid for already.
fc8_cost fc8_slice_cost(const fc8_console *console, const fc8_point *point)
{
    const Vm *vm = &console->machine.vm;
    const Op *op = point->kinds & FC8_AT_INSTRUCTION ? vm->thread->ci->u.l.savedpc : NULL;
    return (fc8_cost){meter_used(&vm->meter) - vm->tracer.slice_start - (op ? op->rest : 0),
                      vm->meter.system - vm->tracer.slice_system_start};
}

bool fc8_has_flipped(const fc8_console *console)
{
    return console->machine.scheduler.is_flipped;
}

int fc8_call_stack(const fc8_console *console, int *functions, int room)
{
    int count = 0;
    for (const lua_State *thread = console->machine.vm.thread; thread; thread = thread->resumer)
        for (const CallInfo *frame = thread->ci; frame && count < room; frame = frame->previous)
            if (isLua(frame))
                functions[count++] = getproto(frame->func)->index;
    return count;
}

void fc8_locate_line(const fc8_console *console, int code_line, fc8_place *place)
{
    size_t size = 0;
    program_locate(&console->program, code_line, place, &size);
}

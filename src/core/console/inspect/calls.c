#include "core/console/inspect/calls.h"

#include "core/machine/host_calls.h"
#include "core/vm/function_name.h"
#include "core/vm/op.h"

#include <ldebug.h>
#include <string.h>

bool inspect_has_vm(const fc8_console *console)
{
    const Vm *vm = &console->machine.vm;
    return !console->is_starting && vm->thread && vm->function_count > 0;
}

static Call call_of(const fc8_console *console, lua_State *thread, CallInfo *frame)
{
    if (!frame)
        return (Call){0};
    int next = (int)(frame->u.l.savedpc - getproto(frame->func)->ops);
    const Vm *vm = &console->machine.vm;
    bool is_between_instructions =
        frame == vm->thread->ci && console->phase == FC8_RUNNING && !vm->tracer.is_after;
    return (Call){thread, frame, is_between_instructions || next == 0 ? next : next - 1};
}

static CallInfo *lua_frame_from(CallInfo *frame)
{
    while (frame && !isLua(frame))
        frame = frame->previous;
    return frame;
}

static Call call_from(const fc8_console *console, lua_State *thread, CallInfo *frame)
{
    frame = lua_frame_from(frame);
    while (!frame && thread->resumer) {
        thread = thread->resumer;
        frame = lua_frame_from(thread->ci);
    }
    return call_of(console, thread, frame);
}

static Call first_call(const fc8_console *console)
{
    lua_State *thread = console->machine.vm.thread;
    return inspect_has_vm(console) ? call_from(console, thread, thread->ci) : (Call){0};
}

static Call caller_of(const fc8_console *console, Call call)
{
    return call_from(console, call.thread, call.frame->previous);
}

Call inspect_call(const fc8_console *console, int number)
{
    Call call = number < 0 ? (Call){0} : first_call(console);
    for (; call.frame && number > 0; number--)
        call = caller_of(console, call);
    return call;
}

Call inspect_innermost_call(const fc8_console *console, lua_State *thread)
{
    return call_of(console, thread, lua_frame_from(thread->ci));
}

Call inspect_chunk_call(const fc8_console *console)
{
    const Vm *vm = &console->machine.vm;
    lua_State *thread = G(vm->thread)->mainthread;
    for (CallInfo *frame = thread->ci; frame; frame = frame->previous)
        if (isLua(frame) && getproto(frame->func) == vm->functions[0])
            return call_of(console, thread, frame);
    return (Call){0};
}

static void describe_call(const fc8_console *console, Call call, fc8_call *out)
{
    const Proto *function = getproto(call.frame->func);
    size_t size = 0;
    out->code_line = function->lineinfo[call.pc];
    out->coroutine = call.thread->resumer ? call.thread->serial : 0;
    program_locate(&console->program, out->code_line, &out->place, &size);
    char name[FUNCTION_NAME_SIZE];
    function_name(&console->machine.vm, function, name);
    host_text_copy(out->place.function, sizeof out->place.function, name, strlen(name));
}

size_t fc8_calls(const fc8_console *console, size_t first, fc8_call *calls, size_t room)
{
    size_t count = 0;
    for (Call call = first_call(console); call.frame; call = caller_of(console, call), count++)
        if (count >= first && count - first < room)
            describe_call(console, call, &calls[count - first]);
    return count;
}

const char *fc8_code(const fc8_console *console, size_t *size)
{
    *size = console->program.code_size;
    return console->program.code ? console->program.code : "";
}

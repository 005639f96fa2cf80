// assert() and trace().
#include "core/builtins/builtins.h"
#include "core/builtins/tostr.h"
#include "core/machine/machine.h"
#include "core/vm/call.h"
#include "core/vm/concat.h"
#include "core/vm/error.h"

#include <stdio.h>

enum { MOST_TRACED_CALLS = 22, TRACE_STRAIN = 20000 };

int api_assert(Machine *machine, Args args)
{
    if (arg_truth(args, 0)) {
        for (int index = 0; index < args.count; index++)
            set_result(args, index, args.at[index]);
        return args.count;
    }
    char buffer[TOSTR_SIZE];
    Text message = {"assertion failed!", 0};
    if (!value_is_nil(arg_value(args, 1)) && !text_of_string(args.at[1], buffer, &message))
        arg_checked(&machine->vm, args, 1, LUA_TSTRING);
    vm_error(&machine->vm, "%s", message.bytes);
}

static TValue append(Vm *vm, TValue text, const char *more)
{
    return concat_values(vm, (TValue[]){text, vm_c_string(vm, more)}, 2);
}

static TValue append_call(Vm *vm, TValue text, lua_State *thread, CallInfo *frame)
{
    const Proto *proto = getproto(frame->func);
    const char *name = error_frame_name(thread, frame);
    char line[256];
    int size = snprintf(line, sizeof line, "\n\t" ERROR_CHUNK_NAME ":%d: in ",
                        error_frame_line(frame) + ERROR_LINES_BEFORE_CART);
    char *rest = line + size;
    size_t room = sizeof line - (size_t)size;
    if (proto->index == 0)
        snprintf(rest, room, "main chunk");
    else if (name)
        snprintf(rest, room, "function '%s'", name);
    else
        snprintf(rest, room, "function <" ERROR_CHUNK_NAME ":%d>",
                 proto->linedefined + ERROR_LINES_BEFORE_CART);
    text = append(vm, text, line);
    return frame->callstatus & FRAME_TAIL ? append(vm, text, "\n\t(...tail calls...)") : text;
}

// trace([coroutine,] [message,] [first level]), as Lua's debug.traceback.
int api_trace(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    int first = args.count && ttisthread(args.at) ? 1 : 0;
    lua_State *thread = first ? thvalue(args.at) : vm->thread;
    TValue message = arg_value(args, first);
    if (!value_is_nil(message) && !concat_accepts(message))
        return give(args, message);
    vm_strain(vm, TRACE_STRAIN);

    TValue text = value_is_nil(message) ? vm_c_string(vm, "") : append(vm, message, "\n");
    text = append(vm, text, "stack traceback:");
    int skipped = arg_int(args, first + 1) - (thread == vm->thread);
    int room = MOST_TRACED_CALLS;
    for (CallInfo *frame = thread->ci; frame && room; frame = frame->previous) {
        if (isLua(frame) && skipped-- <= 0) {
            text = append_call(vm, text, thread, frame);
            room--;
        }
    }
    return give(args, text);
}

#include "core/console/diagnose.h"

#include "core/cart/source.h"
#include "core/machine/host_calls.h"
#include "core/vm/call.h"
#include "core/vm/error.h"
#include "core/vm/function_name.h"

#include <string.h>

static void describe_place(const fc8_console *console, fc8_place *place, int line, const Proto *in)
{
    size_t size = 0;
    program_locate(&console->program, line, place, &size);
    char name[FUNCTION_NAME_SIZE];
    function_name(&console->machine.vm, in, name);
    host_text_copy(place->function, sizeof place->function, name, strlen(name));
}

static void describe_error(fc8_console *console, int line)
{
    const Vm *vm = &console->machine.vm;
    fc8_error *error = &console->error;
    *error = (fc8_error){.message = {"out of memory"}};
    if (value_is_string(vm->error))
        host_text_copy(error->message.text, FC8_MESSAGE_SIZE,
                       value_text(vm->error) + vm->error_prefix,
                       value_text_size(vm->error) - (size_t)vm->error_prefix);
    if (line > 0) {
        size_t size = 0;
        const char *text = program_locate(&console->program, line, &error->calls[0], &size);
        host_text_copy(error->source_line.text, FC8_MESSAGE_SIZE, text, size);
    }
}

void diagnose_compile_error(fc8_console *console)
{
    const Vm *vm = &console->machine.vm;
    bool is_syntax_error = value_is_string(vm->error);
    int line = is_syntax_error ? G(vm->thread)->errorline : 0;
    describe_error(console, line);
    console->error.is_syntax_error = is_syntax_error;
    console->error.call_count = line > 0;
    const char *source = console->error.source_line.text;
    if (source_is_include((Span){source, strlen(source)}))
        console->error.message = (fc8_message){"#include works only in a .p8, and does not nest"};
}

static bool runs_carts_code(const Vm *vm, const CallInfo *frame)
{
    return isLua(frame) && vm_is_carts_function(vm, getproto(frame->func));
}

void diagnose_runtime_error(fc8_console *console)
{
    const Vm *vm = &console->machine.vm;
    fc8_error *error = &console->error;
    const CallInfo *innermost = vm->thread->ci;
    while (innermost && !runs_carts_code(vm, innermost))
        innermost = innermost->previous;
    describe_error(console, innermost ? error_frame_line(innermost) : 0);
    for (const lua_State *thread = vm->thread; thread; thread = thread->resumer)
        for (const CallInfo *frame = thread->ci; frame; frame = frame->previous)
            if (runs_carts_code(vm, frame) && error->call_count < FC8_MAX_CALLS)
                describe_place(console, &error->calls[error->call_count++], error_frame_line(frame),
                               getproto(frame->func));
}

const fc8_error *fc8_failure(const fc8_console *console)
{
    return console->phase == FC8_FAILED ? &console->error : NULL;
}

const char *fc8_stop_message(const fc8_console *console)
{
    return console->phase == FC8_ENDED ? console->unsaved.stop_message : "";
}

void fc8_set_profiling(fc8_console *console, bool on)
{
    console->unsaved.is_profiling = on;
}

static bool ranks_before(const Vm *vm, int a, int b)
{
    return vm->costs[a].cycles > vm->costs[b].cycles ||
           (vm->costs[a].cycles == vm->costs[b].cycles && a < b);
}

size_t fc8_profile(const fc8_console *console, fc8_profile_row *rows, size_t room)
{
    const Vm *vm = &console->machine.vm;
    size_t count = 0;
    for (int last = -1; count < room; count++) {
        int next = -1;
        for (int index = 0; index < vm->function_count; index++)
            if (vm->costs[index].cycles > 0 && (last < 0 || ranks_before(vm, last, index)) &&
                (next < 0 || ranks_before(vm, index, next)))
                next = index;
        if (next < 0)
            break;
        const Proto *function = vm->functions[next];
        describe_place(console, &rows[count].place, next ? function->linedefined : 1, function);
        rows[count].cycles = (uint64_t)vm->costs[next].cycles;
        rows[count].system_cycles = (uint64_t)vm->costs[next].system_cycles;
        last = next;
    }
    return count;
}

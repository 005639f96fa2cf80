// Setting a hook, and what it can ask at a point.
#include "core/console/console.h"
#include "core/machine/host_calls.h"
#include "core/vm/call.h"
#include "core/vm/op.h"

#include <lopcodes.h>
#include <stdio.h>

void fc8_set_hook(fc8_console *console, fc8_hook *hook, void *user)
{
    console->unsaved.hook = (Hook){.call = hook, .user = user};
    if (!hook && console_has_vm(console))
        tracer_set_traced(&console->machine.vm, false);
}

void fc8_choose_points(fc8_console *console, unsigned kinds, uint64_t number)
{
    console->unsaved.hook.kinds = kinds;
    console->unsaved.hook.number = number;
}

uint64_t fc8_count_points(const fc8_console *console)
{
    return console->unsaved.hook.points;
}

bool fc8_is_abandoned(const fc8_console *console)
{
    return console_is_abandoned(console);
}

int fc8_call_depth(const fc8_console *console, int most)
{
    int depth = 0;
    for (const lua_State *thread = console->machine.vm.thread; thread; thread = thread->resumer)
        for (const CallInfo *frame = thread->ci; frame && depth < most; frame = frame->previous)
            depth += isLua(frame) != 0;
    return depth;
}

const char *fc8_called_api(const fc8_console *console)
{
    const CallInfo *frame = console->machine.vm.thread->ci;
    const Op *op = frame->u.l.savedpc;
    if (op->opcode != OP_CALL && op->opcode != OP_TAILCALL)
        return NULL;
    TValue function = frame->u.l.base[op->a];
    return ttislcf(&function) ? value_builtin(function)->name : NULL;
}

fc8_message fc8_point_message(const fc8_console *console, const fc8_point *point)
{
    const Vm *vm = &console->machine.vm;
    fc8_message message = {"out of memory"};
    if (point->kinds & FC8_AT_STOP)
        snprintf(message.text, sizeof message.text, "%.*s", FC8_MESSAGE_SIZE - 1,
                 console->unsaved.stop_message);
    else if (value_is_string(vm->error))
        host_text_copy(message.text, sizeof message.text, value_text(vm->error) + vm->error_prefix,
                       value_text_size(vm->error) - (size_t)vm->error_prefix);
    return message;
}

fc8_links fc8_get_links(fc8_console *console)
{
    Unsaved *unsaved = &console->unsaved;
    return (fc8_links){&unsaved->host, unsaved->pins.exchange, unsaved->pins.user,
                       unsaved->prompt.answer, unsaved->prompt.user};
}

uint32_t fc8_code_hash(const fc8_console *console)
{
    return console->program.hash;
}

// Pixels are numbered through all of memory, as the screen may be mapped elsewhere meanwhile.
int fc8_screen_pixel(const fc8_console *console, int x, int y)
{
    const Ram *ram = &console->machine.ram;
    if (x < 0 || x >= FC8_WIDTH || y < 0 || y >= FC8_HEIGHT)
        return -1;
    int page = ram_locate(ram, RAM_SCREEN) == RAM_SHEET ? RAM_SHEET : RAM_SCREEN;
    return 2 * page + display_source_pixel(ram->bytes[RAM_DISPLAY_MODE], x, y);
}

int fc8_swap_pixel(fc8_console *console, int pixel, int colour)
{
    uint8_t *byte = &console->machine.ram.bytes[(uint16_t)(pixel / 2)];
    int shift = pixel & 1 ? 4 : 0;
    int old = *byte >> shift & 15;
    if (colour >= 0)
        *byte ^= (uint8_t)((old ^ (colour & 15)) << shift);
    return old;
}

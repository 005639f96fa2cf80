#include "core/console/live/reload.h"

#include "core/builtins/builtins.h"
#include "core/console/console.h"
#include "core/machine/chunk_locals.h"
#include "core/machine/host_calls.h"
#include "core/machine/main_loop.h"
#include "core/machine/rom.h"
#include "core/vm/compile.h"
#include "core/vm/heap.h"
#include "core/vm/persist/format.h"
#include "core/vm/persist/persist.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Reload reload;
    const Program *running;
    const fc8_cart *cart;
    bool has_compiled; // the new code
} Job;

void *reload_allocate(Reload *reload, size_t count, size_t size)
{
    size_t bytes = (count + 1) * size;
    return memset(luaM_realloc_(reload->vm->thread, NULL, 0, bytes, 0), 0, bytes);
}

void reload_refuse(Reload *reload, fc8_live_outcome outcome, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reload->reason, sizeof reload->reason, format, arguments);
    va_end(arguments);
    reload->outcome = outcome;
    reload->line = line;
    vm_halt(reload->vm);
}

static void describe_versions(Job *job)
{
    Reload *reload = &job->reload;
    Vm *vm = reload->vm;
    TValue running = table_get_int(vm_roots(vm), ROOT_CHUNK);
    const Closure *again =
        version_compile(reload, &reload->old, job->running->code, job->running->code_size);
    if (format_function_hash(again->l.p) != format_function_hash(getproto(&running)) ||
        (!reload->chunk_frame && !chunk_locals_are_kept(vm)))
        reload_refuse(reload, FC8_LIVE_NEEDS_RESTART, 0, "the game began in an earlier fc8");
    version_describe(reload, &reload->old, clvalue(&running));

    Closure *chunk = version_compile(reload, &reload->new, job->cart->code, job->cart->code_size);
    job->has_compiled = true;
    vm->function_count = 0;
    compile_install(vm, chunk);
    chunk->l.upvals[0] = reload->old.closure->l.upvals[0];
    version_describe(reload, &reload->new, chunk);
}

static uint32_t hash_of_init(const Reload *reload)
{
    TValue init = main_loop_callback(reload->vm, "_init");
    if (!ttisLclosure(&init))
        return 0;
    const Function *old = version_function(&reload->old, getproto(&init));
    const Function *function = old ? old : version_function(&reload->new, getproto(&init));
    return function ? function->whole_hash : 0;
}

static bool has_update60(const Reload *reload)
{
    return value_is_true(main_loop_callback(reload->vm, "_update60"));
}

static void move_heap(Vm *vm, void *context)
{
    Job *job = context;
    Reload *reload = &job->reload;
    Meter meter = vm->meter;
    reload->chunk_frame = chunk_locals_frame(vm);
    if (!reload->chunk_frame && value_is_nil(table_get_int(vm_roots(vm), ROOT_EXPORTS)))
        reload_refuse(reload, FC8_LIVE_BUSY, 0, "the cart is starting");
    describe_versions(job);
    if (reload->chunk_frame &&
        reload->old.functions[0].code_hash != reload->new.functions[0].code_hash)
        reload_refuse(reload, FC8_LIVE_BUSY, 0, "the top level has changed, and is still running");

    uint32_t init = hash_of_init(reload);
    bool was_at_60 = has_update60(reload);
    twins_find(reload);
    top_locals_find(reload);
    if (!reload->chunk_frame)
        definitions_update(reload);
    closures_replace(reload);
    if (!reload->chunk_frame)
        top_locals_keep(reload);
    if (hash_of_init(reload) != init)
        reload_refuse(reload, FC8_LIVE_NEEDS_RESTART, 0, "_init() has changed");
    if (has_update60(reload) != was_at_60)
        reload_refuse(reload, FC8_LIVE_NEEDS_RESTART, 0, "the frame rate has changed");

    heap_collect(vm);
    closures_refuse_leftovers(reload);
    vm->meter = meter;
    reload->outcome = FC8_LIVE_RELOADED;
}

// The code lies before the arena, so the heap gets behind the new code as a save state's does.
static void carry_heap(fc8_console *console, Job *job)
{
    Vm *vm = &console->machine.vm;
    Stream out = {.version = STREAM_VERSION};
    if (vm_protect(vm, move_heap, job))
        persist_save(vm, &out);
    console_set_program(console, job->cart);
    Stream in = {.source = out.saved.bytes, .size = out.saved.size, .version = STREAM_VERSION};
    if (job->reload.outcome == FC8_LIVE_RELOADED &&
        (out.failed || !console_compile(console) ||
         persist_load(vm, &in, builtins_find) != PERSIST_LOADED))
        job->reload.outcome = FC8_LIVE_NEEDS_RESTART;
    buffer_free(&out.saved);
}

static fc8_live_outcome reload_code(fc8_console *console, Job *job, fc8_error *why)
{
    if (!console_has_vm(console)) {
        why->message = (fc8_message){"the cart is not running"};
        return console->phase == FC8_RUNNING ? FC8_LIVE_BUSY : FC8_LIVE_NEEDS_RESTART;
    }
    carry_heap(console, job);
    const Reload *reload = &job->reload;
    size_t line_size = 0;
    host_text_copy(why->message.text, FC8_MESSAGE_SIZE, reload->reason, strlen(reload->reason));
    why->call_count = reload->line > 0;
    if (reload->line > 0)
        program_locate(&console->program, reload->line, &why->calls[0], &line_size);
    return reload->outcome;
}

fc8_live_outcome fc8_live_reload(fc8_console *console, const fc8_cart *cart, fc8_error *why)
{
    *why = (fc8_error){.message = {"out of memory"}};
    size_t size = 0;
    const void *memory = fc8_snapshot(console, &size);
    Buffer snapshot = buffer_copy(&BUFFER_VIEW(memory, size));
    if (!snapshot.bytes)
        return FC8_LIVE_NEEDS_RESTART;
    Job job = {.reload = {.vm = &console->machine.vm,
                          .outcome = FC8_LIVE_NEEDS_RESTART,
                          .reason = "the game's state does not fit the new code"},
               .running = &console->program,
               .cart = cart};
    fc8_live_outcome outcome = reload_code(console, &job, why);
    if (outcome == FC8_LIVE_RELOADED) {
        rom_update(&console->machine, cart->rom);
        if (!*console->machine.cart.text)
            console->first_code_hash = console->program.hash;
    } else {
        fc8_restore(console, snapshot.bytes, snapshot.size);
    }
    buffer_free(&snapshot);
    return job.has_compiled || fc8_cart_compiles(cart, why) ? outcome : FC8_LIVE_SYNTAX_ERROR;
}

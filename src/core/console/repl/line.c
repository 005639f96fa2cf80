#include "core/console/repl/line.h"

#include "core/console/diagnose.h"
#include "core/vm/call.h"
#include "core/vm/compile.h"
#include "core/vm/coroutine.h"
#include "core/vm/heap.h"
#include "core/vm/translate.h"

#include <lfunc.h>

// Past the roots that a save state has.
enum { ROOT_CARRIER = ROOT_LAST + 1 };

// The carrier's stack. It keeps these threads from the collector, and gets the line's outcome.
enum { CART_THREAD = 1, LINE_THREAD, RUNNING_THREAD, CARTS_SERIAL, OUTCOME };

typedef struct {
    const char *code;
    size_t size;
} Source;

static lua_State *find_carrier(const Vm *vm)
{
    TValue root = table_get_int(vm_roots(vm), ROOT_CARRIER);
    return ttisthread(&root) ? thvalue(&root) : NULL;
}

static lua_State *new_thread(Vm *vm)
{
    TValue value = coroutine_new(vm, value_nil());
    lua_State *thread = thvalue(&value);
    thread->status = THREAD_ACTIVE;
    thread->top = thread->stack + 1;
    return thread;
}

static void compile_line(Vm *vm, void *context)
{
    static const char *const none[] = {NULL};
    const Source *source = context;
    TValue serial = value_of_number((Fixed)G(vm->thread)->serial);
    lua_State *carrier = new_thread(vm);
    lua_State *thread = new_thread(vm);
    thread->resumer = carrier;
    carrier->stack[CART_THREAD] = value_of_object(vm->thread);
    carrier->stack[LINE_THREAD] = carrier->stack[RUNNING_THREAD] = value_of_object(thread);
    carrier->stack[CARTS_SERIAL] = serial;
    carrier->top = carrier->stack + OUTCOME;
    vm_table_set_int(vm, vm_roots(vm), ROOT_CARRIER, value_of_object(carrier));

    vm->thread = thread;
    const ChunkScope scope = {.locals = none, .exports = none};
    Closure *chunk = compile_parse(vm, source->code, source->size, &scope);
    translate_passing(vm, chunk->l.p);
    chunk->l.upvals[0] = luaF_newupval(thread);
    *chunk->l.upvals[0]->v = value_of_table(vm->globals);
    *thread->top++ = value_of_object(chunk);
    call_begin(vm, thread->top - 1, 0, FRAME_FOR_BUILTIN);
}

// The cart's own error stays.
static void diagnose(fc8_console *console, fc8_error *error)
{
    fc8_error carts = console->error;
    diagnose_runtime_error(console);
    *error = console->error;
    console->error = carts;
}

bool line_begin(fc8_console *console, const char *code, size_t size, fc8_error *error)
{
    Vm *vm = &console->machine.vm;
    lua_State *carts = vm->thread;
    // An error may have left the top below variables that closures share.
    if (!console->can_resume && carts->top < carts->ci->top)
        carts->top = carts->ci->top;
    bool is_compiled = vm_protect(vm, compile_line, &(Source){code, size});
    if (!is_compiled) {
        diagnose(console, error);
        error->is_syntax_error = value_is_string(vm->error);
    }
    vm->thread = carts;
    return is_compiled;
}

VmStop line_run(fc8_console *console, fc8_error *error)
{
    Vm *vm = &console->machine.vm;
    lua_State *carts = vm->thread;
    lua_State *carrier = find_carrier(vm);
    if (!carrier)
        return VM_RETURNED;
    vm->thread = thvalue(&carrier->stack[RUNNING_THREAD]);
    VmStop stop = vm_run(vm);
    carrier->stack[RUNNING_THREAD] = value_of_object(vm->thread);
    if (stop == VM_RETURNED && !value_is_true(carrier->stack[OUTCOME])) {
        vm->thread = thvalue(&carrier->stack[LINE_THREAD]);
        stop = VM_FAILED;
    }
    if (stop == VM_FAILED)
        diagnose(console, error);
    vm->thread = carts;
    return stop;
}

static void drop_carrier(Vm *vm, void *context)
{
    (void)context;
    vm_table_set_int(vm, vm_roots(vm), ROOT_CARRIER, value_nil());
    heap_collect(vm);
}

static uint32_t serial_of(const GCObject *object)
{
    switch (object->gch.tt) {
    case LUA_TTABLE:
        return object->h.serial;
    case LUA_TLCL:
        return object->cl.l.serial;
    case LUA_TCCL:
        return object->cl.c.serial;
    case LUA_TTHREAD:
        return object->th.serial;
    default:
        return 0;
    }
}

// Objects are hashed by serial number, so those that a line used up would change the order of the
// cart's later pairs().
static void free_serials(const Vm *vm, uint32_t last)
{
    for (const GCObject *object = G(vm->thread)->allgc; object; object = object->gch.next)
        last = serial_of(object) > last ? serial_of(object) : last;
    G(vm->thread)->serial = last;
}

void line_end(Vm *vm)
{
    lua_State *carrier = find_carrier(vm);
    if (!carrier)
        return;
    for (lua_State *thread = thvalue(&carrier->stack[RUNNING_THREAD]); thread != carrier;) {
        lua_State *resumer = thread->resumer;
        thread->resumer = NULL;
        thread->status = THREAD_DEAD;
        thread->nny = 0;
        thread->top = thread->ci->top;
        thread = resumer;
    }
    uint32_t serial = (uint32_t)value_number(carrier->stack[CARTS_SERIAL]);
    vm->error = value_nil();
    vm_protect(vm, drop_carrier, NULL); // too much in use is the next line's or the cart's error
    free_serials(vm, serial);
}

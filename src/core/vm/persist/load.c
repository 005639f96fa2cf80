#include "core/vm/persist/persist.h"

#include "core/vm/call.h"
#include "core/vm/coroutine.h"
#include "core/vm/op.h"
#include "core/vm/persist/format.h"
#include "core/vm/persist/verify.h"
#include "core/vm/stack.h"
#include "core/vm/walk.h"

#include <lfunc.h>
#include <lgc.h>
#include <lstring.h>
#include <stdlib.h>

typedef struct {
    Vm *vm;
    Stream *stream;
    const Builtin *(*find_builtin)(const char *name);
    ObjectList objects;
    size_t unplaced_upvalues; // open ones that no thread has claimed yet
    PersistOutcome fault;     // what a bad number would mean at this point
    PersistOutcome failure;
} Loader;

static _Noreturn void refuse(Loader *loader)
{
    loader->failure = loader->fault;
    vm_halt(loader->vm);
}

// Throws, so that nothing is built on a bad number.
static void require(Loader *loader, bool condition)
{
    if (!condition)
        refuse(loader);
}

static int64_t take(Loader *loader, int64_t low, int64_t high)
{
    int64_t number = stream_number(loader->stream, 0, low, high);
    require(loader, !loader->stream->failed);
    return number;
}

// A count of things that each take at least a byte of the state.
static int take_count(Loader *loader, int low, int high)
{
    int64_t count = take(loader, low, high);
    require(loader, (size_t)count <= loader->stream->size - loader->stream->position);
    return (int)count;
}

static GCObject *take_object(Loader *loader)
{
    int64_t number = take(loader, -1, (int64_t)loader->objects.count - 1);
    return number < 0 ? NULL : loader->objects.at[number];
}

static void *take_optional(Loader *loader, int tag)
{
    GCObject *object = take_object(loader);
    require(loader, !object || object->gch.tt == tag);
    return object;
}

static void *take_required(Loader *loader, int tag)
{
    void *object = take_optional(loader, tag);
    require(loader, object);
    return object;
}

static TValue take_builtin(Loader *loader)
{
    char name[BUILTIN_NAME_SIZE];
    stream_text(loader->stream, name, sizeof name);
    const Builtin *builtin = loader->find_builtin(name);
    require(loader, builtin);
    return value_of_builtin(builtin);
}

static TValue take_value_up_to(Loader *loader, SavedValue last)
{
    SavedValue kind = (SavedValue)take(loader, SAVED_NIL, last);
    switch (kind) {
    case SAVED_NUMBER:
        return value_of_number((Fixed)take(loader, INT32_MIN, INT32_MAX));
    case SAVED_DEAD_KEY:
        return value_of_dead_key((uint32_t)take(loader, INT32_MIN, INT32_MAX));
    case SAVED_BUILTIN:
        return take_builtin(loader);
    case SAVED_OBJECT: {
        const GCObject *object = take_object(loader);
        if (!object || object->gch.tt == LUA_TUPVAL)
            refuse(loader);
        return value_of_object(object);
    }
    default:
        return kind == SAVED_NIL ? value_nil() : value_of_bool(kind == SAVED_TRUE);
    }
}

static void take_values(Loader *loader, TValue *values, int count)
{
    for (int index = 0; index < count; index++)
        values[index] = take_value_up_to(loader, SAVED_BUILTIN);
}

static void *take_string(Loader *loader)
{
    Stream *stream = loader->stream;
    size_t size = (size_t)take_count(loader, 0, INT32_MAX);
    const char *text = (const char *)stream->source + stream->position;
    stream->position += size;
    return luaS_newlstr(loader->vm->thread, text, size);
}

// An open upvalue belongs to no list until its thread claims it.
static void *new_open_upvalue(Loader *loader)
{
    GCObject *no_list = NULL;
    UpVal *upvalue = &luaC_newobj(loader->vm->thread, LUA_TUPVAL, sizeof(UpVal), &no_list, 0)->uv;
    upvalue->v = NULL;
    loader->unplaced_upvalues++;
    return upvalue;
}

static void *take_shape(Loader *loader)
{
    Vm *vm = loader->vm;
    switch ((Shape)take(loader, SHAPE_STRING, SHAPE_OPEN_UPVALUE)) {
    case SHAPE_STRING:
        return take_string(loader);
    case SHAPE_TABLE:
        return vm_table(vm, 0, 0);
    case SHAPE_CLOSURE: {
        Proto *function = vm->functions[take(loader, 0, vm->function_count - 1)];
        Closure *closure = luaF_newLclosure(vm->thread, function->sizeupvalues);
        closure->l.p = function;
        return closure;
    }
    case SHAPE_WALK:
        return luaF_newCclosure(vm->thread, WALK_UPVALUES);
    case SHAPE_THREAD: {
        TValue coroutine = coroutine_new(vm, value_nil());
        return thvalue(&coroutine);
    }
    case SHAPE_UPVALUE:
        return luaF_newupval(vm->thread);
    default:
        return new_open_upvalue(loader);
    }
}

static void take_table(Loader *loader, Table *table)
{
    table->serial = (uint32_t)take(loader, 0, UINT32_MAX);
    table->metatable = take_optional(loader, LUA_TTABLE);
    int items = take_count(loader, 0, STACK_MAX_SLOTS);
    int nodes = take_count(loader, 0, MOST_OBJECTS);
    require(loader, (nodes & (nodes - 1)) == 0);
    luaH_resize(loader->vm->thread, table, items, nodes);
    invalidateTMcache(table);
    table->lastfree = table->node + take(loader, 0, nodes);
    take_values(loader, table->array, items);
    for (Node *node = table->node; node < table->node + nodes; node++) {
        node->i_key.tvk = take_value_up_to(loader, SAVED_DEAD_KEY);
        take_values(loader, &node->i_val, 1);
        int64_t next = take(loader, -1, nodes - 1);
        gnext(node) = next < 0 ? NULL : table->node + next;
    }
}

static TValue *take_slot(Loader *loader, const lua_State *thread)
{
    return thread->stack + take(loader, 1, thread->stacksize - 1);
}

static void take_frame(Loader *loader, lua_State *thread)
{
    CallInfo *frame = thread->ci = luaE_extendCI(thread);
    frame->callstatus = (lu_byte)take(loader, 0, UINT8_MAX);
    frame->func = take_slot(loader, thread);
    frame->nresults = (short)take(loader, LUA_MULTRET, UINT8_MAX);
    frame->top = take_slot(loader, thread);
    const LClosure *closure = ttisLclosure(frame->func) ? clLvalue(frame->func) : NULL;
    require(loader, value_is_function(*frame->func) && !closure == !isLua(frame));
    if (closure) {
        const Proto *function = closure->p;
        require(loader, function->maxstacksize <= thread->stack_last - frame->top);
        frame->u.l.base = frame->top;
        frame->top += function->maxstacksize;
        frame->u.l.savedpc = function->ops + take(loader, 0, function->sizecode - 1);
    }
    if (frame->callstatus & FRAME_INTERRUPT)
        frame->extra = take_slot(loader, thread) - thread->stack;
}

// They come in the order of Lua's list, from the top of the stack down.
static void take_open_upvalues(Loader *loader, lua_State *thread)
{
    UpVal *head = &G(thread)->uvhead;
    GCObject **link = &thread->openupval;
    const TValue *above = thread->stack + thread->stacksize;
    for (UpVal *upvalue; (upvalue = take_optional(loader, LUA_TUPVAL)); above = upvalue->v) {
        require(loader, !upvalue->v);
        upvalue->v = take_slot(loader, thread);
        require(loader, upvalue->v < above);
        loader->unplaced_upvalues--;
        *link = obj2gco(upvalue);
        link = &upvalue->next;
        upvalue->u.l.prev = head;
        upvalue->u.l.next = head->u.l.next;
        head->u.l.next = head->u.l.next->u.l.prev = upvalue;
    }
}

static void take_thread(Loader *loader, lua_State *thread)
{
    thread->serial = (uint32_t)take(loader, 0, UINT32_MAX);
    thread->status = (lu_byte)take(loader, THREAD_ACTIVE, THREAD_DEAD);
    thread->resumer = take_optional(loader, LUA_TTHREAD);
    luaD_reallocstack(thread, take_count(loader, STACK_MIN_SLOTS, STACK_MAX_SLOTS));
    thread->top = take_slot(loader, thread);
    take_values(loader, thread->stack, thread->stacksize);

    int frames = take_count(loader, 0, thread->stacksize);
    int64_t spare_frames = take(loader, 0, STACK_MAX_SLOTS);
    while (frames--)
        take_frame(loader, thread);
    CallInfo *running = thread->ci;
    while (spare_frames--)
        thread->ci = luaE_extendCI(thread);
    thread->ci = running;
    take_open_upvalues(loader, thread);
}

static void take_contents(Loader *loader, GCObject *object)
{
    switch (object->gch.tt) {
    case LUA_TTABLE:
        take_table(loader, &object->h);
        break;
    case LUA_TLCL:
        object->cl.l.serial = (uint32_t)take(loader, 0, UINT32_MAX);
        for (int index = 0; index < object->cl.l.nupvalues; index++)
            ((UpVal **)object->cl.l.upvals)[index] = take_required(loader, LUA_TUPVAL);
        break;
    case LUA_TCCL:
        object->cl.c.serial = (uint32_t)take(loader, 0, UINT32_MAX);
        take_values(loader, object->cl.c.upvalue, WALK_UPVALUES);
        require(loader, ttislcf(&object->cl.c.upvalue[WALK_BUILTIN]));
        break;
    case LUA_TTHREAD:
        take_thread(loader, &object->th);
        break;
    case LUA_TUPVAL:
        if (object->uv.v == &object->uv.u.value)
            take_values(loader, object->uv.v, 1);
        break;
    default:
        break;
    }
}

static void check_functions(Loader *loader)
{
    const Vm *vm = loader->vm;
    loader->fault = PERSIST_OTHER_CODE;
    require(loader, take(loader, 0, INT32_MAX) == vm->function_count);
    for (int index = 0; index < vm->function_count; index++)
        require(loader, take(loader, 0, UINT32_MAX) == format_function_hash(vm->functions[index]));
    loader->fault = PERSIST_DAMAGED;
}

static void take_objects(Loader *loader)
{
    ObjectList *objects = &loader->objects;
    object_list_add_compiled(objects, loader->vm);
    for (int count = take_count(loader, 0, MOST_OBJECTS); count > 0; count--)
        object_list_add(objects, take_shape(loader));
    if (objects->failed)
        luaD_throw(loader->vm->thread, LUA_ERRMEM);
    for (size_t number = 0; number < objects->count; number++)
        take_contents(loader, objects->at[number]);
    require(loader, loader->unplaced_upvalues == 0);
    for (size_t number = 0; number < objects->count; number++)
        require(loader, verify_object(loader->vm, objects->at[number]));
}

static void take_state(Vm *vm, void *context)
{
    Loader *loader = context;
    check_functions(loader);
    take_objects(loader);
    for (int index = 0; index < vm->function_count; index++) {
        Proto *function = vm->functions[index];
        function->cache = take_optional(loader, LUA_TLCL);
        require(loader, !function->cache || function->cache->l.p == function);
    }
    take_values(loader, &vm_roots(vm)->array[ROOT_EXPORTS - 1], ROOT_LAST - ROOT_EXPORTS + 1);
    vm->thread = take_required(loader, LUA_TTHREAD);
    require(loader, verify_resumers(vm->thread));
    int chains = (int)take(loader, 1, MOST_OBJECTS);
    require(loader, (chains & (chains - 1)) == 0);
    luaS_resize(vm->thread, chains);
    format_stream_counters(vm, loader->stream);
    require(loader, !loader->stream->failed);
}

PersistOutcome persist_load(Vm *vm, Stream *stream, const Builtin *(*find)(const char *name))
{
    Loader loader = {
        .vm = vm, .stream = stream, .find_builtin = find, .failure = PERSIST_NO_MEMORY};
    bool is_loaded = vm_protect(vm, take_state, &loader);
    free(loader.objects.at);
    return is_loaded ? PERSIST_LOADED : loader.failure;
}

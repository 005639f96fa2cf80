#include "core/vm/persist/persist.h"

#include "core/vm/call.h"
#include "core/vm/op.h"
#include "core/vm/persist/format.h"
#include "core/vm/walk.h"

#include <stdlib.h>
#include <string.h>

// Finds an object's number from its address, by open addressing.
typedef struct {
    const Vm *vm;
    Stream *stream;
    ObjectList objects;
    uint32_t *numbers; // one more than the number, or 0
    size_t mask;
} Saver;

static void put(Saver *saver, int64_t number)
{
    stream_number(saver->stream, number, INT64_MIN, INT64_MAX);
}

static uint32_t *number_slot(const Saver *saver, const void *object)
{
    size_t slot = (uint32_t)((uintptr_t)object / ARENA_GRAIN) * 2654435761U >> 7 & saver->mask;
    while (saver->numbers[slot] && saver->objects.at[saver->numbers[slot] - 1] != object)
        slot = (slot + 1) & saver->mask;
    return &saver->numbers[slot];
}

// No object is -1.
static void put_reference(Saver *saver, const void *object)
{
    put(saver, (int64_t)*number_slot(saver, object) - 1);
}

static void put_value(Saver *saver, TValue value)
{
    if (iscollectable(&value)) {
        put(saver, SAVED_OBJECT);
        put_reference(saver, gcvalue(&value));
    } else if (ttislcf(&value)) {
        put(saver, SAVED_BUILTIN);
        stream_text(saver->stream, (char *)value_builtin(value)->name, BUILTIN_NAME_SIZE);
    } else if (value_is_number(value) || ttisdeadkey(&value)) {
        put(saver, value_is_number(value) ? SAVED_NUMBER : SAVED_DEAD_KEY);
        put(saver, value_number(value));
    } else {
        put(saver, value_is_nil(value)    ? SAVED_NIL
                   : value_is_true(value) ? SAVED_TRUE
                                          : SAVED_FALSE);
    }
}

static void put_values(Saver *saver, const TValue *values, int count)
{
    for (int index = 0; index < count; index++)
        put_value(saver, values[index]);
}

static bool is_open(const UpVal *upvalue)
{
    return upvalue->v != &upvalue->u.value;
}

static void put_shape(Saver *saver, GCObject *object)
{
    switch (object->gch.tt) {
    case LUA_TTABLE:
        put(saver, SHAPE_TABLE);
        break;
    case LUA_TLCL:
        put(saver, SHAPE_CLOSURE);
        put(saver, object->cl.l.p->index);
        break;
    case LUA_TCCL:
        put(saver, SHAPE_WALK);
        break;
    case LUA_TTHREAD:
        put(saver, SHAPE_THREAD);
        break;
    case LUA_TUPVAL:
        put(saver, is_open(&object->uv) ? SHAPE_OPEN_UPVALUE : SHAPE_UPVALUE);
        break;
    default:
        put(saver, SHAPE_STRING);
        put(saver, (int64_t)object->ts.tsv.len);
        stream_bytes(saver->stream, (char *)getstr(&object->ts), object->ts.tsv.len);
    }
}

static void put_table(Saver *saver, const Table *table)
{
    int nodes = luaH_isdummy(table->node) ? 0 : sizenode(table);
    put(saver, table->serial);
    put_reference(saver, table->metatable);
    put(saver, table->sizearray);
    put(saver, nodes);
    put(saver, table->lastfree - table->node);
    put_values(saver, table->array, table->sizearray);
    for (const Node *node = table->node; node < table->node + nodes; node++) {
        put_value(saver, node->i_key.tvk);
        put_value(saver, node->i_val);
        put(saver, gnext(node) ? gnext(node) - table->node : -1);
    }
}

static void put_frame(Saver *saver, const lua_State *thread, const CallInfo *frame)
{
    put(saver, frame->callstatus);
    put(saver, frame->func - thread->stack);
    put(saver, frame->nresults);
    put(saver, (isLua(frame) ? frame->u.l.base : frame->top) - thread->stack);
    if (isLua(frame))
        put(saver, frame->u.l.savedpc - getproto(frame->func)->ops);
    if (frame->callstatus & FRAME_INTERRUPT)
        put(saver, frame->extra);
}

static void put_thread(Saver *saver, const lua_State *thread)
{
    put(saver, thread->serial);
    put(saver, thread->status);
    put_reference(saver, thread->resumer);
    put(saver, thread->stacksize);
    put(saver, thread->top - thread->stack);
    put_values(saver, thread->stack, thread->stacksize);

    int frames = 0;
    int spare_frames = 0;
    for (const CallInfo *frame = thread->ci; frame->previous; frame = frame->previous)
        frames++;
    for (const CallInfo *frame = thread->ci; frame->next; frame = frame->next)
        spare_frames++;
    put(saver, frames);
    put(saver, spare_frames);
    for (const CallInfo *frame = &thread->base_ci; frame != thread->ci; frame = frame->next)
        put_frame(saver, thread, frame->next);

    for (const GCObject *open = thread->openupval; open; open = open->gch.next) {
        put_reference(saver, open);
        put(saver, open->uv.v - thread->stack);
    }
    put_reference(saver, NULL);
}

static void put_contents(Saver *saver, GCObject *object)
{
    switch (object->gch.tt) {
    case LUA_TTABLE:
        put_table(saver, &object->h);
        break;
    case LUA_TLCL:
        put(saver, object->cl.l.serial);
        for (int index = 0; index < object->cl.l.nupvalues; index++)
            put_reference(saver, ((UpVal **)object->cl.l.upvals)[index]);
        break;
    case LUA_TCCL:
        put(saver, object->cl.c.serial);
        put_values(saver, object->cl.c.upvalue, WALK_UPVALUES);
        break;
    case LUA_TTHREAD:
        put_thread(saver, &object->th);
        break;
    case LUA_TUPVAL:
        if (!is_open(&object->uv))
            put_value(saver, *object->uv.v);
        break;
    default:
        break;
    }
}

static size_t most_objects(const Vm *vm)
{
    return vm->arena.in_use / sizeof(TString) + 1;
}

static void renumber_from(Saver *saver, size_t first)
{
    for (size_t number = first; number < saver->objects.count; number++)
        *number_slot(saver, saver->objects.at[number]) = (uint32_t)number + 1;
}

// Oldest first, which is how loading makes them again.
static void list_collectable(Saver *saver)
{
    ObjectList *objects = &saver->objects;
    size_t first = objects->count;
    for (GCObject *object = G(saver->vm->thread)->allgc; object; object = object->gch.next)
        if (object->gch.tt != LUA_TPROTO && &object->h != vm_roots(saver->vm) &&
            !*number_slot(saver, object))
            object_list_add(objects, object);
    for (size_t low = first, high = objects->count; low + 1 < high; low++, high--) {
        GCObject *newer = objects->at[low];
        objects->at[low] = objects->at[high - 1];
        objects->at[high - 1] = newer;
    }
}

static int compare_strings(const void *one, const void *other)
{
    const TString *a = &(*(GCObject *const *)one)->ts;
    const TString *b = &(*(GCObject *const *)other)->ts;
    if (a->tsv.len != b->tsv.len)
        return a->tsv.len < b->tsv.len ? -1 : 1;
    return memcmp(getstr(a), getstr(b), a->tsv.len);
}

static void list_short_strings(Saver *saver)
{
    const stringtable *table = &G(saver->vm->thread)->strt;
    ObjectList *objects = &saver->objects;
    for (int chain = 0; chain < table->size; chain++) {
        size_t first = objects->count;
        for (GCObject *string = table->hash[chain]; string; string = string->gch.next)
            object_list_add(objects, string);
        if (objects->count > first + 1)
            qsort(objects->at + first, objects->count - first, sizeof(GCObject *), compare_strings);
    }
}

static void list_open_upvalues(ObjectList *objects)
{
    for (size_t number = 0; number < objects->count; number++)
        if (objects->at[number]->gch.tt == LUA_TTHREAD)
            for (GCObject *open = objects->at[number]->th.openupval; open; open = open->gch.next)
                object_list_add(objects, open);
}

// Returns how many of them compiling makes. Loading does not change the order, since netplay
// compares the states of peers that have loaded at different times.
static size_t number_objects(Saver *saver)
{
    object_list_add_compiled(&saver->objects, saver->vm);
    size_t compiled = saver->objects.count;
    renumber_from(saver, 0);
    list_collectable(saver);
    list_short_strings(saver);
    list_open_upvalues(&saver->objects);
    renumber_from(saver, compiled);
    return compiled;
}

static void put_state(Saver *saver, size_t compiled)
{
    const Vm *vm = saver->vm;
    const ObjectList *objects = &saver->objects;
    put(saver, vm->function_count);
    for (int index = 0; index < vm->function_count; index++)
        put(saver, format_function_hash(vm->functions[index]));

    put(saver, (int64_t)(objects->count - compiled));
    for (size_t number = compiled; number < objects->count; number++)
        put_shape(saver, objects->at[number]);
    for (size_t number = 0; number < objects->count; number++)
        put_contents(saver, objects->at[number]);

    for (int index = 0; index < vm->function_count; index++)
        put_reference(saver, vm->functions[index]->cache);
    for (int root = ROOT_EXPORTS; root <= ROOT_LAST; root++)
        put_value(saver, table_get_int(vm_roots(vm), root));
    put_reference(saver, vm->thread);
    put(saver, G(vm->thread)->strt.size);
    format_stream_counters((Vm *)vm, saver->stream);
}

bool persist_can_save(const Vm *vm)
{
    for (const GCObject *object = G(vm->thread)->allgc; object; object = object->gch.next)
        if (object->gch.tt == LUA_TLCL && !vm_is_carts_function(vm, object->cl.l.p))
            return false;
    return true;
}

void persist_save(const Vm *vm, Stream *stream)
{
    size_t slots = 1;
    while (slots < 2 * most_objects(vm))
        slots *= 2;
    Saver saver = {vm, stream, {0}, calloc(slots, sizeof *saver.numbers), slots - 1};
    size_t compiled = saver.numbers ? number_objects(&saver) : 0;
    if (saver.numbers && !saver.objects.failed)
        put_state(&saver, compiled);
    else
        stream->failed = true;
    free(saver.numbers);
    free(saver.objects.at);
}

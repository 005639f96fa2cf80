#include "core/vm/heap.h"

#include "core/vm/stack.h"

#include <lfunc.h>
#include <lgc.h>
#include <string.h>

enum {
    KIB = 1024,
    STATED_LIMIT = 2048 * KIB,
    LIMIT = 2304 * KIB, // PICO-8 gives up only about here
    LEAST_HEADROOM = 128 * KIB,
    COLLECTED_PER_FRAME = 128 * KIB,
    STRAIN_PER_BYTE = 2,
    RESUME_BYTES = 72, // PICO-8's coresume() holds a second frame and a table for its results
};

int luaM_objectsize(int tag, size_t size)
{
    switch (tag) {
    case LUA_TTABLE:
        return CONSOLE_TABLE_SIZE;
    case LUA_TLCL:
        return 16 + 4 * (int)((size - offsetof(LClosure, upvals)) / sizeof(UpVal *));
    case LUA_TCCL:
        return 128; // an iterator of all(), which in PICO-8 is a closure with three upvalues
    case LUA_TUPVAL:
        return CONSOLE_UPVALUE_SIZE;
    case LUA_TPROTO:
        return CONSOLE_PROTO_SIZE;
    case LUA_TTHREAD:
        return CONSOLE_THREAD_SIZE;
    default:
        return 16 + (int)(size - sizeof(TString));
    }
}

// Each block is a new one: Lua's arrays double, so growing in place would seldom be possible.
void *luaM_realloc_(lua_State *L, void *block, size_t oldsize, size_t size, int charge)
{
    Vm *vm = vm_of(L);
    void *fresh = NULL;
    if (size) {
        fresh = arena_take(&vm->arena, size);
        if (!fresh)
            luaD_throw(L, LUA_ERRMEM);
        if (vm->heap.charged + charge >= vm->heap.collect_at)
            meter_interrupt(&vm->meter);
    }
    vm->heap.charged += charge;
    if (block) {
        if (size)
            memcpy(fresh, block, oldsize < size ? oldsize : size);
        arena_give_back(&vm->arena, block, oldsize);
    }
    return fresh;
}

static int32_t charge_of_function(const Proto *proto)
{
    return CONSOLE_SIZE(proto->p[0]) + proto->sizep * CONSOLE_SIZE(proto->p) +
           proto->sizecode * CONSOLE_SIZE(proto->code) + proto->sizek * CONSOLE_SIZE(proto->k) +
           proto->sizelineinfo * CONSOLE_SIZE(proto->lineinfo) +
           proto->sizelocvars * CONSOLE_SIZE(proto->locvars) +
           proto->sizeupvalues * CONSOLE_SIZE(proto->upvalues);
}

void heap_charge_code(Vm *vm, size_t characters, size_t tokens)
{
    enum { TOKEN_BYTES = 12, FUNCTION_BYTES = 32, MOST_TOKENS = 8192 };
    for (int index = 0; index < vm->function_count; index++)
        vm->heap.charged += FUNCTION_BYTES - charge_of_function(vm->functions[index]);
    vm->heap.charged +=
        (int32_t)(characters + TOKEN_BYTES * (tokens < MOST_TOKENS ? tokens : MOST_TOKENS));
}

void heap_collect(Vm *vm)
{
    Heap *heap = &vm->heap;
    global_State *global = G(vm->thread);
    vm_strain(vm, (size_t)heap->charged * STRAIN_PER_BYTE);
    vm->recent = (RecentStrings){0};
    vm->error = value_nil();
    luaC_fullgc(vm->thread, 0);
    heap->has_weak_tables = global->weak || global->ephemeron || global->allweak;
    heap->frames_since_collection = 0;
    heap->collections++;
    heap->live = heap->charged;

    int32_t headroom = heap->live < LIMIT - heap->live ? heap->live : LIMIT - heap->live;
    heap->collect_at = heap->live + (headroom > LEAST_HEADROOM ? headroom : LEAST_HEADROOM);
    if (heap->live > LIMIT)
        luaD_throw(vm->thread, LUA_ERRMEM);
}

void heap_end_frame(Vm *vm)
{
    Heap *heap = &vm->heap;
    int cycle_frames = 1 + heap->live / COLLECTED_PER_FRAME;
    if (heap->frames_since_collection < cycle_frames)
        heap->frames_since_collection++;
    if ((heap->has_weak_tables || heap->is_garbage_watched) &&
        heap->frames_since_collection >= cycle_frames)
        heap->collect_at = 0;
}

static Fixed kibibytes(const Vm *vm)
{
    int32_t bytes = vm->heap.charged;
    for (const lua_State *thread = vm->thread->resumer; thread; thread = thread->resumer)
        bytes += RESUME_BYTES;
    return (bytes < STATED_LIMIT ? bytes : STATED_LIMIT) * (FIXED_ONE / KIB);
}

Fixed heap_measure(Vm *vm, Args *args)
{
    // Past half the strain limit the garbage stays, so that a loop of stat(0) keeps its pace.
    if (vm->meter.strain < METER_STRAIN_LIMIT / 2) {
        ptrdiff_t place = args->at - vm->thread->stack;
        vm->thread->top = args->at + args->count;
        heap_collect(vm);
        args->at = vm->thread->stack + place;
    }
    return kibibytes(vm);
}

Fixed heap_measure_with_garbage(Vm *vm, Args *args)
{
    bool has_old_garbage = !vm->heap.is_garbage_watched && vm->heap.frames_since_collection;
    vm->heap.is_garbage_watched = true;
    return has_old_garbage ? heap_measure(vm, args) : kibibytes(vm);
}

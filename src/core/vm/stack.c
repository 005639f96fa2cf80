#include "core/vm/stack.h"

#include "core/vm/call.h"
#include "core/vm/coroutine.h"

#include <ldebug.h>
#include <string.h>

enum { EXTRA_SLOTS = EXTRA_STACK - SPARE_SLOTS, SLOTS_BELOW_CHUNK = 4 };

static int larger(int a, int b)
{
    return a > b ? a : b;
}

void luaD_reallocstack(lua_State *L, int newsize)
{
    TValue *stack = luaM_newvector(L, newsize, TValue);
    for (int slot = 0; slot < newsize; slot++)
        stack[slot] = slot < L->stacksize ? L->stack[slot] : value_nil();

    L->top = stack + (L->top - L->stack);
    for (GCObject *open = L->openupval; open; open = open->gch.next)
        open->uv.v = stack + (open->uv.v - L->stack);
    for (CallInfo *frame = L->ci; frame; frame = frame->previous) {
        frame->func = stack + (frame->func - L->stack);
        frame->top = stack + (frame->top - L->stack);
        if (isLua(frame))
            frame->u.l.base = stack + (frame->u.l.base - L->stack);
    }

    luaM_freearray(L, L->stack, L->stacksize);
    L->stack = stack;
    L->stacksize = newsize;
    L->stack_last = stack + newsize - EXTRA_STACK;
    meter_interrupt(&vm_of(L)->meter);
}

// How many more slots the thread's stack has here than in PICO-8.
static int surplus(const lua_State *thread)
{
    return SPARE_SLOTS - OMITTED_SLOTS + (thread == G(thread)->mainthread ? STACK_CHUNK_BASE : 0);
}

void luaD_growstack(lua_State *L, int n)
{
    int needed = (int)(L->top - L->stack) + n + EXTRA_STACK;
    if (needed > STACK_MAX_SLOTS)
        luaD_throw(L, LUA_ERRMEM);
    int doubled = 2 * L->stacksize - surplus(L);
    doubled = doubled < STACK_MAX_SLOTS ? doubled : STACK_MAX_SLOTS;
    luaD_reallocstack(L, larger(doubled, needed));
}

static bool is_in_builtin(const CallInfo *frame, const char *prefix)
{
    return frame->previous && !isLua(frame) &&
           strncmp(call_builtin_of(*frame->func)->name, prefix, strlen(prefix)) == 0;
}

// How many more slots the frame has in use in PICO-8, where these are Lua functions.
static int hidden_slots(const CallInfo *frame)
{
    static const struct {
        const char *prefix;
        int slots;
    } builtins[] = {
        {"loop:end", 1}, {"loop:", -1}, {"foreach:", 2}, {"coresume:", 4}, {"flip:", 1}};
    for (size_t index = 0; index < sizeof builtins / sizeof *builtins; index++)
        if (is_in_builtin(frame, builtins[index].prefix))
            return builtins[index].slots;
    return 0;
}

// Lua 5.2's rule for a stack that is used up to `end`.
static int shrunk_size(int size, int end)
{
    int fitting = end + 1 + (end + 1) / 8 + 2 * EXTRA_SLOTS;
    return fitting < size ? fitting : size;
}

static int size_with_room(int size, int end)
{
    return end >= size - EXTRA_SLOTS ? 2 * size : size;
}

// The size that the stack has in PICO-8 after a collection. A live thread is taken to be in a
// builtin, as it is in stat() or yield().
static int collected_size(lua_State *thread)
{
    const Vm *vm = vm_of(thread);
    int size = thread->stacksize - surplus(thread);
    int shift = 0;
    int end = 1 + LUA_MINSTACK;
    if (thread == G(thread)->mainthread) {
        shift = -STACK_CHUNK_BASE;
        end = SLOTS_BELOW_CHUNK + vm->functions[0]->maxstacksize; // its frame never ends
        if (vm->heap.frames_since_collection) // the stack doubles after each frame's collection
            size = STACK_MAX_SLOTS;
    }
    for (const CallInfo *frame = &thread->base_ci; frame != thread->ci;) {
        frame = frame->next;
        shift += hidden_slots(frame);
        end = larger(end, (int)(frame->top - thread->stack) + shift);
    }
    if (thread->status == THREAD_FRESH || thread->status == THREAD_DEAD)
        return shrunk_size(size, end);
    int builtin_end = (int)(thread->top - thread->stack) + shift + LUA_MINSTACK;
    if (is_in_builtin(thread->ci, "flip:")) // it is collected with no builtin running
        return size_with_room(shrunk_size(size, end), builtin_end);
    return shrunk_size(size_with_room(size, builtin_end), larger(end, builtin_end));
}

// The collector calls this for each thread.
void luaD_shrinkstack(lua_State *L)
{
    const TValue *end = L->top;
    for (const CallInfo *frame = L->ci; frame; frame = frame->previous)
        end = frame->top > end ? frame->top : end;
    int needed = larger((int)(end - L->stack) + EXTRA_STACK, STACK_MIN_SLOTS);
    int size = larger(collected_size(L) + surplus(L), needed);
    if (size != L->stacksize && size <= STACK_MAX_SLOTS)
        luaD_reallocstack(L, size);
}

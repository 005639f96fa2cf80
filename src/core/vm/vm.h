// The Lua machine of one running cart: its heap, its threads and its cycle meter.
#ifndef FC8_CORE_VM_VM_H
#define FC8_CORE_VM_VM_H

#include "core/memory/ram.h"
#include "core/vm/arena.h"
#include "core/vm/inlined.h"
#include "core/vm/meter.h"
#include "core/vm/tracer.h"
#include "core/vm/value.h"
#include "fc8/fc8.h"

#include <lstate.h>
#include <setjmp.h>

// Sizes are those that objects have in PICO-8.
typedef struct {
    int32_t charged;
    int32_t collect_at;
    int32_t live; // after the last collection
    int frames_since_collection;
    unsigned collections; // counts them, and wraps
    bool has_weak_tables;
    bool is_garbage_watched; // the cart has asked for stat(99)
} Heap;

typedef struct {
    int64_t cycles, system_cycles;
} FunctionCost;

// Builtins whose common case the interpreter runs in line. The first three then leave other values
// in dead registers than a call does, so the choice may depend on nothing that a save state lacks.
typedef struct {
    TValue next, inext, foreach_fetch;
    TValue inlined[INLINED_BUILTINS];
    const uint32_t *time; // the scheduler's, for t()
} Shortcuts;

// Strings that were made since the last collection, so that they need no second search.
typedef struct {
    TValue characters[256]; // or nil
    struct RecentName {
        const char *literal;
        TValue string;
    } names[37]; // by their addresses, which a prime spreads
} RecentStrings;

// Why the cart stopped running.
typedef enum {
    VM_RUNNING,
    VM_SPENT,     // the slice ran out
    VM_SUSPENDED, // a builtin called vm_suspend()
    VM_YIELDED,   // yield() outside any coroutine
    VM_RETURNED,
    VM_HALTED,
    VM_FAILED,
} VmStop;

typedef struct Vm {
    Meter meter;
    lua_State *thread; // the running one
    Table *globals;
    struct Machine *machine;
    Ram *ram;
    int refunds; // the cycles that flr() and the like have given back in this tick
    Heap heap;
    Arena arena;
    Shortcuts shortcuts;
    RecentStrings recent;

    Proto **functions; // the cart's, in the order in which they begin; the main chunk first
    FunctionCost *costs;
    int function_count;
    struct Op **bound_ops; // see globals.h
    int bound_count;
    FunctionCost sampled; // the meter when the profiler last looked
    const bool *is_profiling;
    bool compiles_as_version_1; // of save states: see compile.h
    Tracer tracer;
    uint64_t start_tick; // tells apart the runs, whose objects have the same serial numbers

    // These mean something only while the cart runs.
    jmp_buf *catcher;
    int nesting_room; // at least so many more nested calls are within the limit
    VmStop stop;
    TValue error;     // the message that was last thrown; nil for want of memory
    int error_prefix; // how much of it is a position
    char *scratch;
    size_t scratch_size;
} Vm;

// Makes an empty Lua state in the arena, which must be open. False if there is no room.
bool vm_open(Vm *vm, struct Machine *machine, Ram *ram, const bool *is_profiling);

// Calls `work`. False if it threw an error, which is then in vm->error.
bool vm_protect(Vm *vm, void (*work)(Vm *vm, void *context), void *context);

// Runs the cart from where it stopped, for what is left of the meter's slice.
VmStop vm_run(Vm *vm);

// Values that the cart cannot reach but must stay alive, in Lua's registry.
enum {
    ROOT_CHUNK = LUA_RIDX_LAST + 1,
    ROOT_EXPORTS,
    ROOT_FIRST_MENU_CALLBACK,
    ROOT_LAST = ROOT_FIRST_MENU_CALLBACK + 4,
};

static inline Table *vm_roots(const Vm *vm)
{
    return hvalue(&G(vm->thread)->l_registry);
}

// Code from the prompt or a debugger is not the cart's, and has none of its lines.
static inline bool vm_is_carts_function(const Vm *vm, const Proto *function)
{
    return vm->functions[function->index] == function;
}

static inline Fixed vm_seconds(const Vm *vm)
{
    return (Fixed)((uint64_t)*vm->shortcuts.time * FIXED_ONE / FC8_TICK_RATE);
}

static inline void vm_charge(Vm *vm, int cycles)
{
    vm->meter.left -= cycles;
}

static inline void vm_charge_system(Vm *vm, int cycles)
{
    vm->meter.left -= cycles;
    vm->meter.system += cycles;
}

// The cheapest builtins give back a cycle for each argument. On PICO-8 a loop of them can gain
// cycles for ever; here the refunds of one tick stop far beyond what a loop that ends can earn.
static inline int vm_refund(Vm *vm, int arguments)
{
    enum { MOST_REFUNDS = 1 << 21 };
    if (__builtin_expect(vm->refunds >= MOST_REFUNDS, 0))
        return 0;
    vm->refunds += arguments;
    return arguments;
}

// For work that is cheap in cycles and expensive on the host, in units of about one host
// instruction. Far more than real carts do in a frame ends the slice early, so that the window
// stays alive.
static inline void vm_strain(Vm *vm, size_t work)
{
    meter_strain(&vm->meter, work);
}

static inline Vm *vm_of(lua_State *thread)
{
    return G(thread)->ud;
}

#endif

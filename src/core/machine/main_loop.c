// In PICO-8 this is Lua code that follows the cart's, in the same chunk. So it sees the cart's
// locals, calls whatever the cart has made of flip or _update_buttons, and costs cycles.
#include "core/machine/main_loop.h"

#include "core/machine/chunk_locals.h"
#include "core/machine/machine.h"
#include "core/machine/resident_strings.h"
#include "core/memory/screens.h"
#include "core/vm/call.h"
#include "core/vm/compile.h"
#include "core/vm/heap.h"
#include "core/vm/stack.h"

#include <lopcodes.h>
#include <string.h>

static const char *const api_locals[] = {
    "time",  "sub",   "chr",    "ord",      "tostr", "tonum",    "add",  "del",      "deli",
    "clip",  "color", "pal",    "palt",     "fillp", "pget",     "pset", "sget",     "sset",
    "fget",  "fset",  "circ",   "circfill", "rect",  "rectfill", "oval", "ovalfill", "line",
    "spr",   "sspr",  "mget",   "mset",     "tline", "peek",     "poke", "peek2",    "poke2",
    "peek4", "poke4", "memcpy", "memset",   "max",   "min",      "mid",  "flr",      "ceil",
    "cos",   "sin",   "atan2",  "srand",    "band",  "bor",      "bxor", "bnot",     "shl",
    "shr",   "lshr",  "rotl",   "rotr",     NULL,
};

static const char *const exports[] = {
    "_ENV", "_init", "_update", "_update60", "_draw", "_mainloop", "_update_buttons", "flip", NULL};

enum { API_LOCAL_COUNT = sizeof api_locals / sizeof *api_locals - 1 };

// What PICO-8's own objects take beyond fc8's, so that stat(0) starts and grows alike.
enum {
    UNMATCHED_BYTES = 8396, // e2e/memory_in_use: alone
    UNMATCHED_STRINGS = 18, // e2e/memory_in_use: string-table
    FIRST_STACK_SLOTS = 61, // e2e/memory_in_use: first-stack
    CHUNK_FRAME_BYTES = 20, // heap: in-init
    MAIN_LOOP_BYTES = 20,   // heap: in-update-and-draw
};

// From here on, the name beside a figure is the case in tests/cases/main_loop.txt that pins it.
enum { CONSTANTS_BEFORE_CART = 120 }; // some-late-constants

const ChunkScope main_loop_scope = {
    .locals = api_locals, .exports = exports, .constants = CONSTANTS_BEFORE_CART};

// The places of the steps in main_loop_continuations. Each is charged the cycles that lead up to
// its call.
typedef enum {
    RUN_CHUNK,
    RUN_INIT,
    CHOOSE_LOOP,
    FINISH,
    BEGIN_FRAME,
    CHOOSE_UPDATES,
    BETWEEN_UPDATES,
    LAST_UPDATE,
    DRAW,
    END_FRAME,
    FLIP,
} Step;

static TValue *captured(const Vm *vm, const char *name)
{
    TValue holder = table_get_int(vm_roots(vm), ROOT_EXPORTS);
    for (int index = 0; ttisLclosure(&holder) && index < getproto(&holder)->sizeupvalues; index++)
        if (strcmp(getstr(getproto(&holder)->upvalues[index].name), name) == 0)
            return clLvalue(&holder)->upvals[index]->v;
    return NULL;
}

static TValue environment(const Vm *vm)
{
    const TValue *local = captured(vm, "_ENV");
    return local ? *local : value_of_table(vm->globals);
}

static TValue variable(Vm *vm, Args *args, const char *name)
{
    const TValue *local = captured(vm, name);
    return local ? *local : vm_index_now(vm, args, environment(vm), vm_c_string(vm, name));
}

TValue main_loop_callback(Vm *vm, const char *name)
{
    const TValue *local = captured(vm, name);
    return local ? *local : vm_global(vm, name);
}

static void set_variable(Vm *vm, Args *args, const char *name, TValue value)
{
    TValue *local = captured(vm, name);
    if (local)
        *local = value;
    else
        vm_assign_now(vm, args, environment(vm), vm_c_string(vm, name), value);
}

static bool exists(Vm *vm, Args *args, const char *name)
{
    return value_is_true(variable(vm, args, name));
}

// Keeps all of `args` for `next`. `argument` is passed unless it is 0.
static int call_keeping(Vm *vm, Args args, const char *name, int argument, Step next)
{
    TValue function = variable(vm, &args, name);
    if (!value_is_function(function) && !value_is_table(function))
        vm_error(vm, "attempt to call global '%s' (a %s value)", name, value_type_name(function));
    args.at[args.count] = function;
    args.at[args.count + 1] = value_of_int(argument);
    return vm_call_then(vm, args, args.count, argument != 0, &main_loop_continuations[next]);
}

// The loop's one slot holds the frame's rate of updates.
static int call_then(Vm *vm, Args args, const char *name, int argument, Step next)
{
    return call_keeping(vm, args_of(args.at, 1), name, argument, next);
}

static int skip_to(Vm *vm, Args args, Step next)
{
    return vm_go_on(vm, args, 1, &main_loop_continuations[next]);
}

// The loop's constants follow the cart's, and each past the 256th costs a cycle to load. These are
// the places among them that each part loads (the late-constants cases).
enum { END = -1 };
static const int loads_first[] = {0, 1, 2, 3, 3, END};
static const int loads_for_init[] = {4, END};
static const int loads_to_choose[] = {5, 7, 8, 8, 11, 12, 12, 19, 20, 20, 30, 31, 31, 32, END};
static const int loads_at_30[] = {17, END};
static const int loads_at_60[] = {13, 15, 16, 16, END};
static const int loads_for_own_loop[] = {9, END};
static const int loads_for_built_in_loop[] = {21, 22, 22, 27, 29, END};
static const int loads_without_draw[] = {23, 24, 24, END};
static const int loads_without_update[] = {25, 26, 26, END};

static void charge_loads(Vm *vm, const int *places)
{
    for (; *places != END; places++)
        vm_charge(vm, vm->functions[0]->sizek + *places > MAXINDEXRK);
}

static int run_chunk(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    vm_reserve(vm, &args, 2 * vm->functions[0]->maxstacksize + FIRST_STACK_SLOTS);
    args.at[0] = value_nil();
    args.at[1] = table_get_int(vm_roots(vm), ROOT_CHUNK);
    for (int index = 0; index < API_LOCAL_COUNT; index++)
        args.at[2 + index] = vm_global(vm, api_locals[index]);
    return vm_call_then(vm, args, 1, API_LOCAL_COUNT, &main_loop_continuations[RUN_INIT]);
}

// The outermost step's slots reach up to the chunk's last local, since in PICO-8 the chunk never
// returns: what its locals hold stays alive, and calls begin above them.
static int chunk_slots(const Vm *vm)
{
    return chunk_locals_first_slot(vm->functions[0]) + chunk_locals_count(vm->functions[0]);
}

static int run_init(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    TValue holder = arg_value(args, 1);
    const Proto *chunk = vm->functions[0];
    if (!ttisLclosure(&holder) || getproto(&holder) != chunk->p[chunk->sizep - 1])
        return 0; // the chunk returned early
    vm_table_set_int(vm, vm_roots(vm), ROOT_EXPORTS, holder);
    vm_reserve(vm, &args, chunk_slots(vm));
    args.count = chunk_slots(vm); // the registers are still in the stack
    chunk_locals_clear_captured(chunk, args.at + chunk_locals_first_slot(chunk));
    vm->heap.charged += CHUNK_FRAME_BYTES;
    charge_loads(vm, loads_first);
    set_variable(vm, &args, "_end_of_program", value_of_int(1));
    if (!exists(vm, &args, "_init"))
        return vm_go_on(vm, args, args.count, &main_loop_continuations[CHOOSE_LOOP]);
    vm_charge(vm, 4); // init
    charge_loads(vm, loads_for_init);
    return call_keeping(vm, args, "_init", 0, CHOOSE_LOOP);
}

static int choose_loop(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    vm_reserve(vm, &args, chunk_slots(vm));
    values_clear(args.at + args.count, chunk_slots(vm) - args.count); // version 1 kept one slot
    args.count = chunk_slots(vm);
    bool is_60 = exists(vm, &args, "_update60");
    scheduler_set_rate(&machine->scheduler, is_60 ? FC8_TICK_RATE : FRAME_DEFAULT_RATE);
    charge_loads(vm, loads_to_choose);
    charge_loads(vm, is_60 ? loads_at_60 : loads_at_30);
    if (is_60) {
        set_variable(vm, &args, "_update", value_nil());
        vm_charge(vm, 4); // update60
    }
    if (exists(vm, &args, "_mainloop")) {
        charge_loads(vm, loads_for_own_loop);
        machine->scheduler.loop = LOOP_OWN;
    } else if (is_60 || exists(vm, &args, "_draw") || exists(vm, &args, "_update")) {
        bool draws = exists(vm, &args, "_draw");
        vm_charge(vm, draws ? 6 : is_60 ? 14 : 10); // draw, update60, update
        charge_loads(vm, loads_for_built_in_loop);
        if (!draws)
            charge_loads(vm, loads_without_draw);
        if (!draws && is_60)
            charge_loads(vm, loads_without_update);
        machine->scheduler.loop = LOOP_BUILT_IN;
        vm->heap.charged += MAIN_LOOP_BYTES;
        set_variable(vm, &args, "_mainloop",
                     value_of_builtin(&main_loop_continuations[BEGIN_FRAME]));
    } else {
        return 0;
    }
    return call_keeping(vm, args, "_mainloop", 0, FINISH);
}

static int begin_frame(Machine *machine, Args args)
{
    args.at[0] = value_nil();
    args.count = 1;
    bool is_60 = exists(&machine->vm, &args, "_update60");
    vm_charge(&machine->vm, is_60 ? 2 : 0); // update60
    return call_then(&machine->vm, args, "_update_buttons", is_60 ? 1 : 2, CHOOSE_UPDATES);
}

static const char *update_name(Args args)
{
    return arg_int(args, 0) == 60 ? "_update60" : "_update";
}

// While frames drop, there are two updates to a draw.
static int choose_updates(Machine *machine, Args args)
{
    enum { RATE_TEST_CYCLES = 39, STAT_CYCLES = 32, NAME_TEST_CYCLES = 4 }; // update
    Vm *vm = &machine->vm;
    int rate = machine->scheduler.rate;
    machine->scheduler.is_held = true;
    bool is_60 = rate == 60 || (rate == 30 && exists(vm, &args, "_update60"));
    bool updates = is_60 || ((rate == 30 || rate == 15) && exists(vm, &args, "_update"));
    int rate_tests = rate == 60 ? 1 : is_60 ? 2 : rate == 30 && updates ? 3 : 4;
    vm_charge(vm, rate_tests * (RATE_TEST_CYCLES - STAT_CYCLES));
    vm_charge_system(vm, rate_tests * STAT_CYCLES);
    vm_charge(vm, NAME_TEST_CYCLES * (rate == 30 ? 2 - is_60 : rate == 15));

    args.at[0] = value_of_int(!updates ? 0 : is_60 ? 60 : rate);
    if (!updates)
        return skip_to(vm, args, DRAW);
    if (rate == (is_60 ? 60 : 30))
        return skip_to(vm, args, LAST_UPDATE);
    vm_charge(vm, 4); // dropped-from-30
    return call_then(vm, args, update_name(args), 0, BETWEEN_UPDATES);
}

static int between_updates(Machine *machine, Args args)
{
    machine->scheduler.is_late = false; // only the last update counts
    return call_then(&machine->vm, args, "_update_buttons", arg_int(args, 0) == 60 ? 1 : 2,
                     LAST_UPDATE);
}

static int last_update(Machine *machine, Args args)
{
    machine->scheduler.update_mark = scheduler_cycles(&machine->scheduler, &machine->vm);
    vm_charge(&machine->vm, 4); // update
    return call_then(&machine->vm, args, update_name(args), 0, DRAW);
}

static int draw(Machine *machine, Args args)
{
    enum { JUMP_CYCLES = 2 }; // over the tests for lower rates: update
    Vm *vm = &machine->vm;
    vm_charge(vm, arg_int(args, 0) > 15 ? JUMP_CYCLES : 0);
    bool draws = exists(vm, &args, "_draw");
    args.at[0] = value_of_bool(draws);
    if (!draws)
        return skip_to(vm, args, END_FRAME);
    vm_charge(vm, 24);        // draw
    vm_charge_system(vm, 32); // draw

    screens_choose(&machine->ram, 0); // see registers/draw-begins-and-ends-on-the-first-screen
    return call_then(vm, args, "_draw", 0, END_FRAME);
}

static int end_frame(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    if (arg_truth(args, 0)) {
        screens_choose(&machine->ram, 0);
        vm_charge(vm, 16);        // draw
        vm_charge_system(vm, 32); // draw
    }
    machine->scheduler.end_mark = scheduler_cycles(&machine->scheduler, vm);
    vm_charge(vm, 4); // update
    return skip_to(vm, args, FLIP);
}

static int flip(Machine *machine, Args args)
{
    scheduler_adapt_rate(&machine->scheduler);
    return call_then(&machine->vm, args, "flip", 0, BEGIN_FRAME);
}

const Builtin main_loop_continuations[] = {
    [RUN_CHUNK] = {"loop:chunk", run_chunk, 435},     // start
    [RUN_INIT] = {"loop:init", run_init, 2},          // init
    [CHOOSE_LOOP] = {"loop:choose", choose_loop, 35}, // update
    [FINISH] = {"loop:finish", give_nothing, 0},
    [BEGIN_FRAME] = {"loop:frame", begin_frame, 11},          // update
    [CHOOSE_UPDATES] = {"loop:updates", choose_updates, 4},   // update
    [BETWEEN_UPDATES] = {"loop:between", between_updates, 5}, // dropped-from-30
    [LAST_UPDATE] = {"loop:update", last_update, 5},          // update
    [DRAW] = {"loop:draw", draw, 9},                          // update
    [END_FRAME] = {"loop:end", end_frame, 5},                 // update
    [FLIP] = {"loop:flip", flip, 4},                          // update
    {0},
};

void main_loop_compile(Vm *vm, const char *code, size_t size)
{
    G(vm->thread)->strt.nuse += UNMATCHED_STRINGS;
    resident_strings_intern(vm);
    compile_install(vm, compile_parse(vm, code, size, &main_loop_scope));
    heap_collect(vm);
}

void main_loop_begin(Vm *vm, size_t characters, size_t tokens)
{
    vm->heap.charged += UNMATCHED_BYTES;
    heap_charge_code(vm, characters, tokens);
    TValue *function = vm->thread->top++;
    *function = value_of_builtin(&main_loop_continuations[RUN_CHUNK]);
    call_begin(vm, function, 0, FRAME_FOR_BUILTIN);
}

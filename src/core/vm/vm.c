#include "core/vm/vm.h"

#include "core/vm/call.h"
#include "core/vm/coroutine.h"
#include "core/vm/error.h"
#include "core/vm/heap.h"
#include "core/vm/instruction.h"
#include "core/vm/interpreter.h"
#include "core/vm/nesting.h"
#include "core/vm/stack.h"

#include <ldebug.h>

// Cycles between samples: a prime, so as not to keep step with a loop.
enum { PROFILE_STRIDE = 31 };

static void *allocate_state(void *vm, void *block, size_t old_size, size_t size)
{
    (void)block;
    (void)old_size;
    void *state = arena_take(&((Vm *)vm)->arena, size);
    if (!state)
        error_rethrow(vm, THROWN_FATAL);
    return state;
}

static void open_state(Vm *vm, void *context)
{
    (void)context;
    vm->thread = lua_newstate(allocate_state, vm);
    vm->thread->nny = 0;
    luaH_resizearray(vm->thread, vm_roots(vm), ROOT_LAST);
    vm->globals = value_table(table_get_int(vm_roots(vm), LUA_RIDX_GLOBALS));
}

bool vm_open(Vm *vm, struct Machine *machine, Ram *ram, const bool *is_profiling)
{
    *vm = (Vm){.machine = machine,
               .ram = ram,
               .arena = vm->arena,
               .is_profiling = is_profiling,
               .compiles_as_version_1 = vm->compiles_as_version_1};
    return vm_protect(vm, open_state, NULL);
}

static void sample_profile(Vm *vm)
{
    FunctionCost now = {meter_used(&vm->meter), vm->meter.system};
    const CallInfo *frame = error_lua_frame(vm->thread);
    if (frame) {
        FunctionCost *cost = &vm->costs[getproto(frame->func)->index];
        cost->cycles += now.cycles - vm->sampled.cycles;
        cost->system_cycles += now.system_cycles - vm->sampled.system_cycles;
    }
    vm->sampled = now;
}

// In a call where a slice has ended before, PICO-8 lets the next end pass for one instruction.
static bool overruns(CallInfo *frame)
{
    if (!isLua(frame))
        return false;
    frame->callstatus ^= FRAME_WAS_STOPPED;
    return !(frame->callstatus & FRAME_WAS_STOPPED);
}

// Sees to whatever interrupted the meter. False if the slice is over.
static bool attend(Vm *vm)
{
    Meter *meter = &vm->meter;
    lua_State *thread = vm->thread;
    if (isLua(thread->ci) && !instruction_takes_top(thread->ci))
        thread->top = thread->ci->top;
    if (*vm->is_profiling)
        sample_profile(vm);
    if (heap_is_due(vm))
        heap_collect(vm);
    int32_t rest = meter_rest(meter);
    if (meter->owed || meter->strain > METER_STRAIN_LIMIT)
        return false;
    if (rest <= 0) {
        meter_interrupt(meter);
        return overruns(thread->ci);
    }
    meter_set_left(meter, *vm->is_profiling && rest > PROFILE_STRIDE ? PROFILE_STRIDE : rest);
    return true;
}

// Runs until the cart stops, or until `goal` is the top frame again.
static void drive(Vm *vm, const CallInfo *goal)
{
    while (vm->stop == VM_RUNNING && vm->thread->ci != goal) {
        const lua_State *thread = vm->thread;
        if (thread->ci == &thread->base_ci && thread->resumer)
            coroutine_return(vm);
        else if (thread->ci == &thread->base_ci)
            vm->stop = VM_RETURNED;
        else if (vm->meter.left <= 0 && !attend(vm))
            vm->stop = VM_SPENT;
        else if (isLua(thread->ci))
            interpret(vm);
        else
            call_step_builtin(vm);
    }
    if (goal && vm->stop != VM_RUNNING) {
        vm->stop = VM_RUNNING;
        vm_error_plain(vm, "attempt to yield across a C-call boundary");
    }
}

// An error ends the coroutine that it is in. Returns what was thrown in `home` itself, or 0.
static int drive_catching(Vm *vm, const lua_State *home, const CallInfo *goal)
{
    jmp_buf catcher;
    jmp_buf *outer = vm->catcher;
    int uncaught = 0;
    vm->catcher = &catcher;
    switch (setjmp(catcher)) {
    case THROWN_FATAL:
        uncaught = THROWN_FATAL;
        break;
    case THROWN_HALT:
        uncaught = THROWN_HALT;
        break;
    case THROWN_ERROR:
        if (vm->thread == home) {
            uncaught = THROWN_ERROR;
            break;
        }
        tracer_note_caught_error(vm);
        coroutine_fail(vm);
        drive(vm, goal);
        break;
    default:
        drive(vm, goal);
    }
    vm->catcher = outer;
    return uncaught;
}

VmStop vm_run(Vm *vm)
{
    vm->stop = VM_RUNNING;
    vm->sampled = (FunctionCost){meter_used(&vm->meter), vm->meter.system};
    nesting_unwind_all(vm);
    int thrown = drive_catching(vm, G(vm->thread)->mainthread, NULL);
    if (thrown)
        vm->stop = thrown == THROWN_HALT ? VM_HALTED : VM_FAILED;
    return vm->stop;
}

TValue vm_call_now(Vm *vm, Args *args, TValue function, const TValue *arguments, int count)
{
    enum { MOST_ARGUMENTS = 4 };
    lua_State *thread = vm->thread;
    if (count > MOST_ARGUMENTS)
        vm_error_plain(vm, "C stack overflow");

    // The spare slots hold the call, so `arguments` may lie in the stack until it has been copied.
    TValue *call = args->at + args->count;
    for (int index = count; index > 0; index--)
        call[index] = arguments[index - 1];
    call[0] = function;

    CallInfo *caller = thread->ci;
    TValue builtin = args->at[-1];
    call_keep_frame(vm, *args, args->count, call_builtin_of(builtin));
    args->at[-1] = builtin;
    const CallInfo *goal = thread->ci;
    thread->top = call + 1 + count;
    nesting_enter(vm);
    thread->nny++;
    call_begin(vm, call, 1, FRAME_FOR_BUILTIN);
    int thrown = drive_catching(vm, thread, goal);
    if (thrown)
        error_rethrow(vm, thrown);
    thread->nny--;
    thread->ci->nestedin = 0;

    args->at = goal->func + 1;
    thread->ci = caller;
    meter_interrupt(&vm->meter); // the caller's registers may have moved
    return args->at[args->count];
}

// cocreate(), coresume(), costatus() and yield().
#include "core/builtins/coresume.h"

#include "core/builtins/builtins.h"
#include "core/machine/machine.h"
#include "core/vm/coroutine.h"
#include "core/vm/nesting.h"

// In PICO-8, coresume is a Lua function that passes its results through a table. The API table
// has the cycles before it resumes.
enum { AFTER_RESUME_CYCLES = 20, RESULT_CYCLES = 4 };

// Where a slice ends inside the coroutine, it loops to resume it again. From the second time on,
// the loop's first instruction still belongs to the old slice.
enum { RETRY_CYCLES = 29, LOOP_CYCLES = 3, OVERRUN_CYCLES = 2 };

// The places of the continuations in coroutine_continuations.
enum { RESUMED, RESUMED_LATE, YIELDED };

static bool has_coroutine(Args args)
{
    return args.count > 0 && ttisthread(args.at);
}

// The length of a table constructed from the values, which may drop those after a nil.
static int border(const TValue *values, int count)
{
    if (count == 0 || !value_is_nil(values[count - 1]))
        return count;
    int low = 0;
    while (count - low > 1) {
        int middle = (low + count) / 2;
        if (value_is_nil(values[middle - 1]))
            count = middle;
        else
            low = middle;
    }
    return low;
}

static int resumed(Machine *machine, Args args)
{
    int count = args.count ? border(args.at + 1, args.count - 1) : 0;
    vm_charge_system(&machine->vm, RESULT_CYCLES * count);
    for (int index = 0; index < count; index++)
        set_result(args, index, args.at[1 + index]);
    return count;
}

static int refuse(Machine *machine, Args args, const char *why)
{
    args.at[1] = value_of_bool(false);
    args.at[2] = vm_c_string(&machine->vm, why);
    return vm_go_on(&machine->vm, args, 3, &coroutine_continuations[RESUMED]);
}

int api_coresume(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    Vm *vm = &machine->vm;
    if (!has_coroutine(args))
        vm_inner_argument_error(vm, "_coresume", "coroutine expected");
    const lua_State *coroutine = thvalue(args.at);
    if (coroutine->status == THREAD_DEAD) // one that failed still has its frames
        return refuse(machine, args,
                      coroutine->ci->previous ? "cannot resume dead coroutine"
                                              : "corolib: cannot resume dead coroutine");
    if (coroutine->status == THREAD_ACTIVE)
        return refuse(machine, args, "cannot resume non-suspended coroutine");
    if (!nesting_has_room(vm))
        return refuse(machine, args, "C stack overflow");
    return coroutine_resume(vm, args, &coroutine_continuations[RESUMED]);
}

void coresume_charge_new_slice(Vm *vm)
{
    TValue late = value_of_builtin(&coroutine_continuations[RESUMED_LATE]);
    for (const lua_State *thread = vm->thread->resumer; thread; thread = thread->resumer) {
        bool was_late = thread->ci->func->bits == late.bits;
        vm_charge(vm, RETRY_CYCLES + (was_late ? LOOP_CYCLES : 0));
        vm->meter.held += was_late ? OVERRUN_CYCLES : 0;
        *thread->ci->func = late;
    }
}

int api_cocreate(Machine *machine, Args args)
{
    TValue function = arg_checked(&machine->vm, args, 0, LUA_TFUNCTION);
    return give(args, coroutine_new(&machine->vm, function));
}

int api_costatus(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    if (!has_coroutine(args))
        vm_argument_error(vm, args, "coroutine expected");
    const lua_State *coroutine = thvalue(args.at);
    return give(args, vm_c_string(vm, coroutine == vm->thread              ? "running"
                                      : coroutine->status == THREAD_ACTIVE ? "normal"
                                      : coroutine->status == THREAD_DEAD   ? "dead"
                                                                           : "suspended"));
}

static int yielded(Machine *machine, Args args)
{
    (void)machine;
    for (int index = 0; index < args.count; index++)
        set_result(args, index, args.at[index]);
    return args.count;
}

int api_yield(Machine *machine, Args args)
{
    return coroutine_yield(&machine->vm, args, &coroutine_continuations[YIELDED]);
}

const Builtin coroutine_continuations[] = {
    [RESUMED] = {"coresume:done", resumed, AFTER_RESUME_CYCLES},
    [RESUMED_LATE] = {"coresume:late", resumed, AFTER_RESUME_CYCLES + LOOP_CYCLES},
    [YIELDED] = {"yield:done", yielded, 0},
    {0},
};

// all() and foreach(). In PICO-8 they are Lua functions, so a metamethod under them may yield.
#include "core/vm/walk.h"

#include "core/builtins/builtins.h"
#include "core/machine/machine.h"
#include "core/vm/access.h"
#include "core/vm/foreach.h"

#include <ldebug.h>
#include <lfunc.h>

// Places in walk_continuations.
enum {
    ALL_MEASURED,
    ALL_COMPARED,
    ALL_COUNTED,
    NO_ITEMS,
    STEP,
    STEP_ON,
    EACH_BEGIN,
    EACH_FETCH,
    EACH_CALL
};

enum { MOST_REFUNDED = 16 };

// What a step asks of the sequence next.
typedef enum { READ_LAST, COMPARE_LAST, READ_NEXT, READ_LENGTH, READ_ITEM } Question;

// The slots of a step that waits for a metamethod.
enum { STEP_WALK, STEP_QUESTION, STEP_SLOTS };

static int ask(Vm *vm, Args args, int kept, Access access, TValue second, int next)
{
    args.at[kept] = access.handler;
    args.at[kept + 1] = access.value;
    args.at[kept + 2] = second;
    return vm_call_nested_then(vm, args, kept, 2, &walk_continuations[next]);
}

static _Noreturn void type_error(Vm *vm, const char *format, TValue culprit)
{
    vm->thread->top = vm->thread->ci->top;
    luaG_runerror(vm->thread, format, value_type_name(culprit));
}

static Fixed compared_length(Vm *vm, TValue length)
{
    if (!value_is_number(length))
        type_error(vm, "attempt to compare number with %s", length);
    return value_number(length);
}

static TValue empty_walk(Vm *vm)
{
    enum { CYCLES = 4 };
    vm_charge(vm, CYCLES);
    return value_of_builtin(&walk_continuations[NO_ITEMS]);
}

// PICO-8 refunds the loop's own cost for the first sixteen items.
static TValue new_walk(Vm *vm, TValue sequence, int length)
{
    enum { BEGIN_CYCLES = 18, STRAIN = 400 };
    vm_charge(vm, BEGIN_CYCLES - 2 * (length < MOST_REFUNDED ? length : MOST_REFUNDED));
    vm_strain(vm, STRAIN);
    Closure *walk = luaF_newCclosure(vm->thread, WALK_UPVALUES);
    walk->c.upvalue[WALK_BUILTIN] = value_of_builtin(&walk_continuations[STEP]);
    walk->c.upvalue[WALK_SEQUENCE] = sequence;
    walk->c.upvalue[WALK_INDEX] = value_of_int(1);
    walk->c.upvalue[WALK_LAST] = value_nil();
    return value_of_object(walk);
}

// With __len, PICO-8 asks whether there are items, then whether sixteen, and if not how many.
static int ask_length(Vm *vm, Args args, int next)
{
    TValue sequence = args.at[0] = arg_value(args, 0);
    vm->thread->top = args.at + 1;
    Access length = access_length(vm, &sequence);
    if (!value_is_nil(length.handler))
        return ask(vm, args, 1, length, sequence, next);
    args.at[1] = length.value;
    return vm_go_on(vm, args, 2, &walk_continuations[next]);
}

static int all_counted(Machine *machine, Args args)
{
    Fixed length = 0;
    if (!value_to_number(arg_value(args, 1), &length))
        type_error(&machine->vm, "attempt to perform arithmetic on a %s value", arg_value(args, 1));
    int rounded_up = -(fixed_sub(0, length) >> FIXED_SHIFT);
    return give(args, new_walk(&machine->vm, args.at[0], rounded_up));
}

static int all_compared(Machine *machine, Args args)
{
    if (compared_length(&machine->vm, arg_value(args, 1)) < fixed_of_int(MOST_REFUNDED))
        return ask_length(&machine->vm, args, ALL_COUNTED);
    return give(args, new_walk(&machine->vm, args.at[0], MOST_REFUNDED));
}

static int all_measured(Machine *machine, Args args)
{
    if (value_equals(arg_value(args, 1), value_of_int(0)))
        return give(args, empty_walk(&machine->vm));
    return ask_length(&machine->vm, args, ALL_COMPARED);
}

int api_all(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    Vm *vm = &machine->vm;
    TValue sequence = arg_value(args, 0);
    if (value_is_nil(sequence))
        return give(args, value_of_builtin(&walk_continuations[NO_ITEMS]));
    if (!value_is_table(sequence) && !value_is_string(sequence))
        type_error(vm, "attempt to get length of local 'c' (a %s value)", sequence);
    Access length = access_length(vm, &sequence);
    if (!value_is_nil(length.handler))
        return ask(vm, args, 1, length, sequence, ALL_MEASURED);
    int count = value_number(length.value) >> FIXED_SHIFT;
    return give(args, count ? new_walk(vm, sequence, count) : empty_walk(vm));
}

static void advance(Vm *vm, TValue *state, int cycles)
{
    state[WALK_INDEX] = value_of_number(fixed_add(value_number(state[WALK_INDEX]), FIXED_ONE));
    vm_charge(vm, cycles);
}

// Returns the next question, given the answer to the last.
static Question take_answer(Vm *vm, TValue *state, Question question, TValue answer)
{
    switch (question) {
    case READ_LAST:
        return COMPARE_LAST;
    case COMPARE_LAST:
        if (value_is_true(answer))
            advance(vm, state, WALK_ADVANCE_CYCLES);
        return READ_NEXT;
    case READ_NEXT:
        return value_is_nil(answer) ? READ_LENGTH : READ_ITEM;
    default:
        if (value_number(state[WALK_INDEX]) > compared_length(vm, answer) ||
            value_number(state[WALK_INDEX]) == fixed_of_int(INT16_MAX)) {
            vm_charge(vm, WALK_END_CYCLES);
            return READ_ITEM;
        }
        advance(vm, state, WALK_HOLE_CYCLES);
        return READ_NEXT;
    }
}

static int step_from(Vm *vm, Args args, TValue walk, Question question, TValue answer)
{
    TValue *state = clCvalue(&walk)->upvalue;
    vm->thread->top = args.at + args.count; // for an error's message
    for (;; question = take_answer(vm, state, question, answer)) {
        TValue second = state[question == COMPARE_LAST  ? WALK_LAST
                              : question == READ_LENGTH ? WALK_SEQUENCE
                                                        : WALK_INDEX];
        Access access = question == COMPARE_LAST  ? access_equal(vm, answer, second)
                        : question == READ_LENGTH ? access_length(vm, &second)
                                                  : access_get(vm, &state[WALK_SEQUENCE], second);
        if (!value_is_nil(access.handler)) {
            args.at[STEP_WALK] = walk;
            args.at[STEP_QUESTION] = value_of_int(question);
            return ask(vm, args, STEP_SLOTS, access, second, STEP_ON);
        }
        answer = access.value;
        if (question == READ_ITEM)
            return give(args, state[WALK_LAST] = answer);
    }
}

static int step(Machine *machine, Args args)
{
    enum { STRAIN = 100 };
    Vm *vm = &machine->vm;
    TValue walk = args.at[-1];
    if (!ttisCclosure(&walk)) // only a forged save state has this function on its own
        return 0;
    TValue item = walk_plainly(clCvalue(&walk), &vm->meter);
    if (!ttisdeadkey(&item))
        return give(args, item);
    vm_charge(vm, WALK_STEP_CYCLES);
    vm_strain(vm, STRAIN);
    return step_from(vm, args, walk, READ_LAST, value_nil());
}

static int step_on(Machine *machine, Args args)
{
    TValue walk = arg_value(args, STEP_WALK);
    TValue answer = arg_value(args, STEP_SLOTS);
    if (!ttisCclosure(&walk))
        return 0;
    TValue *state = clCvalue(&walk)->upvalue;
    Question question = arg_int(args, STEP_QUESTION);
    if (question == READ_ITEM)
        return give(args, state[WALK_LAST] = answer);
    return step_from(&machine->vm, args, walk, take_answer(&machine->vm, state, question, answer),
                     answer);
}

static int each_call(Machine *machine, Args args)
{
    enum { RETURN_CYCLES = 2 };
    Vm *vm = &machine->vm;
    TValue item = arg_value(args, EACH_SLOTS);
    vm_charge(vm, value_is_nil(item) ? RETURN_CYCLES : EACH_CALL_CYCLES);
    if (value_is_nil(item))
        return 0;
    TValue function = args.at[EACH_FUNCTION];
    if (!value_is_function(function) && !value_is_function(vm_metafield(vm, function, "__call")))
        type_error(vm, "attempt to call local '_f' (a %s value)", function);
    args.at[EACH_CONTROL] = args.at[EACH_SLOTS + 1] = item;
    args.at[EACH_SLOTS] = function;
    return vm_call_then(vm, args, EACH_SLOTS, 1, &walk_continuations[EACH_FETCH]);
}

static int each_fetch(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    if (args.count < EACH_SLOTS)
        return 0;
    TValue *call = args.at + EACH_SLOTS;
    if (ttisCclosure(&args.at[EACH_ITERATOR])) {
        *call = walk_plainly(clCvalue(&args.at[EACH_ITERATOR]), &vm->meter);
        if (!ttisdeadkey(call))
            return each_call(machine, args_of(args.at, EACH_SLOTS + 1));
    }
    for (int index = 0; index < 3; index++)
        call[index] = args.at[EACH_ITERATOR + index];
    return vm_call_nested_then(vm, args, EACH_SLOTS, 2, &walk_continuations[EACH_CALL]);
}

static int each_begin(Machine *machine, Args args)
{
    for (; args.count < EACH_SLOTS; args.count++)
        args.at[args.count] = value_nil();
    return each_fetch(machine, args);
}

// It goes through whatever the global `all` is.
int api_foreach(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    TValue sequence = arg_value(args, 0);
    args.at[EACH_FUNCTION] = arg_value(args, 1);
    args.at[EACH_ITERATOR] = table_get(machine->vm.globals, vm_name(&machine->vm, "all"));
    args.at[EACH_STATE] = sequence;
    machine->vm.thread->top = args.at + EACH_SLOTS;
    return vm_call_then(&machine->vm, args, EACH_ITERATOR, 1, &walk_continuations[EACH_BEGIN]);
}

const Builtin walk_continuations[] = {
    [ALL_MEASURED] = {"all:measured", all_measured, 0},
    [ALL_COMPARED] = {"all:compared", all_compared, 0},
    [ALL_COUNTED] = {"all:counted", all_counted, 0},
    [NO_ITEMS] = {"all:none", give_nothing, 2},
    [STEP] = {"all:step", step, 0},
    [STEP_ON] = {"all:step_on", step_on, 0},
    [EACH_BEGIN] = {"foreach:begin", each_begin, 4},
    [EACH_FETCH] = {"foreach:fetch", each_fetch, EACH_FETCH_CYCLES},
    [EACH_CALL] = {"foreach:call", each_call, 0},
    {0},
};

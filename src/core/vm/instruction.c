#include "core/vm/instruction.h"

#include "core/vm/access.h"
#include "core/vm/arithmetic.h"
#include "core/vm/call.h"
#include "core/vm/concat.h"
#include "core/vm/lookup.h"
#include "core/vm/nesting.h"
#include "core/vm/stack.h"

#include <ldebug.h>
#include <lfunc.h>
#include <string.h>

// The instruction that a frame is in the middle of.
static Instruction current(const CallInfo *frame)
{
    const Proto *proto = getproto(frame->func);
    return proto->code[pcRel(frame->u.l.savedpc, proto)];
}

static Instruction following(const CallInfo *frame)
{
    const Proto *proto = getproto(frame->func);
    return proto->code[frame->u.l.savedpc - proto->ops];
}

static const TValue *operand(const CallInfo *frame, int field)
{
    return ISK(field) ? &getproto(frame->func)->k[INDEXK(field)] : &frame->u.l.base[field];
}

static TValue *upvalue(const CallInfo *frame, int index)
{
    return clLvalue(frame->func)->upvals[index]->v;
}

static void call_metamethod(Vm *vm, TValue *slot, const TValue *call, int size, int flags)
{
    nesting_enter(vm);
    values_copy(slot, call, size);
    vm->thread->top = slot + size;
    call_begin(vm, slot, 1, FRAME_FOR_METAMETHOD | flags);
}

// A test is followed by its jump, which costs nothing.
static void branch(lua_State *thread, bool jumps)
{
    CallInfo *frame = thread->ci;
    Instruction jump = following(frame);
    frame->u.l.savedpc += 1 + (jumps ? GETARG_sBx(jump) : 0);
    if (jumps && GETARG_A(jump))
        luaF_close(thread, frame->u.l.base + GETARG_A(jump) - 1);
}

static void take_result(Vm *vm, TValue result)
{
    const CallInfo *frame = vm->thread->ci;
    Instruction instruction = current(frame);
    OpCode op = GET_OPCODE(instruction);
    if (op == OP_EQ || op == OP_LT || op == OP_LE)
        branch(vm->thread, value_is_true(result) == GETARG_A(instruction));
    else if (op != OP_SETTABUP && op != OP_SETTABLE)
        frame->u.l.base[GETARG_A(instruction)] = result;
}

static void settle(Vm *vm, Access access, TValue second)
{
    TValue *slot = vm->thread->ci->top;
    if (value_is_nil(access.handler))
        take_result(vm, access.value);
    else
        call_metamethod(vm, slot, (TValue[]){access.handler, access.value, second}, 3, 0);
}

static void assign(Vm *vm, const TValue *object, TValue key, TValue value)
{
    Access access = access_set(vm, object, key, value);
    if (!value_is_nil(access.handler))
        call_metamethod(vm, vm->thread->ci->top,
                        (TValue[]){access.handler, access.value, key, value}, 4, 0);
}

static bool call_binary(Vm *vm, TValue *slot, TMS event, TValue a, TValue b, int flags)
{
    TValue handler = *luaT_gettmbyobj(vm->thread, &a, event);
    if (value_is_nil(handler))
        handler = *luaT_gettmbyobj(vm->thread, &b, event);
    if (!value_is_nil(handler))
        call_metamethod(vm, slot, (TValue[]){handler, a, b}, 3, flags);
    return !value_is_nil(handler);
}

static Fixed unary(const Vm *vm, OpCode op, Fixed a)
{
    uint16_t address = (uint16_t)(a >> FIXED_SHIFT);
    switch (op) {
    case OP_BNOT:
        return ~a;
    case OP_PEEK:
        return fixed_of_int(ram_peek(vm->ram, address));
    case OP_PEEK2:
        return fixed_of_int(ram_peek2(vm->ram, address));
    case OP_PEEK4:
        return ram_peek4(vm->ram, address);
    default:
        return fixed_sub(0, a);
    }
}

static void calculate(Vm *vm, OpCode op, TValue *result, const TValue *a, const TValue *b)
{
    Fixed left = 0;
    Fixed right = 0;
    if (!value_to_number(*a, &left) || !value_to_number(*b, &right)) {
        if (!call_binary(vm, vm->thread->ci->top, op - OP_ADD + TM_ADD, *a, *b, 0))
            luaG_aritherror(vm->thread, a, b);
        return;
    }
    if (op == OP_POW)
        vm_charge_system(vm, fixed_pow_cycles(left, right));
    *result = value_of_number(op < OP_BNOT ? vm_arithmetic(op, left, right) : unary(vm, op, left));
}

// Joins from the right. A metamethod is called just above `last`, which tells where to go on.
static void concatenate(Vm *vm, Instruction instruction, TValue *last)
{
    TValue *registers = vm->thread->ci->u.l.base;
    const TValue *first = registers + GETARG_B(instruction);
    while (last > first) {
        TValue *run = last + 1;
        while (run > first && concat_accepts(run[-1]))
            run--;
        if (run >= last) {
            if (!call_binary(vm, last + 1, TM_CONCAT, last[-1], last[0], 0))
                luaG_concaterror(vm->thread, last - 1, last);
            return;
        }
        *run = concat_charged(vm, run, (int)(last - run) + 1);
        last = run;
    }
    registers[GETARG_A(instruction)] = *first;
}

static int compare_strings(Vm *vm, TValue a, TValue b)
{
    size_t a_size = value_text_size(a);
    size_t b_size = value_text_size(b);
    size_t shared = a_size < b_size ? a_size : b_size;
    vm_strain(vm, shared / sizeof(uint64_t));
    int order = memcmp(value_text(a), value_text(b), shared);
    return order ? order : (a_size > b_size) - (a_size < b_size);
}

static void compare(Vm *vm, OpCode op, const TValue *a, const TValue *b)
{
    int order = 0;
    TValue *slot = vm->thread->ci->top;
    if (value_is_number(*a) && value_is_number(*b)) {
        order = (value_number(*a) > value_number(*b)) - (value_number(*a) < value_number(*b));
    } else if (value_is_string(*a) && value_is_string(*b)) {
        order = compare_strings(vm, *a, *b);
    } else {
        if (!call_binary(vm, slot, op == OP_LT ? TM_LT : TM_LE, *a, *b, 0) &&
            (op == OP_LT || !call_binary(vm, slot, TM_LT, *b, *a, FRAME_NEGATED)))
            luaG_ordererror(vm->thread, a, b);
        return;
    }
    take_result(vm, value_of_bool(op == OP_LT ? order < 0 : order <= 0));
}

// Takes the first turn of FORLOOP too, since that would mistake a wrapped start for the end.
static void begin_loop(Vm *vm, Instruction instruction, TValue *control)
{
    static const char *const complaints[] = {
        "'for' initial value must be a number",
        "'for' limit must be a number",
        "'for' step must be a number",
    };
    Fixed numbers[3];
    for (int index = 0; index < 3; index++) {
        if (!value_to_number(control[index], &numbers[index]))
            vm_error_plain(vm, complaints[index]);
        control[index] = value_of_number(numbers[index]);
    }
    control[3] = control[0];
    vm_charge(vm, instruction_cycles(OP_FORLOOP));
    if (numbers[2] > 0 ? numbers[0] > numbers[1] : numbers[2] == 0 || numbers[0] < numbers[1])
        vm->thread->ci->u.l.savedpc += GETARG_sBx(instruction) + 1;
}

static void set_list(Vm *vm, Instruction instruction, TValue *table, int count)
{
    CallInfo *frame = vm->thread->ci;
    int batch = GETARG_C(instruction);
    if (batch == 0) {
        batch = GETARG_Ax(following(frame));
        frame->u.l.savedpc++;
    }
    if (!value_is_table(*table)) // only a forged save state gets here
        luaG_typeerror(vm->thread, table, "fill");
    int before = (batch - 1) * LFIELDS_PER_FLUSH;
    if (before + count > value_table(*table)->sizearray)
        luaH_resizearray(vm->thread, value_table(*table), before + count);
    for (int index = 1; index <= count; index++)
        vm_table_set_int(vm, value_table(*table), before + index, table[index]);
    vm_strain(vm, (size_t)count);
}

static void copy_varargs(Vm *vm, TValue *target, int wanted)
{
    lua_State *thread = vm->thread;
    const CallInfo *frame = thread->ci;
    int count = (int)(frame->u.l.base - frame->func) - 1 - getproto(frame->func)->numparams;
    if (wanted == LUA_MULTRET) {
        wanted = count;
        target = stack_reserve(thread, target, count);
        thread->top = target + count;
        vm_strain(vm, 4 * (size_t)count);
    }
    for (int index = 0; index < wanted; index++)
        target[index] = index < count ? frame->u.l.base[index - count] : value_nil();
}

// The instructions that move lists of values. `top` is where the previous one left an open list.
static void run_list_instruction(Vm *vm, Instruction instruction, TValue *a, TValue *top)
{
    lua_State *thread = vm->thread;
    int b = GETARG_B(instruction);
    switch (GET_OPCODE(instruction)) {
    case OP_TAILCALL:
        thread->top = b ? a + b : top;
        call_begin_tail(vm, a);
        break;
    case OP_SETLIST:
        set_list(vm, instruction, a, b ? b : (int)(top - a) - 1);
        break;
    default:
        copy_varargs(vm, a, b - 1);
    }
}

void instruction_run(Vm *vm)
{
    lua_State *thread = vm->thread;
    CallInfo *frame = thread->ci;
    Instruction instruction = current(frame);
    OpCode op = GET_OPCODE(instruction);
    int b = GETARG_B(instruction);
    int c = GETARG_C(instruction);
    TValue *a = frame->u.l.base + GETARG_A(instruction);
    TValue *top = thread->top;
    thread->top = frame->top;
    vm_charge(vm, instruction_cycles(op));

    switch (op) {
    case OP_MOVE:
        *a = *operand(frame, b);
        break;
    case OP_LOADK:
        *a = getproto(frame->func)->k[GETARG_Bx(instruction)];
        break;
    case OP_LOADBOOL: // one that skips ends its run, and so never comes here
        *a = value_of_bool(b);
        break;
    case OP_LOADNIL:
        values_clear(a, b + 1);
        break;
    case OP_GETUPVAL:
        *a = *upvalue(frame, b);
        break;
    case OP_SETUPVAL:
        *upvalue(frame, b) = *a;
        break;
    case OP_NOT:
        *a = value_of_bool(!value_is_true(*operand(frame, b)));
        break;
    case OP_GETTABUP:
        settle(vm, access_get(vm, upvalue(frame, b), *operand(frame, c)), *operand(frame, c));
        break;
    case OP_SELF:
        a[1] = *operand(frame, b);
        // fall through
    case OP_GETTABLE:
        settle(vm, access_get(vm, operand(frame, b), *operand(frame, c)), *operand(frame, c));
        break;
    case OP_SETTABUP:
        assign(vm, upvalue(frame, GETARG_A(instruction)), *operand(frame, b), *operand(frame, c));
        break;
    case OP_SETTABLE:
        assign(vm, a, *operand(frame, b), *operand(frame, c));
        break;
    case OP_LEN:
        settle(vm, access_length(vm, operand(frame, b)), *operand(frame, b));
        break;
    case OP_CONCAT:
        concatenate(vm, instruction, frame->u.l.base + c);
        break;
    case OP_EQ:
        settle(vm, access_equal(vm, *operand(frame, b), *operand(frame, c)), *operand(frame, c));
        break;
    case OP_LT:
    case OP_LE:
        compare(vm, op, operand(frame, b), operand(frame, c));
        break;
    case OP_TEST:
        branch(thread, value_is_true(*a) == c);
        break;
    case OP_FORPREP:
        begin_loop(vm, instruction, a);
        break;
    default:
        if (op >= OP_ADD && op <= OP_UNM)
            calculate(vm, op, a, operand(frame, b), operand(frame, op < OP_BNOT ? c : b));
        else
            run_list_instruction(vm, instruction, a, top);
    }
}

const Proto *instruction_overload(Vm *vm, const Op *op, TValue *slot)
{
    const CallInfo *frame = vm->thread->ci;
    const Proto *proto = getproto(frame->func);
    Instruction instruction = proto->code[op - proto->ops];
    TValue a = *operand(frame, GETARG_B(instruction));
    TValue b = op->opcode < OP_BNOT ? *operand(frame, GETARG_C(instruction)) : a;
    TValue handler = lookup_handler(vm, value_is_table(a) ? a : b, op->opcode - OP_ADD + TM_ADD);
    if (!ttisLclosure(&handler) || !call_fits(vm->thread, getproto(&handler), slot))
        return NULL;
    slot[0] = handler;
    slot[1] = a;
    slot[2] = b;
    return getproto(&handler);
}

void instruction_finish(Vm *vm, TValue *result, bool negated)
{
    Instruction instruction = current(vm->thread->ci);
    if (GET_OPCODE(instruction) == OP_CONCAT) {
        result[-2] = *result;
        concatenate(vm, instruction, result - 2);
    } else {
        take_result(vm, negated ? value_of_bool(!value_is_true(*result)) : *result);
    }
}

int instruction_wanted_results(const CallInfo *frame)
{
    Instruction call = current(frame);
    return GET_OPCODE(call) == OP_TFORCALL   ? GETARG_C(call)
           : GET_OPCODE(call) == OP_TAILCALL ? LUA_MULTRET
                                             : GETARG_C(call) - 1;
}

bool instruction_is_call(const CallInfo *frame)
{
    return GET_OPCODE(current(frame)) == OP_CALL || instruction_is_tail_call(frame);
}

bool instruction_is_tail_call(const CallInfo *frame)
{
    return GET_OPCODE(current(frame)) == OP_TAILCALL;
}

bool instruction_takes_top(const CallInfo *frame)
{
    Instruction next = following(frame);
    OpCode op = GET_OPCODE(next);
    return GETARG_B(next) == 0 &&
           (op == OP_CALL || op == OP_TAILCALL || op == OP_RETURN || op == OP_SETLIST);
}

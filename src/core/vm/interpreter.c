// One function, threaded with computed gotos, so that `op`, `base` and `left` stay in registers.
// An Op that has changed nothing may always go to `slow`, which runs its instruction in full.
#include "core/vm/interpreter.h"

#include "core/vm/call.h"
#include "core/vm/closure.h"
#include "core/vm/concat.h"
#include "core/vm/foreach.h"
#include "core/vm/instruction.h"
#include "core/vm/lookup.h"
#include "core/vm/nesting.h"
#include "core/vm/op_steps.h"
#include "core/vm/traversal.h"
#include "core/vm/walk.h"

#include <lfunc.h>

#define NEXT                                                                                       \
    op++;                                                                                          \
    goto * op->handler

// A test is followed by its jump, which costs nothing.
#define BRANCH(jumps)                                                                              \
    if (jumps)                                                                                     \
        BEGIN_RUN(op->target);                                                                     \
    BEGIN_RUN(op + 2)

// Around anything that can allocate, and so throw or interrupt the meter. The run must end here.
#define SYNCED(statement)                                                                          \
    do {                                                                                           \
        frame->u.l.savedpc = op + 1;                                                               \
        vm->meter.left = left;                                                                     \
        statement;                                                                                 \
        left = vm->meter.left;                                                                     \
    } while (0)

// For the function in `slot`.
#define PUSH_FRAME(wanted, status)                                                                 \
    frame->u.l.savedpc = op + 1;                                                                   \
    vm->thread->ci = frame = frame->next;                                                          \
    frame->func = slot;                                                                            \
    frame->nresults = (short)(wanted);                                                             \
    frame->callstatus = (status)

// Stores `value` where a function of lookup.h says, which may add a key in the middle of a run.
#define STORE(where)                                                                               \
    left += op[1].rest;                                                                            \
    SYNCED(slot = (where));                                                                        \
    if (!slot) {                                                                                   \
        left -= op[1].rest;                                                                        \
        goto slow;                                                                                 \
    }                                                                                              \
    *slot = value;                                                                                 \
    BEGIN_RUN(op + 1)

// The forms of a binary operator, whose `result` is in terms of x and y.
#define ON_REGISTERS(name, result, then)                                                           \
    name:                                                                                          \
    REQUIRE(values_are_numbers(B, C));                                                             \
    x = value_number(B), y = value_number(C);                                                      \
    A = value_of_number(result);                                                                   \
    then

#define ON_CONSTANT(name, first, second, result, then)                                             \
    name:                                                                                          \
    REQUIRE(value_is_number(B));                                                                   \
    x = value_number(first), y = value_number(second);                                             \
    A = value_of_number(result);                                                                   \
    then

#define ARITHMETIC(name, result, then)                                                             \
    ON_REGISTERS(name, result, then);                                                              \
    ON_CONSTANT(name##_K, B, K, result, then);                                                     \
    ON_CONSTANT(K_##name, K, B, result, then)

#define UNARY(name, result)                                                                        \
    name:                                                                                          \
    REQUIRE(value_is_number(B));                                                                   \
    x = value_number(B);                                                                           \
    A = value_of_number(result);                                                                   \
    NEXT

#define ORDER(name, relation)                                                                      \
    name:                                                                                          \
    REQUIRE(values_are_numbers(B, C));                                                             \
    BRANCH((int64_t)B.bits relation(int64_t) C.bits);                                              \
    name##_K : REQUIRE(value_is_number(B));                                                        \
    BRANCH((int64_t)B.bits relation(int64_t) K.bits)

#define SINGLE(name)                                                                               \
    name:                                                                                          \
    STEP_##name;                                                                                   \
    NEXT;

#define PAIR(first, second)                                                                        \
    first##_THEN_##second : STEP_##first;                                                          \
    op++;                                                                                          \
    STEP_##second;                                                                                 \
    NEXT;

// NOLINTBEGIN(bugprone-macro-parentheses): a label takes none
#define TRACED(name)                                                                               \
    TRACED_##name : untraced = &&name;                                                             \
    goto trace;

#define PAIRS(first) EACH_SECOND_KIND(PAIR, first)
#define SINGLE_ADDRESS(name) &&name,
#define TRACED_ADDRESS(name) &&TRACED_##name,
// NOLINTEND(bugprone-macro-parentheses)
#define PAIR_ADDRESS(first, second) [FIRST_##first][SECOND_##second] = &&first##_THEN_##second,
#define PAIR_ADDRESSES(first) EACH_SECOND_KIND(PAIR_ADDRESS, first)

typedef struct {
    const void *singles[OP_KINDS];
    const void *pairs[OP_FIRSTS][OP_SECONDS];
    const void *traced[OP_KINDS];
} Handlers;

static inline uint16_t address_of(Fixed number)
{
    return (uint16_t)(number >> FIXED_SHIFT);
}

// Whether two values that differ in their bits are sure to be unequal.
static inline bool plainly_differ(TValue a, TValue b)
{
    if (value_is_table(a))
        return !value_is_table(b) || !value_table(a)->metatable ||
               value_table(a)->metatable->flags & 1U << TM_EQ;
    return !ttislngstring(&a);
}

static inline bool has_open_upvalues(const lua_State *thread, const TValue *base)
{
    return thread->openupval && thread->openupval->uv.v >= base;
}

// Whether the result of the metamethod that the instruction called goes straight to its register A.
static inline bool keeps_result(OpCode opcode)
{
    return (opcode >= OP_SELF && opcode <= OP_LEN) || opcode == OP_GETTABLE;
}

// The same as proto->ops. By way of the caller's Op it is known long before the function has been
// fetched, so the processor can run ahead.
static inline Op *start_of(const Proto *proto, Op *caller)
{
    if (UNLIKELY(caller->callee != proto->ops))
        caller->callee = proto->ops;
    return *(Op *volatile *)&caller->callee;
}

// Given no VM, it only tells where its labels are.
// NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity)
static __attribute__((noinline)) const Handlers *run_ops(Vm *vm)
{
    static const Handlers handlers = {
        {EACH_PLAIN_KIND(SINGLE_ADDRESS) EACH_FINAL_KIND(SINGLE_ADDRESS)},
        {EACH_FIRST_KIND(PAIR_ADDRESSES)},
        {EACH_PLAIN_KIND(TRACED_ADDRESS) EACH_FINAL_KIND(TRACED_ADDRESS)},
    };
    if (!vm)
        return &handlers;

    CallInfo *frame;
    const LClosure *volatile closure; // seldom read, so it is not worth saving around each call
    TValue *base;
    Op *op;
    int32_t left;

    Table *table;
    Node *node;
    TValue key, value;
    TValue *slot;
    const TValue *found;
    const Proto *proto;
    const Builtin *builtin;
    const void *volatile untraced;
    uint64_t index;
    Fixed x, y;
    int count;

enter:
    frame = vm->thread->ci;
    left = vm->meter.left;
    closure = clLvalue(frame->func);
    base = frame->u.l.base;
    op = frame->u.l.savedpc;
    // PICO-8 stops after the instruction that spends the last cycle, so a run in which the slice
    // ends goes an instruction at a time.
pay:
    left -= op->rest;
    if (UNLIKELY(left + vm->meter.held < 0) && op->rest > instruction_cycles(op->opcode)) {
        if (vm->tracer.hook)
            goto TRACED_SLOW;
        goto slow;
    }
    goto * op->handler;

    EACH_PLAIN_KIND(TRACED)
    EACH_FINAL_KIND(TRACED)
trace: // the hook may run code, and so move the stack
    frame->u.l.savedpc = op;
    vm->meter.left = left;
    tracer_note_instruction(vm);
    left = vm->meter.left;
    base = frame->u.l.base;
    goto *untraced;

short_of_cycles:
    left += op->rest;
    if (left > 0)
        goto pay;
    frame->u.l.savedpc = op;
    vm->meter.left = left;
    return NULL;

SLOW:
slow:
    if (op->opcode >= OP_ADD && op->opcode <= OP_UNM && frame->next) {
        slot = frame->top;
        proto = instruction_overload(vm, op, slot);
        if (proto && nesting_has_sure_room(vm)) {
            nesting_mark(vm->thread, frame);
            left += op->rest - instruction_cycles(op->opcode);
            count = 2;
            PUSH_FRAME(1, FRAME_LUA | FRAME_FOR_METAMETHOD);
            goto begin_function;
        }
    }
    left += op->rest;
    SYNCED(instruction_run(vm));
resume:
    if (isLua(vm->thread->ci) && left > 0)
        goto enter;
    return NULL;

next_run:
    BEGIN_RUN(op + 1);

    EACH_FIRST_KIND(SINGLE)
    EACH_FIRST_KIND(PAIRS)

LOAD_AND_SKIP:
    A = K;
    BEGIN_RUN(op + 2);
LOAD_NILS:
    values_clear(&A, op->b);
    NEXT;
SET_UPVALUE:
    UPVALUE(op->b) = A;
    NEXT;

search_global:
    found = lookup_global(vm, op);
    goto take;
GET_UP_FIELD:
    GET_FIELD_OF(UPVALUE(op->b));
    NEXT;
SELF:
    REQUIRE(value_is_table(B));
    (&A)[1] = B;
    GET_FIELD_OF(B);
    NEXT;
search_field:
    found = lookup_field(vm, table, op);
    goto take;
GET_UP_INDEX:
    GET_KEY_OF(UPVALUE(op->b), C);
    NEXT;
GET_UP_ITEM:
    GET_KEY_OF(UPVALUE(op->b), K);
    NEXT;
search_key:
    found = lookup_key(vm, table, key);
take:
    REQUIRE(found);
    A = *found;
    NEXT;

SET_GLOBAL_K:
    SET_GLOBAL_TO(CONSTANT_B);
    NEXT;
store_global:
    STORE(lookup_global_slot(vm, op));
SET_FIELD_K:
    SET_FIELD_OF(A, CONSTANT_B);
    NEXT;
SET_UP_FIELD:
    SET_FIELD_OF(UPVALUE(op->a), B);
    NEXT;
SET_UP_FIELD_K:
    SET_FIELD_OF(UPVALUE(op->a), CONSTANT_B);
    NEXT;
store_field:
    slot = lookup_vacant_slot(table, K);
    if (slot) {
        *slot = value;
        NEXT;
    }
    STORE(lookup_field_slot(vm, table, op));
SET_INDEX:
    SET_KEY_OF(A, C, B);
    NEXT;
SET_INDEX_K:
    SET_KEY_OF(A, C, CONSTANT_B);
    NEXT;
SET_ITEM:
    SET_KEY_OF(A, K, B);
    NEXT;
SET_ITEM_K:
    SET_KEY_OF(A, K, CONSTANT_B);
    NEXT;
SET_UP_INDEX:
    SET_KEY_OF(UPVALUE(op->a), C, B);
    NEXT;
SET_UP_INDEX_K:
    SET_KEY_OF(UPVALUE(op->a), C, CONSTANT_B);
    NEXT;
store_key:
    STORE(lookup_key_slot(vm, table, key));

NEW_TABLE:
    SYNCED(A = value_of_table(vm_table(vm, op->sizes.array, op->sizes.hash)));
    BEGIN_RUN(op + 1);
SET_LIST: // b values from the index `number` on
    TABLE_IN(A);
    REQUIRE(op->number + op->b <= table->sizearray);
    values_copy(table->array + op->number, &A + 1, op->b);
    BEGIN_RUN(op + 1);
CLOSURE:
    SYNCED(A = closure_make(vm->thread, closure->p->p[op->number], closure, base));
    BEGIN_RUN(op + 1);
CONCAT:
    for (slot = &B; slot <= &C; slot++)
        REQUIRE(concat_accepts(*slot));
    SYNCED(B = concat_charged(vm, &B, op->c - op->b + 1));
    A = B;
    BEGIN_RUN(op + 1);
VARARG: // all of them
    count = (int)(base - frame->func) - 1 - closure->p->numparams;
    REQUIRE(count <= SPARE_SLOTS && &A + count <= vm->thread->stack_last);
    values_copy(&A, base - count, count);
    vm->thread->top = &A + count;
    BEGIN_RUN(op + 1);

    ON_CONSTANT(K_SUB, K, B, fixed_sub(x, y), NEXT);
    ARITHMETIC(DIV, fixed_div(x, y), NEXT);
    ARITHMETIC(MOD, fixed_mod(x, y), NEXT);
    ARITHMETIC(IDIV, fixed_idiv(x, y), NEXT);
    ARITHMETIC(BAND, x & y, NEXT);
    ARITHMETIC(BOR, x | y, NEXT);
    ARITHMETIC(BXOR, x ^ y, NEXT);
    ARITHMETIC(SHL, fixed_shl(x, y), NEXT);
    ARITHMETIC(SHR, fixed_shr(x, y), NEXT);
    ARITHMETIC(LSHR, fixed_lshr(x, y), NEXT);
    ARITHMETIC(ROTL, fixed_rotl(x, y), NEXT);
    ARITHMETIC(ROTR, fixed_rotr(x, y), NEXT);
    ARITHMETIC(POW, fixed_pow(x, y), goto pay_for_power);
pay_for_power:
    count = fixed_pow_cycles(x, y);
    vm->meter.system += count;
    left -= count;
    BEGIN_RUN(op + 1);
    UNARY(DIV_WHOLE, fixed_div_by(x, op->divisor));
    UNARY(IDIV_WHOLE, fixed_floor(fixed_div_by(x, op->divisor)));
    UNARY(BNOT, ~x);
    UNARY(PEEK, fixed_of_int(ram_peek(vm->ram, address_of(x))));
    UNARY(PEEK2, fixed_of_int(ram_peek2(vm->ram, address_of(x))));
    UNARY(PEEK4, ram_peek4(vm->ram, address_of(x)));
NOT:
    A = value_of_bool(!value_is_true(B));
    NEXT;
LENGTH:
    if (value_is_string(B)) {
        A = value_of_int((int)value_text_size(B));
        NEXT;
    }
    TABLE_IN(B);
    REQUIRE(!table->metatable || table->metatable->flags & 1U << TM_LEN);
    A = value_of_int(table_length(table));
    NEXT;

JUMP_CLOSE:
    luaF_close(vm->thread, &A);
JUMP:
    BEGIN_RUN(op->target);
UNLESS_EQ:
    REQUIRE(B.bits == C.bits || plainly_differ(B, C));
    BRANCH(B.bits != C.bits);
IF_EQ:
    REQUIRE(B.bits == C.bits || plainly_differ(B, C));
    BRANCH(B.bits == C.bits);
UNLESS_EQ_K:
    BRANCH(B.bits != K.bits);
IF_EQ_K:
    BRANCH(B.bits == K.bits);
    ORDER(UNLESS_LT, >=);
    ORDER(IF_LT, <);
    ORDER(UNLESS_LE, >);
    ORDER(IF_LE, <=);
UNLESS:
    BRANCH(!value_is_true(A));
IF:
    BRANCH(value_is_true(A));
SET_UNLESS:
    if (value_is_true(B))
        BEGIN_RUN(op + 2);
    A = B;
    BEGIN_RUN(op->target);
SET_IF:
    if (!value_is_true(B))
        BEGIN_RUN(op + 2);
    A = B;
    BEGIN_RUN(op->target);

FOR_PREPARE:
    slot = &A;
    REQUIRE(values_are_numbers(slot[0], slot[1]) && value_is_number(slot[2]));
    REQUIRE(!__builtin_sub_overflow(value_number(slot[0]), value_number(slot[2]), &x));
    slot[0] = value_of_number(x);
    BEGIN_RUN(op->target);
FOR_LOOP:
    STEP_FOR_LOOP;

ITERATE: // A is the loop's first variable
    slot = &A;
    if (ttisCclosure(slot - 3) && op->c == 1) {
        value = walk_quickly(clCvalue(slot - 3));
        if (LIKELY(!value_is_nil(value))) {
            slot[-1] = slot[0] = value;
            BEGIN_RUN(op[1].target);
        }
    } else if (ttislcf(slot - 3) && value_is_table(slot[-2]) && op->c <= 2 && left > 0) {
        table = value_table(slot[-2]);
        if (slot[-3].bits == vm->shortcuts.next.bits
                ? traversal_next(table, slot[-1], &op->hint, slot)
                : slot[-3].bits == vm->shortcuts.inext.bits &&
                      traversal_inext(table, slot[-1], slot)) {
            if (value_is_nil(slot[0]))
                BEGIN_RUN(op + 2);
            slot[-1] = slot[0];
            BEGIN_RUN(op[1].target);
        }
    }
    if (UNLIKELY(!nesting_has_sure_room(vm))) {
        vm->thread->top = frame->top;
        SYNCED(nesting_enter(vm));
    }
    nesting_mark(vm->thread, frame);
    slot[0] = slot[-3];
    slot[1] = slot[-2];
    slot[2] = slot[-1];
    STEP_CALL;
ITERATE_LOOP: // it is free, but must not run on a spent meter
    left += op->rest;
    slot = &A;
    UNLESS_GO(!value_is_nil(slot[1]), next_run);
    slot[0] = slot[1];
    BEGIN_RUN(op->target);

CALL:
    STEP_CALL;
CALL_TO_TOP:
    slot = &A;
    count = (int)(vm->thread->top - slot) - 1;
call_closure:
    if (UNLIKELY(!ttisLclosure(slot)))
        goto call_other;
    proto = getproto(slot);
    UNLESS_GO(call_fits(vm->thread, proto, slot) && frame->next, call_with_varargs);
    PUSH_FRAME(op->results.wanted, FRAME_LUA);
begin_function:
    closure = clLvalue(slot);
    frame->u.l.base = base = slot + 1;
    frame->top = base + proto->maxstacksize;
    if (UNLIKELY(count < proto->numparams))
        values_clear(base + count, proto->numparams - count);
    BEGIN_RUN(start_of(proto, op));
call_with_varargs:
    UNLESS_GO(frame->next &&
                  call_skipped(proto, count) + proto->maxstacksize < vm->thread->stack_last - slot,
              call_in_full);
    PUSH_FRAME(op->results.wanted, FRAME_LUA);
    closure = clLvalue(slot);
    frame->u.l.base = base = call_arrange(proto, slot + 1, count);
    frame->top = base + proto->maxstacksize;
    BEGIN_RUN(start_of(proto, op));
call_other:
    UNLESS_GO(value_is_function(*slot), call_object);
    CALL_BUILTIN(call_builtin_of(*slot));
call_object:
    value = lookup_handler(vm, *slot, TM_CALL);
    if (ttisLclosure(&value) && count + 1 < vm->thread->stack_last - slot) {
        values_insert(slot, ++count, value);
        goto call_closure;
    }
call_in_full:
    vm->thread->top = slot + 1 + count;
    SYNCED(call_begin(vm, slot, op->results.wanted, 0));
    goto resume;
adjust_results:
    if (count == BUILTIN_PENDING)
        return NULL;
    slot = frame->u.l.base + op[-1].a; // the stack may have moved
    vm->thread->top = slot + count;
    values_clear(slot + count, op[-1].results.wanted - count);
    BEGIN_RUN(op);

TAIL_CALL_TO_TOP:
    count = (int)(vm->thread->top - &A) - 1;
    goto tail_call;
TAIL_CALL:
    count = op->b;
tail_call:
    slot = &A;
    if (ttislcf(slot)) // the RETURN that follows hands its results on
        goto call_other;
    value = ttisLclosure(slot) ? *slot++ : lookup_handler(vm, *slot, TM_CALL);
    REQUIRE(ttisLclosure(&value) && !has_open_upvalues(vm->thread, base));
    count += slot == &A; // an object is its __call's first argument
    proto = getproto(&value);
    REQUIRE(call_fits(vm->thread, proto, frame->func) && count < vm->thread->stack_last - &A);
    values_copy(frame->func + 1, slot, count);
    slot = frame->func;
    *slot = value;
    frame->callstatus |= FRAME_TAIL;
    goto begin_function;

RETURN_CLOSE:
    if (has_open_upvalues(vm->thread, base))
        luaF_close(vm->thread, base);
RETURN_LIST:
    count = op->b ? op->b - 1 : (int)(vm->thread->top - &A);
    if (count == 1)
        goto RETURN_ONE;
    if (count == 0)
        goto RETURN_NONE;
return_in_full:
    if (left > 0 && (proto = foreach_again(vm, frame))) {
        left -= EACH_FETCH_CYCLES + EACH_CALL_CYCLES;
        slot = frame->func;
        count = 1;
        goto begin_function;
    }
    SYNCED(call_end(vm, &A, count));
    goto resume;
RETURN_NONE:
    count = 0;
    UNLESS_GO(!(frame->callstatus & FRAME_RETURN_KINDS) && frame->nresults <= 1, return_in_full);
    *frame->func = value_nil();
    vm->thread->top = frame->func;
    goto leave;
RETURN_ONE:
    UNLESS_GO(!(frame->callstatus & FRAME_RETURN_KINDS) && frame->nresults <= 1, return_oddly);
    *frame->func = A;
    vm->thread->top = frame->func + 1;
leave:
    vm->thread->ci = frame = frame->previous;
    closure = clLvalue(frame->func);
    base = frame->u.l.base;
    BEGIN_RUN(frame->u.l.savedpc);
return_oddly:
    count = 1;
    if (!(frame->callstatus & FRAME_FOR_METAMETHOD) ||
        !keeps_result(frame->previous->u.l.savedpc[-1].opcode))
        goto return_in_full;
    frame->previous->u.l.base[frame->previous->u.l.savedpc[-1].a] = A;
    goto leave;
}

void interpret(Vm *vm)
{
    run_ops(vm);
}

const void *interpreter_handler(OpKind kind, OpKind next)
{
#define FIRST_OF(name) [DO_##name] = FIRST_##name,
#define SECOND_OF(first, name) [DO_##name] = SECOND_##name,
    static const uint8_t firsts[OP_KINDS] = {EACH_FIRST_KIND(FIRST_OF)};
    static const uint8_t seconds[OP_KINDS] = {EACH_SECOND_KIND(SECOND_OF, )};
    const Handlers *handlers = run_ops(NULL);
    const void *pair = handlers->pairs[firsts[kind]][seconds[next]];
    return pair ? pair : handlers->singles[kind];
}

const void *interpreter_traced_handler(OpKind kind)
{
    return run_ops(NULL)->traced[kind];
}

OpKind interpreter_kind_of(const void *handler)
{
#define KIND_OF_FIRST(name) [FIRST_##name] = DO_##name,
    static const OpKind kinds_of_firsts[OP_FIRSTS] = {EACH_FIRST_KIND(KIND_OF_FIRST)};
    const Handlers *handlers = run_ops(NULL);
    for (OpKind kind = 0; kind < OP_KINDS; kind++)
        if (handler == handlers->singles[kind] || handler == handlers->traced[kind])
            return kind;
    for (int first = 0; first < OP_FIRSTS; first++)
        for (int second = 0; second < OP_SECONDS; second++)
            if (handler == handlers->pairs[first][second])
                return kinds_of_firsts[first];
    return DO_SLOW;
}

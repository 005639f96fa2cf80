// One function, threaded with computed gotos, so that `op`, `base` and `left` stay in registers.
// An Op that has changed nothing may always go to `slow`, which runs its instruction in full.
#include "core/vm/interpreter.h"

#include "core/vm/call.h"
#include "core/vm/closure.h"
#include "core/vm/concat.h"
#include "core/vm/foreach.h"
#include "core/vm/handlers.h"
#include "core/vm/instruction.h"
#include "core/vm/lookup.h"
#include "core/vm/nesting.h"
#include "core/vm/op_inlined.h"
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

// The hook may run code, and so move the stack.
#define TRACE                                                                                      \
    frame->u.l.savedpc = op;                                                                       \
    vm->meter.left = left;                                                                         \
    tracer_note_instruction(vm);                                                                   \
    left = vm->meter.left;                                                                         \
    base = frame->u.l.base

// Stores `last` where a function of lookup.h says, which may add a key in the middle of a run.
#define STORE(where)                                                                               \
    left += op[1].rest;                                                                            \
    SYNCED(slot = (where));                                                                        \
    if (!slot) {                                                                                   \
        left -= op[1].rest;                                                                        \
        goto slow;                                                                                 \
    }                                                                                              \
    *slot = last;                                                                                  \
    BEGIN_RUN(op + 1)

// NOLINTBEGIN(bugprone-macro-parentheses): a label takes none
// Begins a handler, which has a second entry for an Op that reads its register b.
#define HANDLER(name)                                                                              \
    name##_READING : last = B;                                                                     \
    name:

// A form of a binary operator, whose `result` is in terms of x and y.
#define BINARY(name, are_numbers, first, second, result, then)                                     \
    HANDLER(name)                                                                                  \
    REQUIRE(are_numbers);                                                                          \
    x = value_number(first), y = value_number(second);                                             \
    RESULT(value_of_number(result));                                                               \
    then

#define ARITHMETIC(name, result, then)                                                             \
    BINARY(name, values_are_numbers(C, last), C, last, result, then);                              \
    BINARY(name##_K, value_is_number(last), last, K, result, then);                                \
    BINARY(K_##name, value_is_number(last), K, last, result, then)

#define UNARY(name, result, then)                                                                  \
    HANDLER(name)                                                                                  \
    REQUIRE(value_is_number(last));                                                                \
    x = value_number(last);                                                                        \
    RESULT(value_of_number(result));                                                               \
    then

#define ORDER(name, relation)                                                                      \
    HANDLER(name)                                                                                  \
    REQUIRE(values_are_numbers(last, C));                                                          \
    BRANCH((int64_t)last.bits relation(int64_t) C.bits);                                           \
    HANDLER(name##_K)                                                                              \
    REQUIRE(value_is_number(last));                                                                \
    BRANCH((int64_t)last.bits relation(int64_t) K.bits)

#define SINGLE(name)                                                                               \
    HANDLER(name)                                                                                  \
    STEP_##name;                                                                                   \
    NEXT;

#define PAIR(first, second, reads_b)                                                               \
    HANDLER(first##_THEN_##second##_##reads_b)                                                     \
    STEP_##first;                                                                                  \
    op++;                                                                                          \
    if (reads_b)                                                                                   \
        last = B;                                                                                  \
    STEP_##second;                                                                                 \
    NEXT;

#define PAIRS(first) EACH_SECOND_KIND(PAIR, first)
#define INLINED_HANDLER(name, ...)                                                                 \
    HANDLER(INLINED_##name)                                                                        \
    STEP_INLINED(name);

#define ADDRESSES(name) {&&name, &&name##_READING},
#define INLINED_ADDRESSES(name, ...) ADDRESSES(INLINED_##name)
#define PAIR_ADDRESSES(first, second, reads_b)                                                     \
    [FIRST_##first][SECOND_##second##_##reads_b] = ADDRESSES(first##_THEN_##second##_##reads_b)
#define PAIRS_ADDRESSES(first) EACH_SECOND_KIND(PAIR_ADDRESSES, first)
// NOLINTEND(bugprone-macro-parentheses)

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
        {EACH_PLAIN_KIND(ADDRESSES) EACH_FINAL_KIND(ADDRESSES) EACH_INLINED(INLINED_ADDRESSES)},
        {EACH_FIRST_KIND(PAIRS_ADDRESSES)},
        &&trace,
    };
    if (!vm)
        return &handlers;

    CallInfo *frame;
    const LClosure *volatile closure; // seldom read, so it is not worth saving around each call
    TValue *base;
    Op *op;
    int32_t left;
    TValue last; // see op.h

    Table *table;
    Node *node;
    TValue key, value;
    TValue *slot;
    const TValue *found;
    const Proto *proto;
    const Builtin *builtin;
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
        if (vm->tracer.hook) {
            TRACE;
        }
        goto slow;
    }
    last = op->takes_last ? base[op[-1].a] : value_nil();
    goto * op->handler;

trace:
    TRACE;
    last = op->takes_last ? base[op[-1].a] : value_nil();
    goto *handlers.singles[op->kind][op->reads_b];

short_of_cycles:
    left += op->rest;
    if (left > 0)
        goto pay;
    frame->u.l.savedpc = op;
    vm->meter.left = left;
    return NULL;

    HANDLER(SLOW)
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
    SINGLE(GET_INDEX)
    SINGLE(GET_ITEM)
    SINGLE(GET_AT)
    SINGLE(DIV_WHOLE)

    HANDLER(LOAD_AND_SKIP)
    A = K;
    BEGIN_RUN(op + 2);

    HANDLER(LOAD_NILS)
    values_clear(&A, op->b);
    NEXT;

    HANDLER(SET_UPVALUE)
    UPVALUE(op->c) = last;
    NEXT;

    HANDLER(CHECK_GLOBAL)
    found = op->global;
    if (value_is_nil(*found))
        found = lookup_global(vm, op);
    goto take;

    HANDLER(GET_UP_FIELD)
    GET_FIELD_OF(UPVALUE(op->b));
    NEXT;

    HANDLER(SELF)
    REQUIRE(value_is_table(last));
    (&A)[1] = last;
    GET_FIELD_OF(last);
    NEXT;
search_field:
    found = lookup_field(vm, table, op);
    goto take;

    HANDLER(GET_UP_INDEX)
    GET_KEY_OF(UPVALUE(op->c), last);
    NEXT;

    HANDLER(GET_UP_ITEM)
    GET_KEY_OF(UPVALUE(op->b), K);
    NEXT;
search_key:
    found = lookup_key(vm, table, key);
take:
    REQUIRE(found);
    RESULT(*found);
    NEXT;

    HANDLER(SET_GLOBAL_K)
    last = CONSTANT_B;
    STEP_SET_GLOBAL;
    NEXT;
store_global:
    STORE(lookup_global_slot(vm, op));

    HANDLER(SET_FIELD_K)
    last = CONSTANT_B;
    SET_FIELD_OF(A);
    NEXT;

    HANDLER(SET_UP_FIELD_K)
    last = CONSTANT_B;
    goto SET_UP_FIELD;

    HANDLER(SET_UP_FIELD)
    SET_FIELD_OF(UPVALUE(op->a));
    NEXT;
store_field:
    slot = lookup_vacant_slot(table, K);
    if (slot) {
        *slot = last;
        NEXT;
    }
    STORE(lookup_field_slot(vm, table, op));

    HANDLER(SET_INDEX_K)
    last = CONSTANT_B;
    goto SET_INDEX;

    HANDLER(SET_INDEX)
    SET_KEY_OF(A, C);
    NEXT;

    HANDLER(SET_ITEM_K)
    last = CONSTANT_B;
    goto SET_ITEM;

    HANDLER(SET_ITEM)
    SET_KEY_OF(A, K);
    NEXT;

    HANDLER(SET_UP_INDEX_K)
    last = CONSTANT_B;
    goto SET_UP_INDEX;

    HANDLER(SET_UP_INDEX)
    SET_KEY_OF(UPVALUE(op->a), C);
    NEXT;
store_key:
    STORE(lookup_key_slot(vm, table, key));

    HANDLER(NEW_TABLE)
    SYNCED(RESULT(value_of_table(vm_table(vm, op->sizes.array, op->sizes.hash))));
    BEGIN_RUN(op + 1);

    HANDLER(SET_LIST) // b values from the index `number` on
    TABLE_IN(A);
    REQUIRE(op->number + op->b <= table->sizearray);
    values_copy(table->array + op->number, &A + 1, op->b);
    BEGIN_RUN(op + 1);

    HANDLER(CLOSURE)
    SYNCED(RESULT(closure_make(vm->thread, closure->p->p[op->number], closure, base)));
    BEGIN_RUN(op + 1);

    HANDLER(CONCAT)
    for (slot = &B; slot <= &C; slot++)
        REQUIRE(concat_accepts(*slot));
    SYNCED(B = concat_charged(vm, &B, op->c - op->b + 1));
    RESULT(B);
    BEGIN_RUN(op + 1);

    HANDLER(VARARG) // all of them
    count = (int)(base - frame->func) - 1 - closure->p->numparams;
    REQUIRE(count <= SPARE_SLOTS && &A + count <= vm->thread->stack_last);
    values_copy(&A, base - count, count);
    vm->thread->top = &A + count;
    BEGIN_RUN(op + 1);

    UNARY(K_SUB, fixed_sub(value_number(K), x), NEXT);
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
    left -= system_cycles(vm, fixed_pow_cycles(x, y));
    BEGIN_RUN(op + 1);
    UNARY(SQUARE, fixed_mul(x, x), left -= system_cycles(vm, fixed_pow_cycles(x, 2 * FIXED_ONE)));
    BEGIN_RUN(op + 1);
    UNARY(IDIV_WHOLE, fixed_floor(fixed_div_by(x, op->divisor)), NEXT);
    UNARY(BNOT, ~x, NEXT);
    UNARY(PEEK, fixed_of_int(ram_peek(vm->ram, address_of(x))), NEXT);
    UNARY(PEEK2, fixed_of_int(ram_peek2(vm->ram, address_of(x))), NEXT);
    UNARY(PEEK4, ram_peek4(vm->ram, address_of(x)), NEXT);

    HANDLER(NOT)
    RESULT(value_of_bool(!value_is_true(last)));
    NEXT;

    HANDLER(LENGTH)
    if (value_is_string(last)) {
        RESULT(value_of_int((int)value_text_size(last)));
        NEXT;
    }
    TABLE_IN(last);
    REQUIRE(!table->metatable || table->metatable->flags & 1U << TM_LEN);
    RESULT(value_of_int(table_length(table)));
    NEXT;

    HANDLER(JUMP_CLOSE)
    luaF_close(vm->thread, &A);
    last = value_nil();
    BEGIN_RUN(op->target);

    HANDLER(JUMP)
    BEGIN_RUN(op->target);

    HANDLER(UNLESS_EQ)
    REQUIRE(last.bits == C.bits || plainly_differ(last, C));
    BRANCH(last.bits != C.bits);

    HANDLER(IF_EQ)
    REQUIRE(last.bits == C.bits || plainly_differ(last, C));
    BRANCH(last.bits == C.bits);

    HANDLER(UNLESS_EQ_K)
    BRANCH(last.bits != K.bits);

    HANDLER(IF_EQ_K)
    BRANCH(last.bits == K.bits);
    ORDER(UNLESS_LT, >=);
    ORDER(IF_LT, <);
    ORDER(UNLESS_LE, >);
    ORDER(IF_LE, <=);

    HANDLER(UNLESS)
    BRANCH(!value_is_true(last));

    HANDLER(IF)
    BRANCH(value_is_true(last));

    HANDLER(SET_UNLESS)
    if (value_is_true(last))
        BEGIN_RUN(op + 2);
    A = last;
    BEGIN_RUN(op->target);

    HANDLER(SET_IF)
    if (!value_is_true(last))
        BEGIN_RUN(op + 2);
    A = last;
    BEGIN_RUN(op->target);

    HANDLER(FOR_PREPARE)
    slot = &A;
    REQUIRE(values_are_numbers(slot[0], slot[1]) && value_is_number(slot[2]));
    REQUIRE(!__builtin_sub_overflow(value_number(slot[0]), value_number(slot[2]), &x));
    slot[0] = value_of_number(x);
    BEGIN_RUN(op->target);

    HANDLER(FOR_UP)
    STEP_FOR_UP;

    HANDLER(FOR_LOOP) // it ends where its index would wrap
    slot = &A;
    y = value_number(slot[2]);
    UNLESS_GO(!__builtin_add_overflow(value_number(slot[0]), y, &x), next_run);
    UNLESS_GO(y > 0 ? x <= value_number(slot[1]) : y < 0 && x >= value_number(slot[1]), next_run);
    slot[0] = slot[3] = value_of_number(x);
    BEGIN_RUN(op->target);

    HANDLER(ITERATE) // the loop's first variable
    slot = &A;
    last = value_nil();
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
    count = 2;
    goto call_closure;

    HANDLER(ITERATE_LOOP) // it is free, but must not run on a spent meter
    left += op->rest;
    slot = &A;
    UNLESS_GO(!value_is_nil(slot[1]), next_run);
    slot[0] = slot[1];
    BEGIN_RUN(op->target);

    HANDLER(FIRST_CALL)
    slot = &A;
    handlers_learn_callee(vm, op, slot,
                          op->b == OP_TO_TOP ? (int)(vm->thread->top - slot) - 1 : op->b);
    last = op->takes_last ? slot[op->b] : value_nil();
    goto *handlers.singles[op->kind][false];
forget_callee:
    handlers_forget_callee(op);
    last = value_nil();
    goto *handlers.singles[op->kind][false];

    EACH_INLINED(INLINED_HANDLER)

    HANDLER(INLINED_TO_TOP)
    UNLESS_GO(vm->thread->top == &A + 1 + op->b, forget_callee);
    goto INLINED;

    HANDLER(INLINED)
    last = (&A)[op->b];
    goto *handlers.singles[op->c][false];
call_not_inlined:
    count = op->b;
    goto call_other;

    HANDLER(CALL)
    STEP_CALL;

    HANDLER(CALL_LUA)
    STEP_CALL_LUA;

    HANDLER(CALL_TO_TOP)
    slot = &A;
    count = (int)(vm->thread->top - slot) - 1;
    if (ttislcf(slot)) {
        CALL_BUILTIN(value_builtin(*slot));
    }
call_closure:
    CALL_CLOSURE;
begin_function:
    last = value_nil();
    BEGIN_FUNCTION;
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
    last = value_nil();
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
    last = *slot;
    BEGIN_RUN(op);

    HANDLER(TAIL_CALL_TO_TOP)
    count = (int)(vm->thread->top - &A) - 1;
    goto tail_call;

    HANDLER(TAIL_CALL)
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

    HANDLER(RETURN_CLOSE)
    if (has_open_upvalues(vm->thread, base))
        luaF_close(vm->thread, base);
    last = value_nil();
    goto RETURN_LIST;

    HANDLER(RETURN_LIST)
    count = op->b ? op->b - 1 : (int)(vm->thread->top - &A);
    if (count == 1) {
        last = A;
        goto RETURN_ONE;
    }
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

    HANDLER(RETURN_NONE)
    count = 0;
    UNLESS_GO(!(frame->callstatus & FRAME_RETURN_KINDS) && frame->nresults <= 1, return_in_full);
    *frame->func = last = value_nil();
    vm->thread->top = frame->func;
    goto leave;

    HANDLER(RETURN_ONE)
    UNLESS_GO(!(frame->callstatus & FRAME_RETURN_KINDS) && frame->nresults <= 1, return_oddly);
    *frame->func = last;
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
    frame->previous->u.l.base[frame->previous->u.l.savedpc[-1].a] = last;
    goto leave;
}

void interpret(Vm *vm)
{
    run_ops(vm);
}

const Handlers *interpreter_handlers(void)
{
    return run_ops(NULL);
}

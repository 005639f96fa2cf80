// What the commonest Ops do, in terms of the locals and labels of interpret(). They are macros so
// that interpreter.c can put them together in pairs.
#ifndef FC8_CORE_VM_OP_STEPS_H
#define FC8_CORE_VM_OP_STEPS_H

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define A base[op->a]
#define B base[op->b]
#define C base[op->c]
#define K op->constant
#define CONSTANT_B closure->p->k[op->b]
#define UPVALUE(index) (*closure->upvals[index]->v)

#define UNLESS_GO(condition, label)                                                                \
    if (UNLIKELY(!(condition)))                                                                    \
    goto label

#define REQUIRE(condition) UNLESS_GO(condition, slow)

// Pays for the run that begins at `start`, and goes there.
#define BEGIN_RUN(start)                                                                           \
    do {                                                                                           \
        op = (start);                                                                              \
        left -= op->rest;                                                                          \
        UNLESS_GO(left >= 0, short_of_cycles);                                                     \
        goto * op->handler;                                                                        \
    } while (0)

// For an Op that makes a value.
#define RESULT(value) A = last = (value)

#define TABLE_IN(holder)                                                                           \
    REQUIRE(value_is_table(holder));                                                               \
    table = value_table(holder)

#define GET_FIELD_OF(holder)                                                                       \
    TABLE_IN(holder);                                                                              \
    node = &table->node[op->field & table->nodemask];                                              \
    last = node->i_val;                                                                            \
    UNLESS_GO(node->i_key.tvk.bits == K.bits && !value_is_nil(last), search_field);                \
    A = last

#define GET_KEY_OF(holder, key_value)                                                              \
    TABLE_IN(holder);                                                                              \
    key = (key_value);                                                                             \
    index = lookup_array_index(key);                                                               \
    UNLESS_GO(index < table->sizekeyed && !value_is_nil(table->array[index]), search_key);         \
    RESULT(table->array[index])

// These three store `last`.
#define SET_FIELD_OF(holder)                                                                       \
    TABLE_IN(holder);                                                                              \
    node = &table->node[op->field & table->nodemask];                                              \
    UNLESS_GO(lookup_holds(node, K), store_field);                                                 \
    node->i_val = last

#define SET_KEY_OF(holder, key_value)                                                              \
    TABLE_IN(holder);                                                                              \
    key = (key_value);                                                                             \
    index = lookup_array_index(key);                                                               \
    UNLESS_GO(index < table->sizekeyed && !table->metatable, store_key);                           \
    table->array[index] = last

#define STEP_SET_GLOBAL                                                                            \
    UNLESS_GO(!value_is_nil(*op->global), store_global);                                           \
    *op->global = last

#define STEP_MOVE A = last
#define STEP_LOAD RESULT(K)
#define STEP_GET_UPVALUE RESULT(UPVALUE(op->b))
#define STEP_GET_GLOBAL RESULT(*op->global)
#define STEP_GET_FIELD GET_FIELD_OF(last)
#define STEP_GET_INDEX GET_KEY_OF(last, C)
#define STEP_GET_ITEM GET_KEY_OF(last, K)
#define STEP_GET_AT GET_KEY_OF(C, last)
#define STEP_SET_FIELD SET_FIELD_OF(A)

// A number is the upper half of its value, so sums need no unpacking. The result has a number's tag
// only if both had, and the compiler then drops the check of a step that takes it.
#define STEP_ADD                                                                                   \
    last.bits += C.bits - LUA_TNUMBER;                                                             \
    REQUIRE(value_is_number(last));                                                                \
    A = last

#define STEP_ADD_K                                                                                 \
    last.bits += K.bits - LUA_TNUMBER;                                                             \
    REQUIRE(value_is_number(last));                                                                \
    A = last

#define STEP_SUB                                                                                   \
    REQUIRE(values_are_numbers(C, last));                                                          \
    RESULT((TValue){C.bits - last.bits + LUA_TNUMBER})

#define STEP_MUL                                                                                   \
    REQUIRE(values_are_numbers(C, last));                                                          \
    RESULT(value_of_number(fixed_mul(value_number(C), value_number(last))))

#define STEP_MUL_K                                                                                 \
    REQUIRE(value_is_number(last));                                                                \
    RESULT(value_of_number(fixed_mul(value_number(last), value_number(K))))

#define STEP_DIV_WHOLE                                                                             \
    REQUIRE(value_is_number(last));                                                                \
    RESULT(value_of_number(fixed_div_by(value_number(last), op->divisor)))

// The constant is the step. The loop ends where its index would wrap.
#define STEP_FOR_UP                                                                                \
    slot = &A;                                                                                     \
    UNLESS_GO(!__builtin_add_overflow(value_number(slot[0]), value_number(K), &x), next_run);      \
    UNLESS_GO(x <= value_number(slot[1]), next_run);                                               \
    slot[0] = slot[3] = value_of_number(x);                                                        \
    BEGIN_RUN(op->target)

// Calls a builtin on `slot` and the `count` values after it. If it moved the stack, it interrupted
// the meter, so no run begins.
#define CALL_BUILTIN(function)                                                                     \
    builtin = (function);                                                                          \
    frame->u.l.savedpc = ++op;                                                                     \
    vm->meter.left = left - builtin->cycles;                                                       \
    count = builtin->call(vm->machine, args_of(slot + 1, count));                                  \
    left = vm->meter.left;                                                                         \
    UNLESS_GO(count >= op[-1].results.enough, adjust_results);                                     \
    left -= op->rest;                                                                              \
    UNLESS_GO(left >= 0, short_of_cycles);                                                         \
    last = base[op[-1].a];                                                                         \
    goto * op->handler

#define STEP_CALL                                                                                  \
    slot = &A;                                                                                     \
    count = op->b;                                                                                 \
    UNLESS_GO(ttislcf(slot), call_closure);                                                        \
    CALL_BUILTIN(value_builtin(*slot))

// For the function in `slot`.
#define PUSH_FRAME(wanted, status)                                                                 \
    frame->u.l.savedpc = op + 1;                                                                   \
    vm->thread->ci = frame = frame->next;                                                          \
    frame->func = slot;                                                                            \
    frame->nresults = (short)(wanted);                                                             \
    frame->callstatus = (status)

#define BEGIN_FUNCTION                                                                             \
    closure = clLvalue(slot);                                                                      \
    frame->u.l.base = base = slot + 1;                                                             \
    frame->top = base + proto->maxstacksize;                                                       \
    if (UNLIKELY(count < proto->numparams))                                                        \
        values_clear(base + count, proto->numparams - count);                                      \
    BEGIN_RUN(start_of(proto, op))

#define CALL_CLOSURE                                                                               \
    UNLESS_GO(ttisLclosure(slot), call_other);                                                     \
    proto = getproto(slot);                                                                        \
    UNLESS_GO(call_fits(vm->thread, proto, slot) && frame->next, call_with_varargs);               \
    PUSH_FRAME(op->results.wanted, FRAME_LUA);                                                     \
    BEGIN_FUNCTION

#define STEP_CALL_LUA                                                                              \
    slot = &A;                                                                                     \
    count = op->b;                                                                                 \
    CALL_CLOSURE

#endif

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

#define TABLE_IN(holder)                                                                           \
    REQUIRE(value_is_table(holder));                                                               \
    table = value_table(holder)

#define GET_FIELD_OF(holder)                                                                       \
    TABLE_IN(holder);                                                                              \
    node = &table->node[op->field & table->nodemask];                                              \
    UNLESS_GO(lookup_holds(node, K), search_field);                                                \
    A = node->i_val

#define SET_FIELD_OF(holder, new_value)                                                            \
    TABLE_IN(holder);                                                                              \
    value = (new_value);                                                                           \
    node = &table->node[op->field & table->nodemask];                                              \
    UNLESS_GO(lookup_holds(node, K), store_field);                                                 \
    node->i_val = value

#define SET_GLOBAL_TO(new_value)                                                                   \
    value = (new_value);                                                                           \
    UNLESS_GO(lookup_holds(op->global, K), store_global);                                          \
    op->global->i_val = value

#define GET_KEY_OF(holder, key_value)                                                              \
    TABLE_IN(holder);                                                                              \
    key = (key_value);                                                                             \
    index = lookup_array_index(key);                                                               \
    UNLESS_GO(index < table->sizekeyed && !value_is_nil(table->array[index]), search_key);         \
    A = table->array[index]

#define SET_KEY_OF(holder, key_value, new_value)                                                   \
    TABLE_IN(holder);                                                                              \
    key = (key_value);                                                                             \
    value = (new_value);                                                                           \
    index = lookup_array_index(key);                                                               \
    UNLESS_GO(index < table->sizekeyed && !table->metatable, store_key);                           \
    table->array[index] = value

#define STEP_MOVE A = B
#define STEP_LOAD A = K
#define STEP_GET_UPVALUE A = UPVALUE(op->b)
#define STEP_GET_FIELD GET_FIELD_OF(B)
#define STEP_GET_INDEX GET_KEY_OF(B, C)
#define STEP_GET_ITEM GET_KEY_OF(B, K)
#define STEP_SET_GLOBAL SET_GLOBAL_TO(B)
#define STEP_SET_FIELD SET_FIELD_OF(A, B)

#define STEP_GET_GLOBAL                                                                            \
    UNLESS_GO(lookup_holds(op->global, K), search_global);                                         \
    A = op->global->i_val

// A number is the upper half of its value, so sums need no unpacking.
#define STEP_ADD                                                                                   \
    REQUIRE(values_are_numbers(B, C));                                                             \
    A.bits = B.bits + C.bits - LUA_TNUMBER

#define STEP_ADD_K                                                                                 \
    REQUIRE(value_is_number(B));                                                                   \
    A.bits = B.bits + K.bits - LUA_TNUMBER

#define STEP_SUB                                                                                   \
    REQUIRE(values_are_numbers(B, C));                                                             \
    A.bits = B.bits - C.bits + LUA_TNUMBER

#define STEP_MUL                                                                                   \
    REQUIRE(values_are_numbers(B, C));                                                             \
    A = value_of_number(fixed_mul(value_number(B), value_number(C)))

#define STEP_MUL_K                                                                                 \
    REQUIRE(value_is_number(B));                                                                   \
    A = value_of_number(fixed_mul(value_number(B), value_number(K)))

// The loop ends where its index would wrap.
#define STEP_FOR_LOOP                                                                              \
    slot = &A;                                                                                     \
    y = value_number(slot[2]);                                                                     \
    UNLESS_GO(!__builtin_add_overflow(value_number(slot[0]), y, &x), next_run);                    \
    UNLESS_GO(LIKELY(y > 0) ? x <= value_number(slot[1]) : y < 0 && x >= value_number(slot[1]),    \
              next_run);                                                                           \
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
    BEGIN_RUN(op)

#define STEP_CALL                                                                                  \
    slot = &A;                                                                                     \
    count = op->b;                                                                                 \
    if (!ttislcf(slot))                                                                            \
        goto call_closure;                                                                         \
    CALL_BUILTIN(value_builtin(*slot))

#endif

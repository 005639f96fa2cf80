// The kinds of Op. A name ending in _K has a constant as its last operand, and K_ as its first.
#ifndef FC8_CORE_VM_OP_KINDS_H
#define FC8_CORE_VM_OP_KINDS_H

#include "core/vm/inlined.h"

// decode.c counts on the order within each line.
// clang-format off

// A run goes on after these.
#define EACH_PLAIN_KIND(X) \
    X(MOVE) X(LOAD) X(LOAD_NILS) X(GET_UPVALUE) X(SET_UPVALUE) \
    X(GET_GLOBAL) X(CHECK_GLOBAL) X(SELF) \
    X(GET_FIELD) X(GET_INDEX) X(GET_ITEM) X(GET_AT) \
    X(GET_UP_FIELD) X(GET_UP_INDEX) X(GET_UP_ITEM) \
    X(SET_GLOBAL) X(SET_GLOBAL_K) \
    X(SET_FIELD) X(SET_FIELD_K) \
    X(SET_INDEX) X(SET_INDEX_K) \
    X(SET_ITEM) X(SET_ITEM_K) \
    X(SET_UP_FIELD) X(SET_UP_FIELD_K) \
    X(SET_UP_INDEX) X(SET_UP_INDEX_K) \
    X(ADD) X(ADD_K) \
    X(SUB) X(K_SUB) \
    X(MUL) X(MUL_K) \
    X(DIV) X(DIV_K) X(K_DIV) \
    X(MOD) X(MOD_K) X(K_MOD) \
    X(IDIV) X(IDIV_K) X(K_IDIV) \
    X(BAND) X(BAND_K) X(K_BAND) \
    X(BOR) X(BOR_K) X(K_BOR) \
    X(BXOR) X(BXOR_K) X(K_BXOR) \
    X(SHL) X(SHL_K) X(K_SHL) \
    X(SHR) X(SHR_K) X(K_SHR) \
    X(LSHR) X(LSHR_K) X(K_LSHR) \
    X(ROTL) X(ROTL_K) X(K_ROTL) \
    X(ROTR) X(ROTR_K) X(K_ROTR) \
    X(DIV_WHOLE) X(IDIV_WHOLE) \
    X(BNOT) X(PEEK) X(PEEK2) X(PEEK4) X(NOT) X(LENGTH)

// A run ends with these, and with the calls of inlined.h.
#define EACH_FINAL_KIND(X) \
    X(SLOW) X(LOAD_AND_SKIP) X(NEW_TABLE) X(SET_LIST) X(CLOSURE) X(CONCAT) X(VARARG) \
    X(POW) X(POW_K) X(K_POW) X(SQUARE) \
    X(JUMP) X(JUMP_CLOSE) \
    X(UNLESS_EQ) X(IF_EQ) X(UNLESS_EQ_K) X(IF_EQ_K) \
    X(UNLESS_LT) X(IF_LT) X(UNLESS_LT_K) X(IF_LT_K) \
    X(UNLESS_LE) X(IF_LE) X(UNLESS_LE_K) X(IF_LE_K) \
    X(UNLESS) X(IF) X(SET_UNLESS) X(SET_IF) \
    X(FIRST_CALL) X(CALL_LUA) \
    X(CALL) X(CALL_TO_TOP) X(TAIL_CALL) X(TAIL_CALL_TO_TOP) \
    X(INLINED) X(INLINED_TO_TOP) \
    X(RETURN_NONE) X(RETURN_ONE) X(RETURN_LIST) X(RETURN_CLOSE) \
    X(FOR_PREPARE) X(FOR_LOOP) X(FOR_UP) X(ITERATE) X(ITERATE_LOOP)

// The commonest kinds in real carts. Any first one and a second one after it have a handler
// together, which saves a dispatch. A second one's number is its `reads_b`. The time that gcc takes
// over the interpreter grows faster than the number of pairs.
#define EACH_FIRST_KIND(X) \
    X(MOVE) X(LOAD) X(GET_UPVALUE) X(GET_GLOBAL) X(GET_FIELD) X(SET_GLOBAL) X(SET_FIELD) \
    X(ADD) X(ADD_K) X(SUB) X(MUL) X(MUL_K)
#define EACH_SECOND_KIND(X, first) \
    X(first, MOVE, 1) X(first, LOAD, 0) X(first, GET_UPVALUE, 0) X(first, GET_GLOBAL, 0) \
    X(first, GET_FIELD, 0) X(first, GET_FIELD, 1) X(first, SET_GLOBAL, 0) X(first, SET_FIELD, 0) \
    X(first, ADD, 0) X(first, ADD, 1) X(first, ADD_K, 0) X(first, SUB, 0) \
    X(first, MUL, 0) X(first, MUL_K, 0) X(first, FOR_UP, 0)
// clang-format on

#define OP_KIND_NAME(name) DO_##name,
#define OP_INLINED_NAME(name, ...) DO_INLINED_##name,
typedef enum {
    EACH_PLAIN_KIND(OP_KIND_NAME) EACH_FINAL_KIND(OP_KIND_NAME) EACH_INLINED(OP_INLINED_NAME)
        OP_KINDS
} OpKind;

#define OP_FIRST_NAME(name) FIRST_##name,
#define OP_SECOND_NAME(first, name, reads_b) SECOND_##name##_##reads_b,
enum { FIRST_NONE, EACH_FIRST_KIND(OP_FIRST_NAME) OP_FIRSTS };
enum { SECOND_NONE, EACH_SECOND_KIND(OP_SECOND_NAME, ) OP_SECONDS };

#endif

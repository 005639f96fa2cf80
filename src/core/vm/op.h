// The form in which Lua's instructions run: one Op for each, at the same index, with operands
// decoded. An Op handles only its common case, and leaves the rest to the instruction itself.
//
// A run is a row of Ops that ends with the first one that may jump, call or cost extra. It is paid
// for at once, from wherever it is entered.
//
// An Op's main operand is in b. Where the Op before has just made that value, it comes by way of
// the interpreter's `last`, which spares the processor a wait for its own store.
//
// An Op may change its kind as it learns, but every kind leaves the same values in all registers,
// dead ones included. So what it has learned need not be saved.
#ifndef FC8_CORE_VM_OP_H
#define FC8_CORE_VM_OP_H

#include <lobject.h>
#include <stdint.h>

enum { OP_TO_TOP = UINT8_MAX }; // as a count of arguments: those up to the thread's top

typedef struct Op {
    const void *handler; // a label in interpret()
    uint8_t a, b, c;
    uint8_t opcode; // the instruction's
    int16_t rest;   // the cycles from here to the end of the run
    uint8_t kind;
    bool reads_b : 1;    // it begins by loading `last` from its register b
    bool takes_last : 1; // it counts on `last` to hold register a of the Op before
    bool is_first : 1;   // of its function
    bool is_traced : 1;
    union {
        TValue constant;
        FixedDivisor divisor;
        struct {
            int wanted, enough; // with fewer than `enough`, the stack needs adjusting
        } results;              // of a call
    };
    union {
        struct Op *target; // of a jump
        struct Op *callee; // the start of the function that it last called
        TValue *global;    // see globals.h
        uint32_t field;    // the index of the node that last held the field
        uint64_t hint;     // where a generic loop's key was
        int number;        // of a closure's function, or of the items before a list's
        struct {
            int array, hash;
        } sizes; // of a new table
    };
} Op;

#endif

// The form in which Lua's instructions run: one Op for each, at the same index, with operands
// decoded. An Op handles only its common case, and leaves the rest to the instruction itself.
//
// A run is a row of Ops that ends with the first one that may jump, call or cost extra. It is paid
// for at once, from wherever it is entered.
#ifndef FC8_CORE_VM_OP_H
#define FC8_CORE_VM_OP_H

#include <lobject.h>
#include <stdint.h>

typedef struct Op {
    const void *handler; // a label in interpret()
    uint8_t a, b, c;
    uint8_t opcode; // the instruction's
    int32_t rest;   // the cycles from here to the end of the run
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
        Node *global;      // the node that last held the global
        uint32_t field;    // the index of the node that last held the field
        uint64_t hint;     // where a generic loop's key was
        int number;        // of a closure's function, or of the items before a list's
        struct {
            int array, hash;
        } sizes; // of a new table
    };
} Op;

#endif

// Calls a hook as the cart runs: see fc8/debug.h. Each Op of a traced function has a handler that
// comes here first and then does as before, so other functions pay nothing.
#ifndef FC8_CORE_VM_TRACER_H
#define FC8_CORE_VM_TRACER_H

#include "fc8/debug.h"

#include <lstate.h>
#include <setjmp.h>

struct Vm;

// The host's side, which no snapshot holds.
typedef struct {
    fc8_hook *call;
    void *user;
    unsigned kinds;
    uint64_t number;
    uint64_t points;
    jmp_buf *abandon;
} Hook;

typedef struct {
    Hook *hook; // NULL outside a slice, and inside the hook
    const CallInfo *last_frame;
    const struct Op *last_op;
    unsigned pending; // kinds for the next instruction's points
    bool is_after;    // the top frame's place is the instruction before its saved position
    bool is_abandoned;
    int64_t slice_start, slice_system_start; // on the meter
} Tracer;

// Gives each function the handlers of a traced one, or its own again.
void tracer_set_traced(struct Vm *vm, bool is_traced);

// `kinds` say what else ends with the slice.
void tracer_begin_slice(struct Vm *vm, Hook *hook);
void tracer_end_slice(struct Vm *vm, unsigned kinds);

// Before the instruction at the top frame's saved position. As `cold`, it leaves the interpreter's
// registers to the common cases.
__attribute__((cold, noinline)) void tracer_note_instruction(struct Vm *vm);

// While the thread that failed is still the running one.
void tracer_note_caught_error(struct Vm *vm);

// The instruction's line, or 0 for one that a person would not look for there.
int tracer_line_of(const Proto *proto, int index);

#endif

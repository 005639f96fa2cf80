// The memory limit and the collector's pace.
#ifndef FC8_CORE_VM_HEAP_H
#define FC8_CORE_VM_HEAP_H

#include "core/vm/builtin.h"

// stat(0), in KiB: collects first. The stack may move, so `args` is updated.
Fixed heap_measure(Vm *vm, Args *args);

// stat(99): the same with the garbage that PICO-8 would not have collected yet.
Fixed heap_measure_with_garbage(Vm *vm, Args *args);

// Call once, after compiling. PICO-8 counts code by its characters, tokens and functions, whatever
// their instructions take.
void heap_charge_code(Vm *vm, size_t characters, size_t tokens);

static inline bool heap_is_due(const Vm *vm)
{
    return vm->heap.charged >= vm->heap.collect_at;
}

// Frees what the cart cannot reach, taking the running thread's top as its end. Stacks may move.
// Fails the cart if too much is left.
void heap_collect(Vm *vm);

// PICO-8 collects a little in every frame. Only weak tables and stat(99) show it, so only they
// bring it about.
void heap_end_frame(Vm *vm);

#endif

// The locals that are in scope at the end of the main chunk.
#ifndef FC8_CORE_MACHINE_CHUNK_LOCALS_H
#define FC8_CORE_MACHINE_CHUNK_LOCALS_H

#include "core/vm/vm.h"

int chunk_locals_count(const Proto *chunk);

// Where they begin among the slots of the main loop's outermost step, which called the chunk.
int chunk_locals_first_slot(const Proto *chunk);

// For after the chunk's return. A local that a function has captured lives on as an upvalue, so its
// register would only keep an outdated value alive.
void chunk_locals_clear_captured(const Proto *chunk, TValue *registers);

// The frame of the chunk while it runs, or NULL.
const CallInfo *chunk_locals_frame(const Vm *vm);

// A save state of version 1 lacks the slots.
bool chunk_locals_are_kept(const Vm *vm);

// After the chunk's return: the value of a local that no function has captured.
TValue chunk_locals_get(const Vm *vm, const Proto *chunk, int slot);

// New code may have more locals than there are slots, so from a live reload on they are in a table,
// by register.
void chunk_locals_replace(Vm *vm, Table *values);

#endif

// The Lua state's part of a save state. docs/save-states.md has the format.
//
// Garbage is saved too, and each table node keeps its place, since a cart can see both.
#ifndef FC8_CORE_VM_PERSIST_PERSIST_H
#define FC8_CORE_VM_PERSIST_PERSIST_H

#include "base/stream.h"
#include "core/vm/builtin.h"

// A state has no code, so each closure must be of one of the cart's functions.
bool persist_can_save(const Vm *vm);
void persist_save(const Vm *vm, Stream *stream);

typedef enum {
    PERSIST_LOADED,
    PERSIST_DAMAGED,
    PERSIST_OTHER_CODE,
    PERSIST_NO_MEMORY
} PersistOutcome;

// The VM must hold the compiled cart and nothing else. After a failure it must not run.
PersistOutcome persist_load(Vm *vm, Stream *stream, const Builtin *(*find)(const char *name));

#endif

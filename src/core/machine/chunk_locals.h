// The locals that are in scope at the end of the main chunk.
#ifndef FC8_CORE_MACHINE_CHUNK_LOCALS_H
#define FC8_CORE_MACHINE_CHUNK_LOCALS_H

#include "core/vm/value.h"

int chunk_locals_count(const Proto *chunk);

// For after the chunk's return. A local that a function has captured lives on as an upvalue, so its
// register would only keep an outdated value alive.
void chunk_locals_clear_captured(const Proto *chunk, TValue *registers);

#endif

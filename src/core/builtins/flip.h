#ifndef FC8_CORE_BUILTINS_FLIP_H
#define FC8_CORE_BUILTINS_FLIP_H

#include "core/vm/builtin.h"

// Flips as flip() does, then calls `next` with the first `kept` slots.
int flip_then(Machine *machine, Args args, int kept, const Builtin *next);

#endif

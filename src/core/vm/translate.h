// Derives Ops from the compiler's instructions.
#ifndef FC8_CORE_VM_TRANSLATE_H
#define FC8_CORE_VM_TRANSLATE_H

#include "core/vm/vm.h"

// Gives the chunk and all functions in it their Ops, and lists them in vm->functions.
void translate_chunk(Vm *vm, Proto *chunk);

// The same for code that is not the cart's. It is not listed, and passes for the main chunk. The
// collector frees all but its Ops, which cost the cart nothing.
void translate_passing(Vm *vm, Proto *function);

#endif

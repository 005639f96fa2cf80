// Derives Ops from the compiler's instructions.
#ifndef FC8_CORE_VM_TRANSLATE_H
#define FC8_CORE_VM_TRANSLATE_H

#include "core/vm/vm.h"

// Gives the chunk and all functions in it their Ops, and lists them in vm->functions.
void translate_chunk(Vm *vm, Proto *chunk);

#endif

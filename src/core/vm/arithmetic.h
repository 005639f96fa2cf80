// What the binary operators do to numbers, for the compiler's folding and for coerced operands.
#ifndef FC8_CORE_VM_ARITHMETIC_H
#define FC8_CORE_VM_ARITHMETIC_H

#include "core/vm/fixed.h"

#include <lopcodes.h>

// `op` is one of OP_ADD to OP_ROTR.
Fixed vm_arithmetic(OpCode op, Fixed a, Fixed b);

#endif

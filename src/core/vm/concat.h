// The .. operator on strings and numbers.
#ifndef FC8_CORE_VM_CONCAT_H
#define FC8_CORE_VM_CONCAT_H

#include "core/vm/vm.h"

static inline bool concat_accepts(TValue value)
{
    return value_is_string(value) || value_is_number(value);
}

// Joins `count` values that it accepts.
TValue concat_values(Vm *vm, const TValue *values, int count);

// The same as the instruction does it, which pays for the bytes that it copies.
TValue concat_charged(Vm *vm, const TValue *values, int count);

#endif

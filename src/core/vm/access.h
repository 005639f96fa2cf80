// Indexing, length and equality as far as they go without a call.
#ifndef FC8_CORE_VM_ACCESS_H
#define FC8_CORE_VM_ACCESS_H

#include "core/vm/builtin.h"

// Either the answer, or the metamethod that has it and the object to give that first.
typedef struct {
    TValue value;
    TValue handler; // nil where `value` is the answer
} Access;

// `object` is a pointer so that an error can name its variable.
Access access_get(Vm *vm, const TValue *object, TValue key);
Access access_set(Vm *vm, const TValue *object, TValue key, TValue value);
Access access_length(Vm *vm, const TValue *object);
Access access_equal(Vm *vm, TValue a, TValue b);

#endif

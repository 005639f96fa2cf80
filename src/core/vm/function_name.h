#ifndef FC8_CORE_VM_FUNCTION_NAME_H
#define FC8_CORE_VM_FUNCTION_NAME_H

#include "core/vm/vm.h"

enum { FUNCTION_NAME_SIZE = 48, FUNCTION_PATH_SIZE = 256 };

// The variable or field that the code assigns a function to, in P8SCII: "" for the main chunk, and
// "function" for one that has no name.
void function_name(const Vm *vm, const Proto *function, char name[FUNCTION_NAME_SIZE]);

// The same, as "table.field" where the table has a name too.
void function_path(const Vm *vm, const Proto *function, char path[FUNCTION_PATH_SIZE]);

#endif

// Tables can be made to take long over what costs a cycle or two. That work counts as strain.
#ifndef FC8_CORE_VM_TABLE_STRAIN_H
#define FC8_CORE_VM_TABLE_STRAIN_H

#include "core/vm/vm.h"

// For looking the key up, among keys that collide or strings that are long.
void table_strain_search(Vm *vm, const Table *table, TValue key);

#endif

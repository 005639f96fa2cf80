#ifndef FC8_CORE_BUILTINS_CORESUME_H
#define FC8_CORE_BUILTINS_CORESUME_H

#include "core/vm/vm.h"

// What it costs to get back into the coroutines in which the last slice ended.
void coresume_charge_new_slice(Vm *vm);

#endif

// The strings that PICO-8's own code keeps alive. A cart that uses one pays nothing for it.
#ifndef FC8_CORE_MACHINE_RESIDENT_STRINGS_H
#define FC8_CORE_MACHINE_RESIDENT_STRINGS_H

#include "core/vm/vm.h"

// Makes them, for good.
void resident_strings_intern(Vm *vm);

#endif

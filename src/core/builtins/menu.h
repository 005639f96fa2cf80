#ifndef FC8_CORE_BUILTINS_MENU_H
#define FC8_CORE_BUILTINS_MENU_H

#include "core/vm/builtin.h"

// Makes the item's callback the next thing that vm_run() runs. The slice ends when it returns.
// False if the item does not answer to those buttons.
bool menu_begin_choice(Machine *machine, int item, unsigned buttons);

#endif

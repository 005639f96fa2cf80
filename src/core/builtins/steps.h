// Some functions, such as print() and tostr(), are Lua code in PICO-8, so a slice can end inside
// them and leave the rest to the next one.
//
// Their cost is written as steps: a character for each cycle, with a bar where an instruction ends.
#ifndef FC8_CORE_BUILTINS_STEPS_H
#define FC8_CORE_BUILTINS_STEPS_H

#include "core/vm/vm.h"

#include <string.h>

// Charges up to the instruction that spends the slice. The next slice owes the others.
__attribute__((noinline, unused)) static void steps_charge_near_end(Meter *meter, const char *steps)
{
    int cycles = (int)strlen(steps);
    int rest = meter_rest(meter);
    int paid = rest <= 0 ? 0 : rest >= cycles ? cycles : rest + (int)strcspn(steps + rest - 1, "|");
    meter->left -= paid;
    meter->owed += cycles - paid;
}

static inline void steps_charge(Vm *vm, const char *steps)
{
    int cycles = (int)strlen(steps);
    if (vm->meter.left >= cycles)
        vm_charge(vm, cycles);
    else
        steps_charge_near_end(&vm->meter, steps);
}

#endif

#ifndef FC8_API_PRINT_H
#define FC8_API_PRINT_H

#include "vm/builtin.h"

// Takes the arguments of print(). The text ends where print() would first let a frame pass.
void print_until_wait(Machine *machine, Args args);

#endif

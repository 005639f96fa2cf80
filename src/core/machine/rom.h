// Copies between memory and the ROM of the running cart or, if one is named, of another.
#ifndef FC8_CORE_MACHINE_ROM_H
#define FC8_CORE_MACHINE_ROM_H

#include "core/vm/builtin.h"

// The host's work in reading or writing a cart.
enum { CART_FILE_STRAIN = 5000000 };

typedef struct {
    uint16_t to, from;
    int size;
} Transfer;

// False if there is no such cart.
bool rom_reload(Machine *machine, Transfer transfer, const char *cart);
void rom_store(Machine *machine, Transfer transfer, const char *cart);

// The author has edited the cart. Only the bytes that differ reach memory, so what the cart has
// poked elsewhere stays.
void rom_update(Machine *machine, const uint8_t *rom);

#endif

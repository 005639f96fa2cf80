#include "core/machine/rom.h"

#include "core/machine/machine.h"

#include <string.h>

// The part of a transfer that lies within the ROM, whose addresses wrap at 64 KiB.
typedef struct {
    int offset; // from the start of the transfer
    int address, size;
} Overlap;

static Overlap overlap_with_rom(uint16_t address, int size)
{
    Overlap overlap = {0, address, 0};
    if (address >= FC8_ROM_SIZE)
        overlap = (Overlap){RAM_SIZE - address, 0, 0};
    int room = FC8_ROM_SIZE - overlap.address;
    if (size > overlap.offset)
        overlap.size = size - overlap.offset < room ? size - overlap.offset : room;
    return overlap;
}

// What lies outside the ROM reads as zeros.
static void copy_from_rom(Ram *ram, const uint8_t *rom, Transfer transfer)
{
    if (transfer.size <= 0)
        return;
    Overlap overlap = overlap_with_rom(transfer.from, transfer.size);
    if (overlap.size < transfer.size)
        ram_fill(ram, transfer.to, 0, transfer.size);
    ram_write(ram, (uint16_t)(transfer.to + overlap.offset), rom + overlap.address, overlap.size);
}

static fc8_cart *read_other_cart(Machine *machine, const char *name)
{
    const fc8_host *host = machine_host(machine);
    if (!host->find_cart || !host->read_cart)
        return NULL;
    vm_strain(&machine->vm, CART_FILE_STRAIN);
    fc8_cart_key key;
    fc8_message why;
    // Carts try for files that they have yet to write, so a missing one is no news to the player.
    if (!host->find_cart(host->user, &machine->cart, name, &key, &why))
        return NULL;
    fc8_cart *cart = host->read_cart(host->user, &key, &why);
    if (!cart)
        machine_warn(machine, why.text);
    return cart;
}

// NULL if there is no such cart.
static const uint8_t *other_rom(Machine *machine, const char *name)
{
    OtherRom *other = &machine->unsaved->other_rom;
    if (other->is_valid && strcmp(other->name, name) == 0)
        return other->rom;
    size_t size = strlen(name) + 1;
    fc8_cart *cart = size <= sizeof other->name ? read_other_cart(machine, name) : NULL;
    if (!cart)
        return NULL;
    other->is_valid = true;
    memcpy(other->name, name, size);
    memcpy(other->rom, cart->rom, FC8_ROM_SIZE);
    fc8_cart_free(cart);
    return other->rom;
}

bool rom_reload(Machine *machine, Transfer transfer, const char *cart)
{
    const uint8_t *rom = cart ? other_rom(machine, cart) : machine->rom;
    if (rom)
        copy_from_rom(&machine->ram, rom, transfer);
    return rom != NULL;
}

void rom_store(Machine *machine, Transfer transfer, const char *cart)
{
    const fc8_host *host = machine_host(machine);
    Overlap overlap = overlap_with_rom(transfer.to, transfer.size);
    if (overlap.size == 0)
        return;
    uint8_t bytes[FC8_ROM_SIZE];
    ram_read(&machine->ram, (uint16_t)(transfer.from + overlap.offset), bytes, overlap.size);
    if (!cart)
        memcpy(machine->rom + overlap.address, bytes, (size_t)overlap.size);
    machine->unsaved->other_rom.is_valid = false;
    if (!host->store_cart)
        return;
    vm_strain(&machine->vm, CART_FILE_STRAIN);
    host->store_cart(host->user, &machine->cart, cart, (size_t)overlap.address, bytes,
                     (size_t)overlap.size);
}

void rom_update(Machine *machine, const uint8_t *rom)
{
    for (int address = 0; address < FC8_ROM_SIZE; address++)
        if (rom[address] != machine->rom[address])
            ram_poke(&machine->ram, (uint16_t)address, rom[address]);
    memcpy(machine->rom, rom, FC8_ROM_SIZE);
}

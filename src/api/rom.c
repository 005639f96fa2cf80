// reload() and cstore().
#include "api/rom.h"

#include "api/drawing.h"
#include "api/host_text.h"

enum { RELOAD_CYCLES = 16, CSTORE_CYCLES = 128, MOST_BYTES_CHARGED = 4096 };
enum { CART_FILE_STRAIN = 5000000 };

typedef struct {
    uint16_t to, from;
    int size;
} Transfer;

// With fewer than three arguments, all of the ROM.
static Transfer transfer_of(Args args)
{
    if (args.count < 3)
        return (Transfer){0, 0, FC8_ROM_SIZE};
    return (Transfer){(uint16_t)arg_int(args, 0), (uint16_t)arg_int(args, 1), arg_int(args, 2)};
}

static void charge_transfer(Vm *vm, int size, int cycles_per_byte)
{
    if (size > 0)
        vm_charge_system(vm,
                         cycles_per_byte * (size < MOST_BYTES_CHARGED ? size : MOST_BYTES_CHARGED));
    else if (size == 0)
        vm_charge_system(vm, 2);
}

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
    const fc8_host *host = &machine->host;
    if (!host->find_cart || !host->read_cart)
        return NULL;
    vm_strain(&machine->vm, CART_FILE_STRAIN);
    fc8_cart_key key;
    fc8_message why;
    // Carts try for files that they have yet to write, so a missing one is no news to the player.
    if (!host->find_cart(host->user, &machine->cart, name, &key, &why))
        return NULL;
    fc8_cart *cart = host->read_cart(host->user, &key, &why);
    if (!cart && host->warn)
        host->warn(host->user, why.text);
    return cart;
}

// NULL if there is no such cart.
static const uint8_t *other_rom(Machine *machine, TValue name)
{
    OtherRom *other = &machine->other_rom;
    HostName file;
    host_name_of(&file, name);
    if (other->is_valid && strcmp(other->name, file.text) == 0)
        return other->rom;
    size_t size = strlen(file.text) + 1;
    fc8_cart *cart = size <= sizeof other->name ? read_other_cart(machine, file.text) : NULL;
    if (!cart)
        return NULL;
    other->is_valid = true;
    memcpy(other->name, file.text, size);
    memcpy(other->rom, cart->rom, FC8_ROM_SIZE);
    fc8_cart_free(cart);
    return other->rom;
}

static int api_reload(Machine *machine, Args args)
{
    Transfer transfer = transfer_of(args);
    charge_transfer(&machine->vm, transfer.size, RELOAD_CYCLES);
    TValue name = arg_value(args, 3);
    const uint8_t *rom = value_is_string(name) ? other_rom(machine, name) : machine->rom;
    if (!rom)
        return give_int(args, 0);
    unsigned moves = machine->ram.page_moves;
    copy_from_rom(&machine->ram, rom, transfer);
    charge_page_moves(machine, moves);
    return give_int(args, transfer.size);
}

static int api_cstore(Machine *machine, Args args)
{
    const fc8_host *host = &machine->host;
    Transfer transfer = transfer_of(args);
    charge_transfer(&machine->vm, transfer.size, CSTORE_CYCLES);
    Overlap overlap = overlap_with_rom(transfer.to, transfer.size);
    if (overlap.size == 0)
        return give_int(args, transfer.size);

    uint8_t bytes[FC8_ROM_SIZE];
    ram_read(&machine->ram, (uint16_t)(transfer.from + overlap.offset), bytes, overlap.size);
    bool is_other_cart = value_is_string(arg_value(args, 3));
    if (!is_other_cart)
        memcpy(machine->rom + overlap.address, bytes, (size_t)overlap.size);
    machine->other_rom.is_valid = false;
    if (host->store_cart) {
        HostName file;
        host_name_of(&file, arg_value(args, 3));
        vm_strain(&machine->vm, CART_FILE_STRAIN);
        host->store_cart(host->user, &machine->cart, is_other_cart ? file.text : NULL,
                         (size_t)overlap.address, bytes, (size_t)overlap.size);
    }
    return give_int(args, transfer.size);
}

const Builtin rom_builtins[] = {{"cstore", api_cstore, 0}, {"reload", api_reload, 0}, {0}};

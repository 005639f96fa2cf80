// cartdata, dget, dset, reload and cstore.
#include "core/builtins/builtins.h"
#include "core/builtins/drawing.h"
#include "core/machine/rom.h"

#include <string.h>

enum { RELOAD_CYCLES = 16, CSTORE_CYCLES = 128, MOST_BYTES_CHARGED = 4096 };

int api_cartdata(Machine *machine, Args args)
{
    enum { FILE_STRAIN = 100000 };
    char buffer[TOSTR_SIZE];
    Text text;
    if (!text_of_string(arg_value(args, 0), buffer, &text) ||
        strnlen(text.bytes, CARTDATA_ID_LENGTH + 1) > CARTDATA_ID_LENGTH)
        return 0;
    if (!cartdata_is_valid_id(text.bytes))
        vm_fail(&machine->vm, *text.bytes ? "cart data id: bad char" : "bad cart data id");
    vm_charge_system(&machine->vm, 64);
    vm_strain(&machine->vm, FILE_STRAIN);
    return give_bool(args, cartdata_open(machine, text.bytes));
}

// NULL for an index out of range.
static uint8_t *slot_at(Machine *machine, Args args, const char *complaint)
{
    if (machine->cartdata.id_count == 0)
        vm_fail(&machine->vm, complaint);
    return cartdata_number_at(&machine->ram, arg_int(args, 0));
}

int api_dget(Machine *machine, Args args)
{
    const uint8_t *slot = slot_at(machine, args, "dget called before cartdata()");
    return give_number(args, slot ? (Fixed)load32(slot) : 0);
}

int api_dset(Machine *machine, Args args)
{
    uint8_t *slot = slot_at(machine, args, "dset called before cartdata()");
    if (slot)
        store32(slot, (uint32_t)arg_number(args, 1));
    return 0;
}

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

// NULL for the running cart.
static const char *arg_cart(Args args, HostName *name)
{
    if (!value_is_string(arg_value(args, 3)))
        return NULL;
    host_name_of(name, args.at[3]);
    return name->text;
}

int api_reload(Machine *machine, Args args)
{
    HostName name;
    Transfer transfer = transfer_of(args);
    charge_transfer(&machine->vm, transfer.size, RELOAD_CYCLES);
    unsigned moves = machine->ram.page_moves;
    if (!rom_reload(machine, transfer, arg_cart(args, &name)))
        return give_int(args, 0);
    charge_page_moves(machine, moves);
    return give_int(args, transfer.size);
}

int api_cstore(Machine *machine, Args args)
{
    HostName name;
    Transfer transfer = transfer_of(args);
    charge_transfer(&machine->vm, transfer.size, CSTORE_CYCLES);
    rom_store(machine, transfer, arg_cart(args, &name));
    return give_int(args, transfer.size);
}

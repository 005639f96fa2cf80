// peek, poke, memcpy, memset and _map_display.
#include "core/builtins/builtins.h"
#include "core/builtins/drawing.h"
#include "core/memory/screens.h"

enum { VALUE_CYCLES = 2, CALL_DISCOUNT = 2 };

static inline uint16_t arg_address(Args args, int index)
{
    return (uint16_t)arg_int(args, index);
}

// The second value is free. A call with its usual arguments is cheaper than other calls.
static inline void charge_values(Vm *vm, int count, bool is_usual)
{
    if (count > 0)
        vm_charge_system(vm, VALUE_CYCLES * gfx_max(count - 1, 1));
    if (is_usual)
        vm_charge(vm, -CALL_DISCOUNT);
}

static inline Fixed read_value(const Ram *ram, uint16_t address, int size)
{
    if (size == 4)
        return ram_peek4(ram, address);
    return fixed_of_int(size == 2 ? ram_peek2(ram, address) : ram_peek(ram, address));
}

__attribute__((noinline)) static int peek_values(Machine *machine, Args args, int size)
{
    uint16_t address = arg_address(args, 0);
    int count = args.count > 1 ? gfx_max(arg_int(args, 1), 0) : 1;
    charge_values(&machine->vm, count, args.count >= 1);
    if (count > BUILTIN_SLOTS)
        vm_reserve(&machine->vm, &args, count);
    for (int i = 0; i < count; i++, address += size)
        set_result(args, i, value_of_number(read_value(&machine->ram, address, size)));
    return count;
}

static inline int peek(Machine *machine, Args args, int size)
{
    if (args.count != 1 || !has_numbers(args, 1))
        return peek_values(machine, args, size);
    Fixed value = read_value(&machine->ram, arg_address(args, 0), size);
    charge_values(&machine->vm, 1, true);
    return give_number(args, value);
}

static inline void write_value(Ram *ram, uint16_t address, int size, Fixed value)
{
    uint32_t bits = size == 4 ? (uint32_t)value : (uint32_t)value >> FIXED_SHIFT;
    if (ram_is_plain(address, size)) {
        memcpy(ram->bytes + ram_locate(ram, address), &bits, size);
        return;
    }
    for (int i = 0; i < size; i++)
        ram_poke(ram, (uint16_t)(address + i), (uint8_t)(bits >> 8 * i));
}

__attribute__((noinline)) static int poke_values(Machine *machine, Args args, int size)
{
    uint16_t address = arg_address(args, 0);
    int count = gfx_max(args.count - 1, 1);
    charge_values(&machine->vm, count, args.count >= 2);
    unsigned moves = machine->ram.page_moves;
    for (int i = 1; i <= count; i++, address += size)
        write_value(&machine->ram, address, size, arg_number(args, i));
    charge_page_moves(machine, moves);
    return give_int(args, 0);
}

static inline int poke(Machine *machine, Args args, int size)
{
    if (args.count != 2 || !has_numbers(args, 2) || !ram_is_plain(arg_address(args, 0), size))
        return poke_values(machine, args, size);
    write_value(&machine->ram, arg_address(args, 0), size, arg_number(args, 1));
    charge_values(&machine->vm, 1, true);
    return give_int(args, 0);
}

int api_peek(Machine *machine, Args args)
{
    return peek(machine, args, 1);
}

int api_peek2(Machine *machine, Args args)
{
    return peek(machine, args, 2);
}

int api_peek4(Machine *machine, Args args)
{
    return peek(machine, args, 4);
}

int api_poke(Machine *machine, Args args)
{
    return poke(machine, args, 1);
}

int api_poke2(Machine *machine, Args args)
{
    return poke(machine, args, 2);
}

int api_poke4(Machine *machine, Args args)
{
    return poke(machine, args, 4);
}

static void charge_bytes(Vm *vm, int size)
{
    vm_charge_system(vm, VALUE_CYCLES * gfx_max((size + 1) / 4, 1));
}

int api_memcpy(Machine *machine, Args args)
{
    uint16_t to = arg_address(args, 0), from = arg_address(args, 1);
    int size = arg_int(args, 2);
    if (size > 0 && to != from) {
        unsigned moves = machine->ram.page_moves;
        ram_copy(&machine->ram, to, from, size);
        charge_page_moves(machine, moves);
        charge_bytes(&machine->vm, size);
    }
    return 0;
}

int api_memset(Machine *machine, Args args)
{
    int size = arg_int(args, 2);
    if (size > 0) {
        unsigned moves = machine->ram.page_moves;
        ram_fill(&machine->ram, arg_address(args, 0), (uint8_t)arg_int(args, 1), size);
        charge_page_moves(machine, moves);
        charge_bytes(&machine->vm, size);
    }
    return 0;
}

// Going back to the first screen needs no flag: see registers/only-the-first-screen-needs-no-flag.
int api_map_display(Machine *machine, Args args)
{
    enum { EXCHANGE_STRAIN = 2048 };
    Ram *ram = &machine->ram;
    int screen = gfx_max(0, gfx_min(arg_int(args, 0), SCREENS - 1));
    if (screen > 0 && !(ram->bytes[RAM_MISC_FLAGS] & MISC_SCREENS))
        return give_bool(args, false);
    vm_strain(&machine->vm, screen == ram->screen ? 0 : EXCHANGE_STRAIN);
    screens_choose(ram, screen);
    return give_bool(args, true);
}

#include "core/machine/machine.h"

#include "core/vm/random.h"

void machine_begin_tick(Machine *machine, const fc8_input *devices)
{
    machine->vm.refunds = 0;
    ram_exchange_pins(&machine->ram, 0, 0);
    input_receive(&machine->input, devices);
    if (devices->pasted && !clipboard_paste(&machine->clipboard, devices->pasted))
        machine_warn(machine, "the pasted text is too long: a cart gets 65,536 characters");
}

void machine_end_tick(Machine *machine)
{
    machine->unsaved->other_rom.is_valid = false;
    cartdata_flush(machine);
}

void machine_restart(Machine *machine)
{
    machine_end_tick(machine);
    machine->cartdata = (Cartdata){0};
    input_restart(&machine->input);
}

void machine_forget_events(Machine *machine)
{
    machine->input.typed_count = 0;
    input_take_mouse_changes(&machine->input);
}

void machine_note_jump(Machine *machine)
{
    machine->unsaved->cartdata.is_known = false;
}

void machine_update_buttons(Machine *machine, int ticks)
{
    machine->scheduler.time += (uint32_t)ticks;
    input_update_buttons(&machine->input, &machine->ram, machine->scheduler.target_rate);
    machine->events |= FC8_EVENT_BUTTONS;
}

void machine_reseed(Machine *machine)
{
    const fc8_host *host = machine_host(machine);
    random_seed(&machine->ram, host->seed ? host->seed(host->user, machine->tick) : 0);
}

void machine_warn(const Machine *machine, const char *text)
{
    const fc8_host *host = machine_host(machine);
    if (host->warn)
        host->warn(host->user, text);
}

#include "api/library.h"

void library_restart(Machine *machine)
{
    library_end_tick(machine);
    machine->cartdata = (Cartdata){0};
    input_restart(&machine->input);
}

void library_forget_events(Machine *machine)
{
    machine->input.typed_count = 0;
    input_take_mouse_changes(&machine->input);
}

void library_begin_tick(Machine *machine, const fc8_input *devices)
{
    const fc8_host *host = &machine->host;
    machine->refunds = 0;
    input_receive(&machine->input, devices);
    if (devices->pasted && !clipboard_paste(&machine->clipboard, devices->pasted) && host->warn)
        host->warn(host->user, "the pasted text is too long: a cart gets 65,536 characters");
}

void library_end_tick(Machine *machine)
{
    machine->other_rom.is_valid = false;
    cartdata_flush(&machine->cartdata, &machine->ram, &machine->host);
}

void library_restored(Machine *machine)
{
    machine->cartdata.is_saved_known = false;
}

void library_stream(Machine *machine, Stream *stream)
{
    input_stream(&machine->input, stream);
    cartdata_stream(&machine->cartdata, stream);
    clipboard_stream(&machine->clipboard, stream);
}

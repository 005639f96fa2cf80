// printh, ls, serial and extcmd, which reach outside the console.
#include "core/builtins/arguments.h"
#include "core/builtins/builtins.h"
#include "core/builtins/steps.h"
#include "core/machine/host_calls.h"
#include "core/machine/machine.h"

#include <string.h>

int api_printh(Machine *machine, Args args)
{
    enum { CALL_STRAIN = 3000, FILE_STRAIN = 20000, CHARACTER_STRAIN = 20 };
    Vm *vm = &machine->vm;
    char buffer[TOSTR_SIZE];
    Text text;
    if (!tostr_for_output(machine, &args, buffer, &text))
        return 0;
    steps_charge(vm, "-|-|");
    size_t size = strlen(text.bytes);
    vm_strain(vm, (args.count > 1 ? FILE_STRAIN : CALL_STRAIN) + size * CHARACTER_STRAIN);

    // Any second argument, even nil, keeps the text from standard output.
    HostName file;
    host_name_of(&file, arg_value(args, 1));
    if (args.count > 1 && !file.text[0])
        return 0;
    host_print(machine, (fc8_printout){.text = text.bytes,
                                       .size = size,
                                       .file = args.count > 1 ? file.text : NULL,
                                       .overwrite = arg_truth(args, 2),
                                       .to_desktop = arg_truth(args, 3)});
    return 0;
}

int api_ls(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    HostName folder;
    host_name_of(&folder, arg_value(args, 0));
    Listing listing;
    if (!host_list_folder(machine, folder.text, &listing))
        return 0;

    Table *names = vm_table(vm, 0, 0);
    int count = 0;
    for (size_t at = 0; at < listing.size && count < INT16_MAX;) {
        char *name = listing.names + at;
        size_t size = strlen(name);
        at += size + 1;
        vm_table_set_int(vm, names, ++count,
                         vm_string(vm, name, fc8_text_from_utf8(name, name, size)));
    }
    return give(args, value_of_table(names));
}

// Returns how many bytes went through. There are no pins, but they take all that they are sent.
int api_serial(Machine *machine, Args args)
{
    enum { SERIAL_LAST_PIN = 0xff, SERIAL_SOUND = 0x808 };
    // The host's streams move 64 KiB a second, and the cart waits for them.
    enum { STREAM_CYCLES_PER_BYTE = 128, LEAST_CYCLES = 2 };
    int channel = arg_int(args, 0);
    uint16_t address = (uint16_t)arg_int(args, 1);
    Fixed length = arg_number(args, 2) > 0 ? arg_number(args, 2) : 0;
    int size = length >> FIXED_SHIFT;
    int cycles = size / 8 * 2;
    if (channel == SERIAL_SOUND) {
        audio_queue_pcm(&machine->audio, &machine->ram, address, size);
    } else if (channel < 0 || channel > SERIAL_LAST_PIN) {
        if (size > 0 && (channel == FC8_SERIAL_DROPPED_FILE || channel == FC8_SERIAL_DROPPED_IMAGE))
            vm_charge_system(&machine->vm, LEAST_CYCLES);
        size = size > 0 ? host_move_stream(machine, channel, address, size) : 0;
        length = fixed_of_int(size);
        cycles = size * STREAM_CYCLES_PER_BYTE;
    }
    vm_charge_system(&machine->vm, cycles > LEAST_CYCLES ? cycles : LEAST_CYCLES);
    return give_number(args, length);
}

int api_extcmd(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    steps_charge(&machine->vm, "-||-|-|-|-|-|");
    HostName name;
    host_name_of(&name, arg_value(args, 0));
    HostName text;
    host_name_of(&text, value_is_string(arg_value(args, 1)) ? args.at[1] : value_nil());
    host_command(machine,
                 (fc8_command){name.text, text.text, {arg_int(args, 1), arg_int(args, 2)}, NULL});
    return give(args, value_nil());
}

#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

enum { SOUND_CYCLES = 8 };

int api_sfx(Machine *machine, Args args)
{
    vm_charge_system(&machine->vm, SOUND_CYCLES);
    if (args.count == 0)
        return 0;
    // A nil channel is channel 0; only a missing one lets PICO-8 choose.
    int channel = args.count > 1 ? arg_int(args, 1) : -1;
    int result = audio_play_sfx(&machine->audio, &machine->ram, arg_int(args, 0), channel,
                                arg_int(args, 2), arg_int(args, 3));
    return result == AUDIO_NO_RESULT ? 0 : give_int(args, result);
}

int api_music(Machine *machine, Args args)
{
    vm_charge_system(&machine->vm, SOUND_CYCLES);
    audio_play_music(&machine->audio, &machine->ram, arg_int(args, 0), arg_int(args, 1),
                     arg_int(args, 2));
    return 0;
}

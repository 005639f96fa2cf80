#include "api/host_text.h"
#include "api/machine.h"
#include "api/steps.h"

enum { COMMAND_STRAIN = 1000000, PICTURE_STRAIN = 5000000 };

static void send_to_host(Machine *machine, Args args, const char *name)
{
    const fc8_host *host = &machine->host;
    if (!host->command)
        return;
    HostName text;
    host_name_of(&text, value_is_string(arg_value(args, 1)) ? args.at[1] : value_nil());
    fc8_command command = {name, text.text, {arg_int(args, 1), arg_int(args, 2)}, NULL};

    uint8_t pixels[FC8_PIXELS];
    if (strcmp(name, "screen") == 0 || strcmp(name, "label") == 0) {
        Display drawn = {0};
        display_latch(&drawn, &machine->ram);
        display_indexed(&drawn, pixels);
        command.screen = pixels;
    }
    vm_strain(&machine->vm, command.screen ? PICTURE_STRAIN : COMMAND_STRAIN);
    host->command(host->user, &command);
}

// PICO-8 ignores one that comes within half a second of the last (resets-are-half-a-second-apart).
static void request_reset(Machine *machine)
{
    if (machine->tick < machine->next_reset_tick)
        return;
    machine->next_reset_tick = machine->tick + FC8_TICK_RATE / 2 + 1;
    machine->request = REQUEST_RESET;
}

static int api_extcmd(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    steps_charge(&machine->vm, "-||-|-|-|-|-|");
    HostName command;
    host_name_of(&command, arg_value(args, 0));
    const char *name = command.text;
    if (strcmp(name, "shutdown") == 0)
        return machine_request(machine, args, REQUEST_SHUTDOWN);
    if (strcmp(name, "go_back") == 0 || strcmp(name, "breadcrumb") == 0) {
        if (machine_breadcrumb(machine) && !machine_is_resetting(machine))
            return machine_request(machine, args, REQUEST_GO_BACK);
    } else if (strcmp(name, "reset") == 0) {
        request_reset(machine);
    } else if (strcmp(name, "pause") == 0) {
        machine->input.is_pause_requested = true;
    } else if (*name) {
        send_to_host(machine, args, name);
    }
    return give(args, value_nil());
}

const Builtin extcmd_builtins[] = {{"extcmd", api_extcmd, 0}, {0}};

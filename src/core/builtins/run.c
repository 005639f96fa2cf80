// run(), load(), stop() and reset().
#include "core/builtins/arguments.h"
#include "core/builtins/builtins.h"
#include "core/builtins/print.h"
#include "core/machine/host_calls.h"
#include "core/machine/machine.h"
#include "core/machine/prompt.h"
#include "core/machine/rom.h"

// The places of the continuations in run_continuations.
enum { LOAD_FAILED, RESUMED };

int api_run(Machine *machine, Args args)
{
    if (machine_is_resetting(machine))
        return 0;
    char buffer[TOSTR_SIZE];
    request_set_parameter(machine, arg_text(args, 0, buffer));
    request_now(machine, prompt_find_loaded_cart(machine) ? REQUEST_LOAD : REQUEST_RUN);
}

static int load_failed(Machine *machine, Args args)
{
    enum { CYCLES = 39, SYSTEM_CYCLES = 160, DENIAL_CYCLES = 3 };
    bool is_denied = arg_truth(args, 0);
    vm_charge(&machine->vm, CYCLES + (is_denied ? DENIAL_CYCLES : 0));
    vm_charge_system(&machine->vm, SYSTEM_CYCLES);
    set_result(args, 0, value_of_bool(false));
    set_result(args, 1, vm_c_string(&machine->vm, is_denied ? "access denied" : "could not load"));
    return 2;
}

// PICO-8 learns the outcome only after calling flip, whatever the cart has made of that
// (a-failed-load-flips).
static int fail_to_load(Machine *machine, Args args, const char *why, bool is_denied)
{
    if (why)
        machine_warn(machine, why);
    args.at[0] = value_of_bool(is_denied);
    args.at[1] = vm_global(&machine->vm, "flip");
    return vm_call_then(&machine->vm, args, 1, 0, &run_continuations[LOAD_FAILED]);
}

int api_load(Machine *machine, Args args)
{
    if (machine_is_resetting(machine))
        return fail_to_load(machine, args, NULL, true);
    bool is_string = value_is_string(arg_value(args, 0));
    HostName name;
    host_name_of(&name, arg_value(args, 0));
    vm_strain(&machine->vm, CART_FILE_STRAIN);
    if (!is_string || !*name.text)
        return fail_to_load(machine, args, "load() needs a cart's name, as a string", !is_string);
    fc8_message why;
    char buffer[TOSTR_SIZE];
    fc8_prompt_outcome outcome =
        prompt_ask(machine, FC8_PROMPT_LOAD, arg_text(args, 0, buffer), &why);
    if (outcome == FC8_PROMPT_DONE)
        return give_bool(args, true);
    if (outcome == FC8_PROMPT_FAILED || !request_find_cart(machine, name.text, &why))
        return fail_to_load(machine, args, why.text, false);
    request_leave_breadcrumb(machine, arg_text(args, 1, buffer));
    machine->parameter.size = 0;
    request_set_parameter(machine, arg_text(args, 2, buffer));
    request_now(machine, REQUEST_LOAD);
}

static int stop_now(Machine *machine, Args args)
{
    (void)args;
    request_now(machine, REQUEST_STOP);
}

static bool can_suspend(const Vm *vm)
{
    for (const lua_State *thread = vm->thread; thread; thread = thread->resumer)
        if (thread->nny)
            return false;
    return true;
}

// The host shows the message, so that the cart can go on with its picture and its camera.
static int stop_until_resumed(Machine *machine, Args args)
{
    char buffer[TOSTR_SIZE];
    Text text;
    if (tostr_for_output(machine, &args, buffer, &text))
        host_text_copy(machine->unsaved->stop_message, STOP_MESSAGE_SIZE, text.bytes, text.size);
    if (!can_suspend(&machine->vm))
        return stop_now(machine, args);
    machine->request = REQUEST_STOP;
    return vm_suspend(&machine->vm, args, 0, &run_continuations[RESUMED]);
}

// It takes the arguments of print(), but no notice of the camera (stop-ignores-the-camera).
int api_stop(Machine *machine, Args args)
{
    if (machine_is_resetting(machine))
        return 0;
    if (machine->unsaved->keeps_stopped_carts && !machine->unsaved->is_in_typed_line)
        return stop_until_resumed(machine, args);
    ram_fill(&machine->ram, RAM_CAMERA, 0, 4);
    char buffer[TOSTR_SIZE];
    Text text;
    if (tostr_for_output(machine, &args, buffer, &text)) {
        host_text_copy(machine->unsaved->stop_message, STOP_MESSAGE_SIZE, text.bytes, text.size);
        print_until_wait(machine, args, text);
    }
    return stop_now(machine, args);
}

int api_reset(Machine *machine, Args args)
{
    enum { RESET_CYCLES = 48 };
    (void)args;
    vm_charge_system(&machine->vm, RESET_CYCLES);
    ram_reset_registers(&machine->ram);
    machine_reseed(machine);
    return 0;
}

const Builtin run_continuations[] = {
    [LOAD_FAILED] = {"load:failed", load_failed, 0},
    [RESUMED] = {"stop:resumed", give_nothing, 0},
    {"stop:now", stop_now, 0}, // version 1 states can be waiting for it
    {0},
};

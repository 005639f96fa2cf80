// run(), load(), stop() and reset().
#include "api/host_text.h"
#include "api/machine.h"
#include "api/print.h"
#include "api/rng.h"

#include <stdio.h>

enum { CART_FILE_STRAIN = 5000000, SHORTEST_LABEL = 2, LONGEST_LABEL = 16 };

// The places of the continuations in run_builtins.
enum { LOAD_FAILED };
extern const Builtin run_builtins[];

int machine_request(Machine *machine, Args args, Request request)
{
    (void)args;
    machine->request = request;
    vm_halt(&machine->vm);
}

void machine_reseed(Machine *machine)
{
    const fc8_host *host = &machine->host;
    rng_seed(&machine->ram, host->seed ? host->seed(host->user, machine->tick) : 0);
}

// A string or a number, up to its first zero. Anything else is empty.
static Text text_before_zero(TValue value, char buffer[TOSTR_SIZE])
{
    Text text = {"", 0};
    text_of_string(value, buffer, &text);
    text.size = strnlen(text.bytes, text.size);
    return text;
}

// A text that is empty or too long leaves it as it is.
static void set_parameter(Parameter *parameter, TValue value)
{
    char buffer[TOSTR_SIZE];
    Text text = text_before_zero(value, buffer);
    if (text.size == 0 || text.size > PARAMETER_SIZE)
        return;
    parameter->size = (int)text.size;
    memcpy(parameter->text, text.bytes, (size_t)parameter->size);
}

static int api_run(Machine *machine, Args args)
{
    if (machine_is_resetting(machine))
        return 0;
    set_parameter(&machine->parameter, arg_value(args, 0));
    return machine_request(machine, args, REQUEST_RUN);
}

// The oldest makes way when there are too many.
static void leave_breadcrumb(Machine *machine, TValue label)
{
    char buffer[TOSTR_SIZE];
    Text text = text_before_zero(label, buffer);
    if (text.size < SHORTEST_LABEL || text.size > LONGEST_LABEL)
        return;
    Breadcrumb *trail = machine->breadcrumbs;
    if (machine->breadcrumb_count == MAX_BREADCRUMBS)
        memmove(trail, trail + 1, (size_t)--machine->breadcrumb_count * sizeof *trail);
    Breadcrumb *crumb = &trail[machine->breadcrumb_count++];
    *crumb = (Breadcrumb){.cart = machine->cart, .parameter = machine->parameter};
    snprintf(crumb->label, sizeof crumb->label, "%.*s", BREADCRUMB_SIZE - 1, text.bytes);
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
    const fc8_host *host = &machine->host;
    if (why && host->warn)
        host->warn(host->user, why);
    args.at[0] = value_of_bool(is_denied);
    args.at[1] = vm_global(&machine->vm, "flip");
    return vm_call_then(&machine->vm, args, 1, 0, &run_builtins[LOAD_FAILED]);
}

static int api_load(Machine *machine, Args args)
{
    const fc8_host *host = &machine->host;
    if (machine_is_resetting(machine))
        return fail_to_load(machine, args, NULL, true);
    bool is_string = value_is_string(arg_value(args, 0));
    HostName name;
    host_name_of(&name, arg_value(args, 0));
    vm_strain(&machine->vm, CART_FILE_STRAIN);
    if (!is_string || !*name.text)
        return fail_to_load(machine, args, "load() needs a cart's name, as a string", !is_string);
    fc8_message why = {"no other cart can be loaded here"};
    if (host->find_cart && host->read_cart &&
        host->find_cart(host->user, &machine->cart, name.text, &machine->next_key, &why))
        machine->next_cart = host->read_cart(host->user, &machine->next_key, &why);
    if (!machine->next_cart)
        return fail_to_load(machine, args, why.text, false);
    leave_breadcrumb(machine, arg_value(args, 1));
    machine->parameter.size = 0;
    set_parameter(&machine->parameter, arg_value(args, 2));
    return machine_request(machine, args, REQUEST_LOAD);
}

static int stop_now(Machine *machine, Args args)
{
    return machine_request(machine, args, REQUEST_STOP);
}

// It takes the arguments of print(), but no notice of the camera (stop-ignores-the-camera).
static int api_stop(Machine *machine, Args args)
{
    if (machine_is_resetting(machine))
        return 0;
    ram_fill(&machine->ram, RAM_CAMERA, 0, 4);
    print_until_wait(machine, args);
    return stop_now(machine, args);
}

static int api_reset(Machine *machine, Args args)
{
    enum { RESET_CYCLES = 48 };
    (void)args;
    vm_charge_system(&machine->vm, RESET_CYCLES);
    ram_reset_registers(&machine->ram);
    machine_reseed(machine);
    return 0;
}

const Builtin run_builtins[] = {
    [LOAD_FAILED] = {"load:failed", load_failed, 0},
    {"stop:now", stop_now, 0}, // version 1 states can be waiting for it
    {"run", api_run, 0},
    {"load", api_load, 0},
    {"stop", api_stop, 0},
    {"reset", api_reset, 0},
    {0},
};

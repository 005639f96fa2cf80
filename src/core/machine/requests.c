#include "core/machine/requests.h"

#include "base/message.h"
#include "core/machine/machine.h"

#include <string.h>

enum { SHORTEST_LABEL = 2, LONGEST_LABEL = 16 };

void request_now(Machine *machine, Request request)
{
    machine->request = request;
    vm_halt(&machine->vm);
}

// PICO-8 ignores one that comes within half a second of the last (resets-are-half-a-second-apart).
void request_reset(Machine *machine)
{
    if (machine->tick < machine->next_reset_tick)
        return;
    machine->next_reset_tick = machine->tick + FC8_TICK_RATE / 2 + 1;
    machine->request = REQUEST_RESET;
}

bool request_find_cart(Machine *machine, const char *name, fc8_message *why)
{
    const fc8_host *host = machine_host(machine);
    message_fail(why, "no other cart can be loaded here");
    if (host->find_cart && host->read_cart &&
        host->find_cart(host->user, &machine->cart, name, &machine->next_key, why))
        machine->next_cart = host->read_cart(host->user, &machine->next_key, why);
    return machine->next_cart != NULL;
}

void request_set_parameter(Machine *machine, const char *text)
{
    size_t size = strnlen(text, PARAMETER_SIZE + 1);
    if (size == 0 || size > PARAMETER_SIZE)
        return;
    machine->parameter.size = (int)size;
    memcpy(machine->parameter.text, text, size);
}

// The oldest makes way when there are too many.
void request_leave_breadcrumb(Machine *machine, const char *label)
{
    size_t size = strnlen(label, LONGEST_LABEL + 1);
    if (size < SHORTEST_LABEL || size > LONGEST_LABEL)
        return;
    Breadcrumb *trail = machine->breadcrumbs;
    if (machine->breadcrumb_count == MAX_BREADCRUMBS)
        memmove(trail, trail + 1, (size_t)--machine->breadcrumb_count * sizeof *trail);
    Breadcrumb *crumb = &trail[machine->breadcrumb_count++];
    *crumb = (Breadcrumb){.cart = machine->cart, .parameter = machine->parameter};
    memcpy(crumb->label, label, size);
}

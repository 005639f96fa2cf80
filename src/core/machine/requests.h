// How a cart asks to stop, to start over or to start another, and what it hands on.
#ifndef FC8_CORE_MACHINE_REQUESTS_H
#define FC8_CORE_MACHINE_REQUESTS_H

#include "core/vm/builtin.h"
#include "fc8/host.h"

enum { PARAMETER_SIZE = 1024, BREADCRUMB_SIZE = 32, MAX_BREADCRUMBS = 16 };

// What the console does once the cart has stopped running for this tick.
typedef enum {
    REQUEST_NONE,
    REQUEST_RUN,
    REQUEST_RESET,
    REQUEST_LOAD,
    REQUEST_GO_BACK,
    REQUEST_STOP,
    REQUEST_SHUTDOWN,
} Request;

// P8SCII.
typedef struct {
    char text[PARAMETER_SIZE];
    int size;
} Parameter;

// The way back from a cart that another loaded.
typedef struct {
    fc8_cart_key cart;
    char label[BREADCRUMB_SIZE]; // P8SCII
    Parameter parameter;
} Breadcrumb;

// Ends the cart's run.
_Noreturn void request_now(Machine *machine, Request request);

// The cart runs on for a frame.
void request_reset(Machine *machine);

// Reads the cart that a REQUEST_LOAD will start.
bool request_find_cart(Machine *machine, const char *name, fc8_message *why);

// Both take P8SCII that ends in a zero, and do nothing if PICO-8 would find it too short or long.
void request_set_parameter(Machine *machine, const char *text);
void request_leave_breadcrumb(Machine *machine, const char *label);

#endif

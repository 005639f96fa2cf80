// All of the console that a cart's calls can reach.
#ifndef FC8_API_MACHINE_H
#define FC8_API_MACHINE_H

#include "api/cartdata.h"
#include "api/clipboard.h"
#include "api/frame.h"
#include "api/input.h"
#include "api/menu.h"
#include "api/rom.h"
#include "audio/audio.h"
#include "fc8/fc8.h"
#include "gfx/display.h"
#include "gfx/gfx.h"
#include "vm/builtin.h"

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

struct Machine {
    Vm vm;
    Ram ram;
    Gfx gfx;
    Frame frame;
    Input input;
    Audio audio;
    Display display;
    uint8_t rom[FC8_ROM_SIZE];
    OtherRom other_rom;
    Cartdata cartdata;
    Clipboard clipboard;
    Menu menu;
    int refunds; // the cycles that flr() and the like have given back in this tick

    fc8_host host;
    fc8_timing timing;
    uint64_t tick;
    unsigned events; // FC8_EVENT bits of this tick
    fc8_cart_key cart;
    char bbs_id[FC8_BBS_ID_SIZE]; // stat(101)
    Parameter parameter;          // stat(6)
    Breadcrumb breadcrumbs[MAX_BREADCRUMBS];
    int breadcrumb_count;

    Request request;
    uint64_t next_reset_tick; // the first in which extcmd("reset") is heeded
    fc8_cart *next_cart;      // for REQUEST_LOAD; never outlives the tick
    fc8_cart_key next_key;
};

// Return this from a builtin: it ends the cart's run.
int machine_request(Machine *machine, Args args, Request request);

void machine_reseed(Machine *machine);

// After extcmd("reset") the cart runs on for a frame, but cannot start over or stop in another way
// (a-reset-overrules-run-load-and-stop).
static inline bool machine_is_resetting(const Machine *machine)
{
    return machine->request == REQUEST_RESET;
}

// stat(100), or NULL.
static inline const char *machine_breadcrumb(const Machine *machine)
{
    int count = machine->breadcrumb_count;
    return count ? machine->breadcrumbs[count - 1].label : NULL;
}

#endif

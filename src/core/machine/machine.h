// All of the console that a cart's calls can reach.
#ifndef FC8_CORE_MACHINE_MACHINE_H
#define FC8_CORE_MACHINE_MACHINE_H

#include "core/audio/audio.h"
#include "core/gfx/display.h"
#include "core/gfx/gfx.h"
#include "core/machine/cartdata.h"
#include "core/machine/clipboard.h"
#include "core/machine/input.h"
#include "core/machine/menu_items.h"
#include "core/machine/requests.h"
#include "core/machine/scheduler.h"
#include "core/machine/unsaved.h"
#include "core/vm/builtin.h"
#include "fc8/fc8.h"

struct Machine {
    Vm vm;
    Ram ram;
    Gfx gfx;
    Scheduler scheduler;
    Input input;
    Audio audio;
    Display display;
    uint8_t rom[FC8_ROM_SIZE];
    Cartdata cartdata;
    Clipboard clipboard;
    MenuItems menu;
    bool is_stepping; // resumed for one frame: see fc8/repl.h

    Unsaved *unsaved; // the console's own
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

// Before the cart runs in a tick, and after.
void machine_begin_tick(Machine *machine, const fc8_input *devices);
void machine_end_tick(Machine *machine);

// As a cart begins anew. What was typed and clicked for the last one is forgotten a little sooner.
void machine_restart(Machine *machine);
void machine_forget_events(Machine *machine);

// The console has gone to another time, so the host hears of its cartdata at the end of the tick.
void machine_note_jump(Machine *machine);

// What _update_buttons(ticks) does: takes in the buttons, and moves t() on.
void machine_update_buttons(Machine *machine, int ticks);

void machine_reseed(Machine *machine);
void machine_warn(const Machine *machine, const char *text);

static inline const fc8_host *machine_host(const Machine *machine)
{
    return &machine->unsaved->host;
}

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

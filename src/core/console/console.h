// The console is one block of memory: this struct, the cart's code, then the Lua arena. All of its
// pointers lead into that block or to constants, so a copy of all after `unsaved` is a snapshot.
#ifndef FC8_CORE_CONSOLE_CONSOLE_H
#define FC8_CORE_CONSOLE_CONSOLE_H

#include "core/console/program.h"
#include "core/machine/machine.h"
#include "core/memory/screens.h"

#include <stdalign.h>

enum { CONSOLE_MEMORY_SIZE = 48 << 20 };

struct fc8_console {
    Unsaved unsaved;

    // Few carts use these, so the others' snapshots begin at the next field. A snapshot's first
    // byte tells which kind it is.
    alignas(ARENA_GRAIN) SpareScreens spare_screens;
    alignas(ARENA_GRAIN) bool always_false;
    Machine machine;
    Program program;
    uint32_t first_code_hash; // of the cart that fc8_start() was given
    fc8_phase phase;
    fc8_error error;
    bool can_resume;  // it has FC8_ENDED in a way that can be taken back
    bool is_starting; // the program is yet to be compiled and begun
    bool is_cleared;  // and memory, sound and input have been made ready for it
    int start_wait;   // frames until then; while a cart runs, 1 if its next slice is its last
    int sample_count;
    int16_t samples[FC8_MAX_TICK_SAMPLES];
    size_t memory_size;
    alignas(ARENA_GRAIN) uint8_t memory[];
};

// As a machine is with the power off.
void console_clear_machine(fc8_console *console);

// Takes the cart's code, and drops the Lua state.
void console_set_program(fc8_console *console, const fc8_cart *cart);

// Makes a fresh Lua state and compiles the program in it. False if that fails.
bool console_compile(fc8_console *console);

// Ends the run with all left as it is, for fc8_resume().
void console_suspend(fc8_console *console);

// Whether there is a Lua state that can go on.
static inline bool console_has_vm(const fc8_console *console)
{
    return console->phase == FC8_RUNNING && !console->is_starting;
}

// By its hook: see fc8/debug.h.
static inline bool console_is_abandoned(const fc8_console *console)
{
    return console->machine.vm.tracer.is_abandoned;
}

#endif

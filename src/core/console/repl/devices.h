// What a typed line has of its own. While it runs, that is in the machine and the cart's is here.
#ifndef FC8_CORE_CONSOLE_REPL_DEVICES_H
#define FC8_CORE_CONSOLE_REPL_DEVICES_H

#include "core/machine/machine.h"

typedef struct {
    uint8_t screen[RAM_PAGE_SIZE];
    uint8_t registers[RAM_GPIO - RAM_DRAW_PALETTE];
    int32_t cursor_high[RAM_CAMERA - RAM_CURSOR_HOME];
    uint8_t poked_buttons[RAM_SHEET_PAGE - RAM_BUTTONS];
    int chosen_screen;
    uint8_t video_pages;
    bool wrote_hidden_colour;
    Gfx gfx;
    Scheduler scheduler;
    Input input;
    Audio audio;
    Display display;
    Meter meter;
} Devices;

// Silent, and showing the cart's screen.
void devices_open(Devices *devices, const Machine *machine);

void devices_exchange(Devices *devices, Machine *machine);

// With the line's in the machine: makes them ready for a new line, but for the sound.
void devices_prepare(Machine *machine, const uint8_t pixels[FC8_PIXELS], int row);

#endif

// Stopping a cart so that it can go on.
#include "core/console/start.h"
#include "core/machine/rom.h"
#include "fc8/repl.h"

void console_suspend(fc8_console *console)
{
    console->phase = FC8_ENDED;
    console->can_resume = true;
    console->machine.request = REQUEST_NONE;
    console->machine.is_stepping = false;
}

// A cart that is about to start does so now, so that there are globals for the prompt.
void fc8_stop(fc8_console *console)
{
    if (console->phase != FC8_RUNNING || console_is_abandoned(console))
        return;
    while (console->is_starting)
        start_count_down(console);
    if (console->phase == FC8_RUNNING)
        console_suspend(console);
    console->unsaved.stop_message[0] = '\0';
}

void fc8_keep_stopped_carts(fc8_console *console, bool on)
{
    console->unsaved.keeps_stopped_carts = on;
}

bool fc8_can_resume(const fc8_console *console)
{
    return console->can_resume;
}

bool fc8_resume(fc8_console *console, bool for_one_frame)
{
    if (!console->can_resume)
        return false;
    console->phase = FC8_RUNNING;
    console->can_resume = false;
    console->machine.is_stepping = for_one_frame;
    console->unsaved.stop_message[0] = '\0';
    return true;
}

void fc8_edit_rom(fc8_console *console, const uint8_t before[FC8_ROM_SIZE],
                  const uint8_t after[FC8_ROM_SIZE])
{
    uint8_t rom[FC8_ROM_SIZE];
    for (int address = 0; address < FC8_ROM_SIZE; address++)
        rom[address] =
            before[address] != after[address] ? after[address] : console->machine.rom[address];
    rom_update(&console->machine, rom);
}

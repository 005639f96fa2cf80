// Making a console, and what the host can read from it.
#include "core/console/console.h"

#include <stdlib.h>
#include <string.h>

void console_clear_machine(fc8_console *console)
{
    Machine *machine = &console->machine;
    memset(machine, 0, sizeof *machine);
    console->spare_screens.are_used = false;
    machine->ram.spare_screens = &console->spare_screens;
    machine->ram.pins = &console->unsaved.pins;
    machine->unsaved = &console->unsaved;
    machine->timing = console->unsaved.timing;
}

fc8_console *fc8_create_sized(const fc8_host *host, size_t host_size)
{
    fc8_console *console = calloc(1, sizeof *console + CONSOLE_MEMORY_SIZE);
    if (!console)
        return NULL;
    console->memory_size = CONSOLE_MEMORY_SIZE;
    console->phase = FC8_ENDED;
    if (host)
        memcpy(&console->unsaved.host, host, host_size < sizeof *host ? host_size : sizeof *host);
    console_clear_machine(console);
    scheduler_set_rate(&console->machine.scheduler, FRAME_DEFAULT_RATE);
    audio_reset(&console->machine.audio);
    return console;
}

void fc8_destroy(fc8_console *console)
{
    free(console);
}

void fc8_connect_pins(fc8_console *console, fc8_pins_callback *exchange, void *user)
{
    console->unsaved.pins = (PinsLink){exchange, user};
}

void fc8_connect_prompt(fc8_console *console, fc8_prompt_callback *answer, void *user)
{
    console->unsaved.prompt = (PromptLink){answer, user};
}

void fc8_set_timing(fc8_console *console, fc8_timing timing)
{
    console->unsaved.timing = console->machine.timing = timing;
}

fc8_timing fc8_get_timing(const fc8_console *console)
{
    return console->machine.timing;
}

// In an abandoned tick that is the frame as far as it is drawn.
static const Display *display_on_show(const fc8_console *console, Display *spare)
{
    if (!console_is_abandoned(console))
        return &console->machine.display;
    *spare = (Display){0};
    display_latch(spare, &console->machine.ram);
    return spare;
}

void fc8_picture(const fc8_console *console, uint8_t pixels[FC8_PIXELS])
{
    Display spare;
    display_indexed(display_on_show(console, &spare), pixels);
}

void fc8_picture_xrgb(const fc8_console *console, uint32_t pixels[FC8_PIXELS])
{
    Display spare;
    display_xrgb(display_on_show(console, &spare), pixels);
}

void fc8_picture_rgb565(const fc8_console *console, uint16_t pixels[FC8_PIXELS])
{
    Display spare;
    display_rgb565(display_on_show(console, &spare), pixels);
}

const int16_t *fc8_sound(const fc8_console *console, size_t *count)
{
    *count = console_is_abandoned(console) ? 0 : (size_t)console->sample_count;
    return console->samples;
}

void fc8_get_status_sized(const fc8_console *console, fc8_status *status, size_t size)
{
    const Machine *machine = &console->machine;
    unsigned devkit = machine->ram.bytes[RAM_DEVKIT];
    fc8_status whole = {
        .phase = console->phase,
        .ticks = machine->tick,
        .cart = &machine->cart,
        .breadcrumb = machine_breadcrumb(machine),
        .frame_rate = machine->scheduler.rate,
        .cpu = machine->scheduler.cpu,
        .system_cpu = machine->scheduler.system_cpu,
        .wants_devkit = devkit & DEVKIT_ENABLED,
        .wants_pointer_lock = (devkit & DEVKIT_ENABLED) && (devkit & DEVKIT_POINTER_LOCK),
        .is_starting = console->phase == FC8_RUNNING && console->is_starting,
    };
    memset(status, 0, size);
    memcpy(status, &whole, size < sizeof whole ? size : sizeof whole);
}

void fc8_read_ram(const fc8_console *console, uint16_t address, uint8_t *bytes, size_t size)
{
    ram_read(&console->machine.ram, address, bytes, size < RAM_SIZE ? (int)size : RAM_SIZE);
}

bool fc8_ram_equals(const fc8_console *console, const uint8_t bytes[FC8_RAM_SIZE])
{
    return ram_equals(&console->machine.ram, bytes);
}

void fc8_write_ram(fc8_console *console, uint16_t address, const uint8_t *bytes, size_t size)
{
    ram_write(&console->machine.ram, address, bytes, size < RAM_SIZE ? (int)size : RAM_SIZE);
}

const char *fc8_menu_label(const fc8_console *console, int item)
{
    const MenuItem *items = console->machine.menu.items;
    bool exists =
        console_has_vm(console) && item >= 0 && item < FC8_MENU_ITEMS && items[item].exists;
    return exists ? items[item].label : NULL;
}

static size_t snapshot_offset(bool has_spare_screens)
{
    return has_spare_screens ? offsetof(fc8_console, spare_screens)
                             : offsetof(fc8_console, always_false);
}

const void *fc8_snapshot(const fc8_console *console, size_t *size)
{
    size_t offset = snapshot_offset(console->spare_screens.are_used);
    *size = sizeof *console + console->program.size + console->machine.vm.arena.top - offset;
    ARENA_ALLOW(console, offset + *size);
    return (const uint8_t *)console + offset;
}

void fc8_restore(fc8_console *console, const void *snapshot, size_t size)
{
    size_t offset = snapshot_offset(*(const uint8_t *)snapshot);
    ARENA_ALLOW(console, offset + size);
    console->spare_screens.are_used = false;
    memcpy((uint8_t *)console + offset, snapshot, size);
    machine_note_jump(&console->machine);
}

void fc8_flush_cartdata(fc8_console *console)
{
    cartdata_flush(&console->machine);
}

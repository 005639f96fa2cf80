#include "core/console/repl/devices.h"

#include "base/raster.h"
#include "core/gfx/text.h"
#include "core/memory/screens.h"

#include <string.h>

// The registers that a line shares with the cart, so that it finds the same map and sprites, and
// that a poke to them lasts.
static const struct {
    int from, to;
} shared_registers[] = {
    {RAM_DEVKIT, RAM_AUDIO_PAUSE},      {RAM_SUPPRESS_PAUSE, RAM_FILL_PATTERN},
    {RAM_AUDIO_EFFECTS, RAM_BUTTONS},   {RAM_SHEET_PAGE, RAM_SCREEN_PAGE},
    {RAM_MAP_PAGE, RAM_PRINT_DEFAULTS}, {RAM_REPEAT_DELAY, RAM_BITPLANES},
};

static void share_registers(Ram *ram, const uint8_t *registers)
{
    for (size_t i = 0; i < sizeof shared_registers / sizeof *shared_registers; i++)
        for (int address = shared_registers[i].from; address < shared_registers[i].to; address++)
            ram->bytes[address] = registers[address - RAM_DRAW_PALETTE];
}

static void exchange_bytes(void *one, void *other, size_t size)
{
    for (uint8_t *a = one, *b = other; size > 0; size--, a++, b++) {
        uint8_t held = *a;
        *a = *b;
        *b = held;
    }
}

#define EXCHANGE(one, other) exchange_bytes(&(one), &(other), sizeof(one))

void devices_open(Devices *devices, const Machine *machine)
{
    memset(devices, 0, sizeof *devices);
    audio_reset(&devices->audio);
    display_latch(&devices->display, &machine->ram);
    devices->scheduler.time = machine->scheduler.time;
    scheduler_set_rate(&devices->scheduler, FRAME_DEFAULT_RATE);
    memcpy(devices->registers, machine->ram.bytes + RAM_DRAW_PALETTE, sizeof devices->registers);
}

void devices_exchange(Devices *devices, Machine *machine)
{
    Ram *ram = &machine->ram;
    int chosen_screen = ram->screen;
    uint8_t video_pages = ram->video_pages;
    screens_choose(ram, 0);
    EXCHANGE(devices->screen, ram->bytes[RAM_SCREEN]);
    screens_choose(ram, devices->chosen_screen);
    devices->chosen_screen = chosen_screen;

    EXCHANGE(devices->registers, ram->bytes[RAM_DRAW_PALETTE]);
    share_registers(ram, devices->registers);
    ram_remap(ram);
    ram->video_pages = devices->video_pages;
    devices->video_pages = video_pages;

    EXCHANGE(devices->cursor_high, ram->cursor_high);
    EXCHANGE(devices->poked_buttons, ram->poked_buttons);
    EXCHANGE(devices->wrote_hidden_colour, ram->wrote_hidden_colour);
    EXCHANGE(devices->gfx, machine->gfx);
    EXCHANGE(devices->scheduler, machine->scheduler);
    EXCHANGE(devices->input, machine->input);
    EXCHANGE(devices->audio, machine->audio);
    EXCHANGE(devices->display, machine->display);
    EXCHANGE(devices->meter, machine->vm.meter);
}

static void draw_picture(Ram *ram, const uint8_t pixels[FC8_PIXELS])
{
    uint8_t nearest[FC8_COLOURS];
    for (int colour = 0; colour < FC8_COLOURS; colour++) {
        uint32_t rgb = fc8_palette[colour];
        Rgba pixel = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 0xff};
        nearest[colour] = raster_nearest_colour(pixel, fc8_palette, GFX_COLOURS);
    }
    for (int at = 0; at < FC8_PIXELS; at++)
        gfx_put(ram->bytes + RAM_SCREEN, at % FC8_WIDTH, at / FC8_WIDTH,
                nearest[pixels[at] % FC8_COLOURS]);
}

void devices_prepare(Machine *machine, const uint8_t pixels[FC8_PIXELS], int row)
{
    enum { PRINT_WRAPS = 0x80 };
    Ram *ram = &machine->ram;
    uint8_t registers[RAM_GPIO - RAM_DRAW_PALETTE];
    memcpy(registers, ram->bytes + RAM_DRAW_PALETTE, sizeof registers);
    screens_choose(ram, 0);
    ram_reset_registers(ram);
    share_registers(ram, registers);
    ram_remap(ram);
    ram->bytes[RAM_MISC_FLAGS] = PRINT_WRAPS;
    text_set_home(ram, (Point){0, row});
    draw_picture(ram, pixels);
    gfx_reset(&machine->gfx);
    machine->input = (Input){0};
    display_latch(&machine->display, ram);

    uint32_t time = machine->scheduler.time;
    machine->scheduler = (Scheduler){.time = time, .credit = FIXED_ONE / 2};
    scheduler_set_rate(&machine->scheduler, FRAME_DEFAULT_RATE);
    machine->vm.meter = (Meter){0};
}

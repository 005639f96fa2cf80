#include "core/console/start.h"

#include "core/builtins/builtins.h"
#include "core/console/diagnose.h"
#include "core/machine/main_loop.h"

#include <stdio.h>
#include <string.h>

// The frames that PICO-8 lets pass after run(). It lets none pass after load().
enum { RUN_FRAMES = 3, RUN_FRAMES_AT_60 = 9 };

void console_set_program(fc8_console *console, const fc8_cart *cart)
{
    console->machine.vm = (Vm){0};
    snprintf(console->machine.bbs_id, FC8_BBS_ID_SIZE, "%.*s", FC8_BBS_ID_SIZE - 1, cart->bbs_id);
    program_copy(&console->program, cart, console->memory, console->memory_size);
}

static void compile_program(Vm *vm, void *program)
{
    builtins_set_shortcuts(vm);
    main_loop_compile(vm, ((const Program *)program)->code, ((const Program *)program)->code_size);
}

bool console_compile(fc8_console *console)
{
    Machine *machine = &console->machine;
    Program *program = &console->program;
    arena_open(&machine->vm.arena, console->memory + program->size,
               console->memory_size - program->size);
    bool is_open = vm_open(&machine->vm, machine, &machine->ram, &console->unsaved.is_profiling);
    machine->vm.start_tick = machine->tick;
    return is_open && program->code && vm_protect(&machine->vm, compile_program, program);
}

// Unlike reset(), a start keeps the editor's flags and clears the cursor's column, though not its
// row (cursor-row-survives-a-restart).
static void reset_registers(Ram *ram)
{
    uint8_t editor_flags = ram->bytes[RAM_EDITOR_FLAGS];
    ram_reset_registers(ram);
    ram_poke(ram, RAM_EDITOR_FLAGS, editor_flags);
    ram_poke(ram, RAM_CURSOR_HOME, 0);
    ram_poke(ram, RAM_CURSOR, 0);
    ram->video_pages = 0; // a-restart-moves-the-upper-pages-back
}

// What still sounds in this tick plays the new cart's data (load-swaps-the-data-at-once).
static void insert_cart(fc8_console *console, const fc8_cart *cart, const fc8_cart_key *key)
{
    console->machine.cart = *key;
    memcpy(console->machine.rom, cart->rom, FC8_ROM_SIZE);
    reset_registers(&console->machine.ram);
    ram_write(&console->machine.ram, 0, cart->rom, FC8_ROM_SIZE);
    console_set_program(console, cart);
}

static void start_after(fc8_console *console, int frames)
{
    console->phase = FC8_RUNNING;
    console->can_resume = console->machine.is_stepping = false;
    console->unsaved.stop_message[0] = '\0';
    console->is_starting = true;
    console->machine.vm.tracer.is_abandoned = false;
    console->is_cleared = false;
    console->start_wait = frames;
    console->machine.request = REQUEST_NONE;
    if (frames == 0)
        scheduler_set_rate(&console->machine.scheduler, FRAME_DEFAULT_RATE);
}

static void start_in_next_tick(fc8_console *console)
{
    console->machine.scheduler = scheduler_due_at(console->machine.tick, console->machine.timing);
    reset_registers(&console->machine.ram);
    audio_reset(&console->machine.audio);
    start_after(console, 0);
}

static void begin_loop(Vm *vm, void *program)
{
    builtins_install(vm);
    main_loop_begin(vm, ((const Program *)program)->characters, ((const Program *)program)->tokens);
}

// Memory above the ROM keeps what the last cart left there, but for the registers. The ROM goes
// wherever that cart had mapped the sprite sheet (run-copies-the-rom-through-the-old-mapping).
void start_clear(fc8_console *console)
{
    Machine *machine = &console->machine;
    if (console->is_cleared)
        return;
    console->is_cleared = true;
    audio_stop(&machine->audio);
    machine_forget_events(machine);
    ram_write(&machine->ram, 0, machine->rom, FC8_ROM_SIZE);
    reset_registers(&machine->ram);
    gfx_reset(&machine->gfx);
    screens_choose(&machine->ram, 0);
    machine->ram.video_pages = 0;
}

// A frame that the last cart left unfinished is still held, and counts as a late one of this cart's
// (a-held-frame-survives-a-restart).
static void start_program(fc8_console *console)
{
    Machine *machine = &console->machine;
    start_clear(console);
    console->is_starting = false;
    machine->events |= FC8_EVENT_RESTART;
    machine_restart(machine);
    machine_reseed(machine);
    machine->menu = (MenuItems){0};
    const Scheduler *old = &machine->scheduler;
    machine->scheduler = (Scheduler){
        .credit = old->credit, .is_held = old->is_held, .is_late = old->is_late || old->is_held};
    scheduler_set_rate(&machine->scheduler, FRAME_DEFAULT_RATE);
    if (!console_compile(console) || !vm_protect(&machine->vm, begin_loop, &console->program)) {
        diagnose_compile_error(console);
        console->phase = FC8_FAILED;
    }
}

bool start_count_down(fc8_console *console)
{
    if (console->start_wait > 0)
        start_after(console, console->start_wait - 1);
    else
        start_program(console);
    return !console->is_starting;
}

static bool go_back(fc8_console *console)
{
    Machine *machine = &console->machine;
    const fc8_host *host = machine_host(machine);
    if (machine->breadcrumb_count == 0 || !host->read_cart)
        return false;
    const Breadcrumb *crumb = &machine->breadcrumbs[machine->breadcrumb_count - 1];
    fc8_message why;
    fc8_cart *cart = host->read_cart(host->user, &crumb->cart, &why);
    if (!cart) {
        machine_warn(machine, why.text);
        return false;
    }
    insert_cart(console, cart, &crumb->cart);
    fc8_cart_free(cart);
    machine->parameter = crumb->parameter;
    machine->breadcrumb_count--;
    return true;
}

static int frames_after_run(const Scheduler *scheduler)
{
    return scheduler->rate == FC8_TICK_RATE ? RUN_FRAMES_AT_60 : RUN_FRAMES;
}

void start_after_reset(fc8_console *console, bool has_ended)
{
    Machine *machine = &console->machine;
    bool is_new = console->start_wait == 0;
    console->start_wait = 1;
    machine->request = REQUEST_NONE;
    if (!is_new || has_ended)
        start_after(console, frames_after_run(&machine->scheduler) + 1 + is_new);
}

// Where the way back is gone, the cart starts over, as it cannot go on from where it asked.
void start_as_requested(fc8_console *console)
{
    Machine *machine = &console->machine;
    if (machine->request == REQUEST_GO_BACK)
        go_back(console);
    if (machine->request == REQUEST_LOAD)
        insert_cart(console, machine->next_cart, &machine->next_key);
    fc8_cart_free(machine->next_cart);
    machine->next_cart = NULL;
    start_after(console,
                machine->request == REQUEST_RUN ? frames_after_run(&machine->scheduler) : 0);
}

void fc8_start(fc8_console *console, const fc8_cart *cart, const char *parameter)
{
    Machine *machine = &console->machine;
    console_clear_machine(console);
    console->sample_count = 0;

    char text[PARAMETER_SIZE * FC8_UTF8_PER_GLYPH + 1];
    size_t size =
        parameter ? fc8_text_from_utf8(text, parameter, strnlen(parameter, sizeof text - 1)) : 0;
    machine->parameter.size = size < PARAMETER_SIZE ? (int)size : PARAMETER_SIZE;
    memcpy(machine->parameter.text, text, (size_t)machine->parameter.size);

    insert_cart(console, cart, &(fc8_cart_key){""});
    console->first_code_hash = console->program.hash;
    start_in_next_tick(console);
}

void fc8_reset(fc8_console *console)
{
    start_in_next_tick(console);
}

void fc8_go_back(fc8_console *console)
{
    if (go_back(console))
        start_in_next_tick(console);
}

bool fc8_replace_cart(fc8_console *console, const fc8_cart *cart)
{
    Machine *machine = &console->machine;
    bool is_same = program_hash(cart) == console->program.hash &&
                   memcmp(cart->rom, machine->rom, FC8_ROM_SIZE) == 0;
    if (is_same || !fc8_get_status(console).is_starting)
        return false;
    insert_cart(console, cart, &machine->cart);
    if (!*machine->cart.text)
        console->first_code_hash = console->program.hash;
    return true;
}

// One sixtieth of a second: perhaps a slice of the cart's running, then its picture and sound.
#include "core/builtins/coresume.h"
#include "core/builtins/flip.h"
#include "core/builtins/menu.h"
#include "core/console/diagnose.h"
#include "core/console/start.h"
#include "core/vm/heap.h"

#include <string.h>

// The bits of RAM_KEEP_ON_END that bear on the picture.
enum { KEEP_PALETTE = 1, KEEP_SCANLINES = 2, KEEP_MAPPING = 0x80 };

static void show(Machine *machine)
{
    if (display_latch(&machine->display, &machine->ram))
        machine->events |= FC8_EVENT_PICTURE;
}

// PICO-8 goes back to its prompt, and puts the display right for that. What a cart asks for takes
// effect as the next tick begins, so sound plays until then (stop-lets-its-tick-sound).
static void end_program(fc8_console *console, fc8_phase phase)
{
    Machine *machine = &console->machine;
    Ram *ram = &machine->ram;
    console->phase = phase;
    if (phase == FC8_FAILED || machine->request == REQUEST_NONE)
        audio_reset(&machine->audio);
    machine->request = REQUEST_NONE;
    scheduler_set_rate(&machine->scheduler, FRAME_DEFAULT_RATE);
    if (!(ram->bytes[RAM_KEEP_ON_END] & KEEP_PALETTE))
        ram_reset_palette(ram, PALETTE_DISPLAY);
    if (!(ram->bytes[RAM_KEEP_ON_END] & KEEP_SCANLINES))
        ram_poke(ram, RAM_SCANLINE_MODE, 0);
    if (!(ram->bytes[RAM_KEEP_ON_END] & KEEP_MAPPING))
        ram_poke(ram, RAM_SCREEN_PAGE, RAM_SCREEN >> 8);
    ram_poke(ram, RAM_DISPLAY_MODE, 0);
}

static VmStop run_hooked(Machine *machine)
{
    tracer_begin_slice(&machine->vm, &machine->unsaved->hook);
    VmStop stop = vm_run(&machine->vm);
    tracer_end_slice(&machine->vm, (stop == VM_FAILED ? FC8_AT_ERROR : 0) |
                                       (machine->request == REQUEST_STOP ? FC8_AT_STOP : 0));
    return stop;
}

// Runs the cart for a slice, and acts on whatever ends its run.
static VmStop run_slice(fc8_console *console)
{
    Machine *machine = &console->machine;
    meter_begin_slice(&machine->vm.meter, scheduler_slice_cycles(&machine->scheduler));
    machine->vm.tracer.slice_start = meter_used(&machine->vm.meter);
    machine->vm.tracer.slice_system_start = machine->vm.meter.system;
    vm_charge(&machine->vm, machine->scheduler.owed);
    machine->scheduler.is_flipped = false;
    if (console->start_wait > 0)
        machine->request = REQUEST_RESET;
    coresume_charge_new_slice(&machine->vm);
    VmStop stop = machine->unsaved->hook.call ? run_hooked(machine) : vm_run(&machine->vm);
    machine->scheduler.owed = machine->vm.meter.owed;
    if (machine->request == REQUEST_RESET) { // even after an error (a-reset-outlives-an-error)
        start_after_reset(console, stop == VM_RETURNED || stop == VM_FAILED);
    } else if (stop == VM_FAILED) {
        diagnose_runtime_error(console);
        end_program(console, FC8_FAILED);
    } else if (machine->request == REQUEST_STOP && stop == VM_SUSPENDED) {
        console_suspend(console);
    } else if (machine->request == REQUEST_STOP || machine->request == REQUEST_SHUTDOWN) {
        end_program(console, machine->request == REQUEST_STOP ? FC8_ENDED : FC8_SHUT_DOWN);
    } else if (machine->request != REQUEST_NONE) {
        start_as_requested(console);
    } else if (stop == VM_RETURNED) {
        end_program(console, FC8_ENDED);
    }
    return stop;
}

// The old cart is gone, and the next slice is the new one's first.
static bool is_replaced(const fc8_console *console)
{
    return console->is_starting && console->start_wait == 0;
}

static bool may_show(const fc8_console *console)
{
    return !console->machine.scheduler.is_held && !is_replaced(console) &&
           console->phase == FC8_RUNNING;
}

// Returns whether a frame ended. Only a tick's last slice can show its picture.
static bool run_cart(fc8_console *console, bool is_last)
{
    Machine *machine = &console->machine;
    Scheduler *scheduler = &machine->scheduler;
    if (scheduler->loop != LOOP_BUILT_IN)
        machine_update_buttons(machine, scheduler->rate == FRAME_DEFAULT_RATE ? 2 : 1);
    VmStop stop = run_slice(console);

    bool is_shown = stop == VM_RETURNED || may_show(console);
    if (is_shown && is_last)
        show(machine);
    if (!console_has_vm(console))
        return is_shown;
    scheduler->is_late = scheduler->is_late || scheduler->is_held;
    heap_end_frame(&machine->vm);
    if (is_shown)
        machine->events |= FC8_EVENT_FRAME | (scheduler->is_flipped ? FC8_EVENT_FLIP : 0);
    if (scheduler->loop == LOOP_BUILT_IN &&
        (scheduler->is_flipped || scheduler_is_stalled(scheduler, &machine->vm)))
        input_refresh_held(&machine->input, &machine->ram);
    if (console->machine.is_stepping && scheduler->is_flipped)
        console_suspend(console);
    return is_shown;
}

static bool take_turn(fc8_console *console, bool is_last)
{
    Machine *machine = &console->machine;
    if (console->is_starting && !start_count_down(console)) {
        if (is_last && may_show(console))
            show(machine);
        return false;
    }
    if (console->phase == FC8_RUNNING)
        return run_cart(console, is_last);
    machine_update_buttons(machine, 2);
    show(machine);
    return true;
}

// A tick or a menu choice. If the hook abandons it, the result is 0.
static unsigned take_step(fc8_console *console, unsigned (*step)(fc8_console *, const void *),
                          const void *argument)
{
    Unsaved *unsaved = &console->unsaved;
    if (console_is_abandoned(console))
        return 0;
    if (!unsaved->hook.call)
        return step(console, argument);
    jmp_buf abandon;
    unsaved->hook.abandon = &abandon;
    unsaved->hook.points = 0;
    if (!setjmp(abandon))
        return step(console, argument);
    unsaved->other_rom.is_valid = false;
    fc8_cart_free(console->machine.next_cart);
    console->machine.next_cart = NULL;
    return 0;
}

static unsigned tick(fc8_console *console, const void *devices)
{
    Machine *machine = &console->machine;
    if (console->can_resume) {
        memset(console->samples, 0, sizeof console->samples);
        return 0;
    }
    machine->events = 0;
    if (is_replaced(console))
        start_clear(console);
    else if (console->phase != FC8_RUNNING)
        audio_reset(&machine->audio);
    machine_begin_tick(machine, devices);
    bool frame_ended = false;
    int turns = scheduler_take_slices(&machine->scheduler, machine->tick, machine->timing);
    for (; turns > 0 && !console->can_resume; turns--)
        frame_ended |= take_turn(console, turns == 1);
    if (input_wants_pause(&machine->input, &machine->ram, frame_ended))
        machine->events |= FC8_EVENT_PAUSE;

    console->sample_count = FC8_MAX_TICK_SAMPLES - (machine->tick % 2 == 0);
    audio_render(&machine->audio, &machine->ram, console->samples, console->sample_count);
    display_tick(&machine->display, &machine->ram);
    machine_end_tick(machine);
    machine->tick++;
    return machine->events;
}

unsigned fc8_tick_sized(fc8_console *console, const fc8_input *input, size_t input_size)
{
    fc8_input devices = {0};
    memcpy(&devices, input, input_size < sizeof devices ? input_size : sizeof devices);
    return take_step(console, tick, &devices);
}

static void begin_choice(Vm *vm, void *context)
{
    int *choice = context;
    if (!menu_begin_choice(vm->machine, choice[0], (unsigned)choice[1]))
        choice[0] = -1;
}

// A callback that outlasts one slice closes the menu, and goes on in the ticks that follow.
static unsigned choose(fc8_console *console, const void *item_and_buttons)
{
    Machine *machine = &console->machine;
    int choice[2];
    memcpy(choice, item_and_buttons, sizeof choice);
    if (!fc8_menu_label(console, choice[0]) || !vm_protect(&machine->vm, begin_choice, choice))
        return false;
    if (choice[0] >= 0)
        run_slice(console);
    machine_end_tick(machine);
    return console_has_vm(console) && !machine->menu.chosen && machine->menu.stays_open;
}

bool fc8_menu_choose(fc8_console *console, int item, unsigned buttons)
{
    return take_step(console, choose, (int[]){item, (int)buttons});
}

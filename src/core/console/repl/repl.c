// Lines of Lua for a cart that has stopped. Between calls the console is wholly the cart's.
#include "fc8/repl.h"

#include "core/console/inspect/calls.h"
#include "core/console/repl/devices.h"
#include "core/console/repl/line.h"
#include "core/console/start.h"
#include "core/gfx/text.h"

#include <stdlib.h>

struct fc8_repl {
    fc8_console *console;
    Devices devices;
    fc8_line_state state;
    fc8_error error;
    int row;
    uint64_t ticks;
    int16_t samples[FC8_MAX_TICK_SAMPLES];
    int sample_count; // 0 when nothing is playing

    // The cart's, while the line has the machine.
    struct {
        bool is_profiling;
        int refunds;
        uint64_t next_reset_tick;
    } kept;
};

fc8_repl *fc8_repl_open(fc8_console *console)
{
    if (console->phase == FC8_RUNNING || !inspect_has_vm(console))
        return NULL;
    fc8_repl *repl = calloc(1, sizeof *repl);
    if (!repl)
        return NULL;
    repl->console = console;
    repl->state = FC8_LINE_DONE;
    repl->row = text_cursor(&console->machine.ram).y;
    devices_open(&repl->devices, &console->machine);
    return repl;
}

void fc8_repl_close(fc8_repl *repl)
{
    if (repl)
        fc8_repl_break(repl);
    free(repl);
}

static void borrow_machine(fc8_repl *repl)
{
    Machine *machine = &repl->console->machine;
    Unsaved *unsaved = machine->unsaved;
    repl->kept.is_profiling = unsaved->is_profiling;
    repl->kept.refunds = machine->vm.refunds;
    repl->kept.next_reset_tick = machine->next_reset_tick;
    unsaved->is_profiling = false;
    unsaved->is_in_typed_line = true;
    devices_exchange(&repl->devices, machine);
}

static void return_machine(fc8_repl *repl)
{
    Machine *machine = &repl->console->machine;
    repl->row = text_cursor(&machine->ram).y;
    devices_exchange(&repl->devices, machine);
    machine->unsaved->is_profiling = repl->kept.is_profiling;
    machine->unsaved->is_in_typed_line = false;
    machine->vm.refunds = repl->kept.refunds;
    machine->next_reset_tick = repl->kept.next_reset_tick;
    machine_end_tick(machine);
}

static void finish(fc8_repl *repl, fc8_line_state state)
{
    Machine *machine = &repl->console->machine;
    repl->state = state;
    line_end(&machine->vm);
    display_latch(&machine->display, &machine->ram);
}

fc8_line_state fc8_repl_enter(fc8_repl *repl, const char *code, size_t size,
                              const uint8_t pixels[FC8_PIXELS], int row)
{
    if (repl->state == FC8_LINE_LOADED)
        return repl->state;
    borrow_machine(repl);
    line_end(&repl->console->machine.vm);
    devices_prepare(&repl->console->machine, pixels, row);
    repl->state = FC8_LINE_RUNNING;
    if (!line_begin(repl->console, code, size, &repl->error))
        finish(repl, FC8_LINE_FAILED);
    return_machine(repl);
    return repl->state;
}

static fc8_line_state state_after(VmStop stop, Request request)
{
    if (request == REQUEST_RUN || request == REQUEST_RESET)
        return FC8_LINE_WANTS_RUN;
    if (request == REQUEST_LOAD || request == REQUEST_GO_BACK)
        return FC8_LINE_LOADED;
    if (stop == VM_FAILED)
        return FC8_LINE_FAILED;
    return stop == VM_SPENT || stop == VM_SUSPENDED ? FC8_LINE_RUNNING : FC8_LINE_DONE;
}

static void run_slice(fc8_repl *repl)
{
    Machine *machine = &repl->console->machine;
    Scheduler *scheduler = &machine->scheduler;
    machine_update_buttons(machine, scheduler->rate == FRAME_DEFAULT_RATE ? 2 : 1);
    meter_begin_slice(&machine->vm.meter, scheduler_slice_cycles(scheduler));
    VmStop stop = line_run(repl->console, &repl->error);
    fc8_line_state state = state_after(stop, machine->request);
    if (state != FC8_LINE_RUNNING)
        finish(repl, state);
    else if (!scheduler->is_held)
        display_latch(&machine->display, &machine->ram);
    if (state != FC8_LINE_LOADED)
        machine->request = REQUEST_NONE;
}

static void render_sound(fc8_repl *repl)
{
    Machine *machine = &repl->console->machine;
    int count = FC8_MAX_TICK_SAMPLES - (repl->ticks % 2 == 0);
    audio_render(&machine->audio, &machine->ram, repl->samples, count);
    bool is_playing = machine->audio.pcm.count > 0;
    for (int player = 0; player < AUDIO_PLAYERS; player++)
        is_playing |= machine->audio.sequencer.players[player].track.sfx != NO_SFX;
    for (int sample = 0; sample < count; sample++)
        is_playing |= repl->samples[sample] != 0;
    repl->sample_count = is_playing ? count : 0;
}

fc8_line_state fc8_repl_tick(fc8_repl *repl, const fc8_input *input)
{
    Machine *machine = &repl->console->machine;
    if (repl->state == FC8_LINE_LOADED || (repl->state != FC8_LINE_RUNNING && !repl->sample_count))
        return repl->state;
    borrow_machine(repl);
    machine_begin_tick(machine, input);
    if (repl->state == FC8_LINE_RUNNING &&
        scheduler_take_slices(&machine->scheduler, repl->ticks, FC8_TIMING_STEADY) > 0)
        run_slice(repl);
    render_sound(repl);
    repl->ticks++;
    return_machine(repl);
    if (repl->state == FC8_LINE_LOADED)
        start_as_requested(repl->console);
    return repl->state;
}

void fc8_repl_break(fc8_repl *repl)
{
    audio_reset(&repl->devices.audio);
    repl->sample_count = 0;
    if (repl->state != FC8_LINE_RUNNING)
        return;
    borrow_machine(repl);
    finish(repl, FC8_LINE_DONE);
    return_machine(repl);
}

const fc8_error *fc8_repl_failure(const fc8_repl *repl)
{
    return repl->state == FC8_LINE_FAILED ? &repl->error : NULL;
}

int fc8_repl_picture(const fc8_repl *repl, uint8_t pixels[FC8_PIXELS])
{
    display_indexed(&repl->devices.display, pixels);
    return repl->row;
}

const int16_t *fc8_repl_sound(const fc8_repl *repl, size_t *count)
{
    *count = (size_t)repl->sample_count;
    return repl->sample_count ? repl->samples : NULL;
}

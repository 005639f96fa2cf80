// print() and cursor().
#include "core/builtins/print.h"

#include "core/builtins/builtins.h"
#include "core/builtins/drawing.h"
#include "core/builtins/flip.h"
#include "core/builtins/steps.h"
#include "core/builtins/tostr.h"
#include "core/gfx/text.h"

// The places of the continuations in print_continuations.
enum { RESUME, PRINT_LATE };

// While a print() is suspended, its slots hold the text, the printer's fields and the cycles spent
// since its first wait. States of version 1 lack the last, which then reads as 0.
enum { SPENT_SLOT = 1 + PRINTER_FIELDS, KEPT_SLOTS, SLOTS_FOR_FLIP = 3 };
enum { MOST_SPENT = 1 << 28 };

static int resume_print(Machine *machine, Args args);
static int print_late(Machine *machine, Args args);

const Builtin print_continuations[] = {
    [RESUME] = {"print:resume", resume_print, 0},
    [PRINT_LATE] = {"print:late", print_late, 0},
    {0},
};

static size_t play_notes(void *user, const uint8_t *text, size_t size)
{
    Machine *machine = user;
    return audio_play_text(&machine->audio, &machine->ram, text, size);
}

static int suspend(Machine *machine, Args args, const PrintJob *job, TextStop stop, int spent)
{
    const Builtin *resume = &print_continuations[RESUME];
    bool has_string = value_is_string(args.at[0]);
    TValue text = has_string ? args.at[0]
                             : vm_string(&machine->vm, (const char *)job->text, (size_t)job->size);
    int32_t fields[PRINTER_FIELDS];
    text_pack(&job->printer, fields);
    vm_reserve(&machine->vm, &args, KEPT_SLOTS + SLOTS_FOR_FLIP);
    args.at[0] = text;
    for (int i = 0; i < PRINTER_FIELDS; i++)
        args.at[1 + i] = value_of_number(fields[i]);
    args.at[SPENT_SLOT] = value_of_number(spent);
    return stop == TEXT_WAITS ? flip_then(machine, args, KEPT_SLOTS, resume)
                              : vm_suspend(&machine->vm, args, KEPT_SLOTS, resume);
}

static void attach(PrintJob *job, Machine *machine, Text text)
{
    job->ram = &machine->ram;
    job->text = (const uint8_t *)text.bytes;
    job->size = (int)text.size;
    job->play = play_notes;
    job->user = machine;
}

static int run(Machine *machine, Args args, PrintJob *job, Text text, int spent)
{
    attach(job, machine, text);
    bool was_delayed = job->printer.modes & TEXT_WAS_DELAYED;
    TextStop stop = text_run(job);
    // However expensive the text before a wait, PICO-8 flips at once. Only the first such flip
    // restarts stat(1): see registers/text-between-waits-still-counts.
    if (stop == TEXT_WAITS)
        return suspend(machine, args, job, stop, was_delayed ? spent + job->cycles : 0);
    machine->scheduler.origin -= spent;
    machine->scheduler.system_origin -= spent;
    vm_charge_system(&machine->vm, job->cycles);
    if (stop == TEXT_RESTS)
        return suspend(machine, args, job, stop, 0);
    if (was_delayed)
        return 0;
    steps_charge(&machine->vm, "-|");
    set_result(args, 0, value_of_int(job->printer.reach.x));
    set_result(args, 1, value_of_int(job->printer.reach.y));
    return 2;
}

static void take_arguments(Machine *machine, Args args, Printer *printer)
{
    bool is_placed = args.count >= 3;
    if (is_placed)
        text_set_home(&machine->ram, arg_point(args, 1));
    int colour_index = is_placed ? 3 : 1;
    take_colour(machine, args, colour_index);
    text_begin(printer, &machine->ram, !is_placed);
    if (!is_placed && machine->unsaved->is_in_typed_line) // readable over any picture
        printer->modes |= TEXT_SOLID;
    // The pen's second colour is the background only in the call that sets it.
    printer->background = arg_int(args, colour_index) >> 4 & 15;
}

static int begin_print(Machine *machine, Args args, Text text)
{
    enum { CALL_CYCLES = 2 };
    vm_charge(&machine->vm, CALL_CYCLES);
    PrintJob job;
    take_arguments(machine, args, &job.printer);
    return run(machine, args, &job, text, 0);
}

void print_until_wait(Machine *machine, Args args, Text text)
{
    PrintJob job;
    take_arguments(machine, args, &job.printer);
    attach(&job, machine, text);
    text_run(&job);
}

static int print_late(Machine *machine, Args args)
{
    char buffer[TOSTR_SIZE];
    Text text;
    return text_of_string(arg_value(args, 0), buffer, &text) ? begin_print(machine, args, text) : 0;
}

int api_print(Machine *machine, Args args)
{
    char buffer[TOSTR_SIZE];
    Text text;
    if (!tostr_for_output(machine, &args, buffer, &text))
        return 0;
    if (meter_rest(&machine->vm.meter) > 0)
        return begin_print(machine, args, text);
    args.at[0] = vm_string(&machine->vm, text.bytes, text.size);
    return vm_go_on(&machine->vm, args, args.count, &print_continuations[PRINT_LATE]);
}

static int resume_print(Machine *machine, Args args)
{
    if (args.count < SPENT_SLOT || !value_is_string(args.at[0]))
        return 0;
    int32_t fields[PRINTER_FIELDS];
    for (int i = 0; i < PRINTER_FIELDS; i++)
        fields[i] = arg_number(args, 1 + i);
    PrintJob job;
    text_unpack(&job.printer, fields);
    Text text = {value_text(args.at[0]), value_text_size(args.at[0])};
    return run(machine, args, &job, text,
               gfx_max(0, gfx_min(arg_number(args, SPENT_SLOT), MOST_SPENT)));
}

int api_cursor(Machine *machine, Args args)
{
    Point old = text_cursor(&machine->ram);
    int old_pen = machine->ram.bytes[RAM_PEN];
    text_set_home(&machine->ram, arg_point(args, 0));
    take_colour(machine, args, 2);
    set_result(args, 0, value_of_int(old.x));
    set_result(args, 1, value_of_int(old.y));
    set_result(args, 2, value_of_int(old_pen));
    return 3;
}

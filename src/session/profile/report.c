// The profile for a person, and for a flame graph.
#include "session/profile/counts.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FUNCTIONS_SHOWN = 30, LINES_SHOWN = 20 };

static int compare_functions(const void *a, const void *b)
{
    const FunctionCount *first = a;
    const FunctionCount *second = b;
    if (first->cost.cycles != second->cost.cycles)
        return first->cost.cycles > second->cost.cycles ? -1 : 1;
    return counts_compare_functions(a, b);
}

static void report_functions(const Profiler *profiler, FunctionCount *functions, int count,
                             const Terminal *terminal)
{
    qsort(functions, (size_t)count, sizeof *functions, compare_functions);
    int64_t total = 0;
    for (int i = 0; i < count; i++)
        total += functions[i].cost.cycles;
    terminal_report(terminal, "%6s %12s %12s  %s", "share", "cycles", "in the API", "function");
    for (int i = 0; i < count && i < FUNCTIONS_SHOWN && functions[i].cost.cycles > 0; i++) {
        const FunctionCount *function = &functions[i];
        terminal_report(terminal, "%5.1f%% %12" PRId64 " %12" PRId64 "  %s  %s:%d",
                        100.0 * (double)function->cost.cycles / (double)total,
                        function->cost.cycles, function->cost.system_cycles, function->short_name,
                        counts_file(profiler, function->place), function->place.line);
    }
}

static int compare_lines(const void *a, const void *b)
{
    const LineCount *first = &((const MergedLine *)a)->count;
    const LineCount *second = &((const MergedLine *)b)->count;
    if (first->cycles != second->cycles)
        return first->cycles > second->cycles ? -1 : 1;
    return counts_compare_places(first->place, second->place);
}

static void report_lines(const Profiler *profiler, MergedLine *lines, int count,
                         const Terminal *terminal)
{
    qsort(lines, (size_t)count, sizeof *lines, compare_lines);
    int64_t total = 0;
    for (int i = 0; i < count; i++)
        total += lines[i].count.cycles;
    if (total <= 0)
        return;
    terminal_report(terminal, "%s", "");
    terminal_report(terminal, "%6s %12s %12s  %s", "share", "cycles", "runs", "line");
    for (int i = 0; i < count && i < LINES_SHOWN && lines[i].count.cycles > 0; i++) {
        const LineCount *line = &lines[i].count;
        terminal_report(terminal, "%5.1f%% %12" PRId64 " %12" PRIu64 "  %s:%d  in %s",
                        100.0 * (double)line->cycles / (double)total, line->cycles, line->runs,
                        counts_file(profiler, line->place), line->place.line, lines[i].function);
    }
}

static void report_frames(const Profiler *profiler, const Terminal *terminal)
{
    for (int rank = 0; rank < WORST_FRAMES && profiler->worst[rank].costliest.line; rank++) {
        const FrameCost *frame = &profiler->worst[rank];
        if (rank == 0) {
            terminal_report(terminal, "%s", "");
            terminal_report(terminal, "%6s %12s %12s  %s", "cpu", "cycles", "tick",
                            "the frame's costliest line");
        }
        terminal_report(terminal, "%5.0f%% %12" PRId64 " %12" PRIu64 "  %s:%d",
                        100.0 * frame->cpu / 0x10000, frame->cycles, frame->tick,
                        counts_file(profiler, frame->costliest), frame->costliest.line);
    }
}

void profiler_report(const Profiler *profiler, const Terminal *terminal)
{
    Buffer functions = counts_merge_functions(profiler);
    Buffer lines = counts_merge_lines(profiler);
    if (functions.bytes && lines.bytes) {
        report_functions(profiler, ITEMS_OF(functions, FunctionCount),
                         ITEM_COUNT(functions, FunctionCount), terminal);
        report_lines(profiler, ITEMS_OF(lines, MergedLine), ITEM_COUNT(lines, MergedLine),
                     terminal);
        report_frames(profiler, terminal);
    } else {
        terminal_report(terminal, "fc8: cannot profile: out of memory");
    }
    buffer_free(&functions);
    buffer_free(&lines);
}

// From the outermost call in. A semicolon parts the calls, so a name cannot hold one.
static void append_stack(Buffer *text, const Profiler *profiler, const CartCounts *cart, int number)
{
    const CallNode *node = &ITEMS_OF(cart->nodes, CallNode)[number];
    if (node->parent) {
        append_stack(text, profiler, cart, node->parent);
        buffer_append_text(text, ";");
    }
    const FunctionCount *function = &ITEMS_OF(cart->functions, FunctionCount)[node->function];
    size_t start = text->size;
    if (node->api)
        buffer_append_text(text, node->api);
    else if (function->place.line)
        buffer_append_format(text, "%s (%s:%d)", counts_name(function),
                             counts_file(profiler, function->place), function->place.line);
    else
        buffer_append_text(text, counts_name(function));
    for (size_t at = start; at < text->size; at++)
        if (text->bytes[at] == ';')
            text->bytes[at] = ',';
}

Buffer profiler_stacks(const Profiler *profiler)
{
    Buffer text = {.has_lost_bytes = profiler->has_run_out};
    for (const CartCounts *cart = profiler->carts; cart && !text.has_lost_bytes;
         cart = cart->next) {
        for (int number = 1; number < ITEM_COUNT(cart->nodes, CallNode); number++) {
            int64_t cycles = ITEMS_OF(cart->nodes, CallNode)[number].cycles;
            if (cycles <= 0)
                continue;
            append_stack(&text, profiler, cart, number);
            buffer_append_format(&text, " %" PRId64 "\n", cycles);
        }
    }
    buffer_finish(&text, NULL);
    return text;
}

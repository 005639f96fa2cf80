// The hook. All cycles from one instruction to the next are the first one's.
#include "session/profile/counts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Of a deeper stack, only the innermost calls are kept.
enum { DEEPEST_STACK = 128 };

static void charge(Profiler *profiler, const fc8_point *point)
{
    fc8_cost before = profiler->counted;
    profiler->counted = fc8_slice_cost(profiler->console, point);
    int64_t cycles = profiler->counted.cycles - before.cycles;
    FrameCost *frame = &profiler->frame;
    frame->cycles += cycles;
    if (!profiler->code_line)
        return;
    fc8_cost *cost = &ITEMS_OF(profiler->cart->functions, FunctionCount)[profiler->function].cost;
    cost->cycles += cycles;
    cost->system_cycles += profiler->counted.system_cycles - before.system_cycles;
    ITEMS_OF(profiler->cart->nodes, CallNode)[profiler->node].cycles += cycles;
    LineCount *line = &ITEMS_OF(profiler->cart->lines, LineCount)[profiler->code_line];
    line->cycles += cycles;
    line->frame_cycles = cycles + (line->frame == profiler->frames ? line->frame_cycles : 0);
    line->frame = profiler->frames;
    if (line->frame_cycles > frame->costliest_cycles) {
        frame->costliest = line->place;
        frame->costliest_cycles = line->frame_cycles;
    }
}

static void end_frame(Profiler *profiler)
{
    fc8_status status = fc8_get_status(profiler->console);
    FrameCost frame = profiler->frame;
    frame.cpu = status.cpu;
    frame.tick = status.ticks;
    int rank = WORST_FRAMES;
    for (; rank > 0 && frame.cycles > profiler->worst[rank - 1].cycles; rank--)
        if (rank < WORST_FRAMES)
            profiler->worst[rank] = profiler->worst[rank - 1];
    if (rank < WORST_FRAMES)
        profiler->worst[rank] = frame;
    profiler->frame = (FrameCost){0};
    profiler->frames++;
}

// Looking for the cart's file is slow, so it is done only where the code or the cart's key changes.
static void follow_cart(Profiler *profiler)
{
    const fc8_cart_key *key = fc8_get_status(profiler->console).cart;
    if (profiler->cart && profiler->cart->code_hash == fc8_code_hash(profiler->console) &&
        strcmp(key->text, profiler->key.text) == 0)
        return;
    profiler->key = *key;
    profiler->cart = counts_of_running_cart(profiler);
    profiler->has_run_out |= !profiler->cart;
    profiler->code_line = 0;
    profiler->frame = (FrameCost){0};
}

static void follow_calls(Profiler *profiler)
{
    int functions[DEEPEST_STACK];
    profiler->caller = 0;
    for (int depth = fc8_call_stack(profiler->console, functions, DEEPEST_STACK); depth-- > 0;)
        profiler->caller = counts_child(profiler->cart, profiler->caller, functions[depth], NULL);
}

static void enter_instruction(Profiler *profiler, const fc8_point *point)
{
    if (point->kinds & (FC8_AT_ENTRY | FC8_AT_RESUMED | FC8_AT_SLICE) ||
        point->function != profiler->function)
        follow_calls(profiler);
    const char *api = point->kinds & FC8_AT_WRITE ? fc8_called_api(profiler->console) : NULL;
    profiler->node =
        api ? counts_child(profiler->cart, profiler->caller, 0, api) : profiler->caller;
    profiler->function = point->function;
    profiler->code_line = point->code_line;
}

static void name_running_function(const Profiler *profiler, FunctionCount *function)
{
    fc8_call call = {0};
    fc8_calls(profiler->console, 0, &call, 1);
    (void)snprintf(function->short_name, sizeof function->short_name, "%s",
                   *call.place.function ? call.place.function : TOP_LEVEL_NAME);
}

static void count_instruction(Profiler *profiler, const fc8_point *point)
{
    if (point->kinds & FC8_AT_SLICE)
        follow_cart(profiler);
    LineCount *line = profiler->has_run_out ? NULL : counts_line(profiler, point->code_line);
    FunctionCount *function = line ? counts_function(profiler, point->function) : NULL;
    if (!function || profiler->has_run_out)
        return;
    line->runs += (point->kinds & FC8_AT_LINE) != 0;
    function->calls += (point->kinds & FC8_AT_ENTRY) != 0;
    line->function = point->function;
    if (!profiler->config.counts_cycles)
        return;
    if (!*function->short_name)
        name_running_function(profiler, function);
    charge(profiler, point);
    enter_instruction(profiler, point);
}

static bool count_point(void *user, const fc8_point *point)
{
    Profiler *profiler = user;
    if (profiler->has_run_out)
        return true;
    if (point->kinds & FC8_AT_INSTRUCTION) {
        count_instruction(profiler, point);
        return true;
    }
    charge(profiler, point);
    profiler->counted = (fc8_cost){0};
    if (fc8_has_flipped(profiler->console))
        end_frame(profiler);
    return true;
}

Profiler *profiler_open(fc8_console *console, ProfilerConfig config)
{
    Profiler *profiler = calloc(1, sizeof *profiler);
    if (!profiler)
        return NULL;
    profiler->config = config;
    profiler->console = console;
    fc8_set_hook(console, count_point, profiler);
    fc8_choose_points(console,
                      config.counts_cycles ? FC8_AT_INSTRUCTION | FC8_AT_END_OF_SLICE
                                           : FC8_AT_LINE | FC8_AT_SLICE,
                      0);
    return profiler;
}

void profiler_close(Profiler *profiler)
{
    if (!profiler)
        return;
    for (CartCounts *cart; (cart = profiler->carts); free(cart)) {
        profiler->carts = cart->next;
        counts_free(cart);
    }
    buffer_free(&profiler->files);
    free(profiler);
}

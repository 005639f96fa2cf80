// The counts by file, whichever carts they came from.
#include "session/profile/counts.h"

#include <stdlib.h>
#include <string.h>

int counts_compare_places(FileLine a, FileLine b)
{
    return a.file != b.file ? a.file - b.file : a.line - b.line;
}

static int compare_lines(const void *a, const void *b)
{
    const MergedLine *first = a;
    const MergedLine *second = b;
    int order = counts_compare_places(first->count.place, second->count.place);
    return order ? order : strcmp(first->function, second->function);
}

Buffer counts_merge_lines(const Profiler *profiler)
{
    Buffer all = {.has_lost_bytes = profiler->has_run_out};
    for (const CartCounts *cart = profiler->carts; cart && !all.has_lost_bytes; cart = cart->next) {
        const FunctionCount *functions = ITEMS_OF(cart->functions, FunctionCount);
        for (int i = 0; i < ITEM_COUNT(cart->lines, LineCount); i++) {
            LineCount line = ITEMS_OF(cart->lines, LineCount)[i];
            if (line.can_run || line.cycles)
                buffer_append(&all, &(MergedLine){line, counts_name(&functions[line.function])},
                              sizeof(MergedLine));
        }
    }
    if (!buffer_finish(&all, NULL))
        return all;
    MergedLine *lines = ITEMS_OF(all, MergedLine);
    qsort(lines, all.size / sizeof *lines, sizeof *lines, compare_lines);
    int kept = 0;
    for (int i = 0; i < ITEM_COUNT(all, MergedLine); i++) {
        MergedLine *last = kept ? &lines[kept - 1] : NULL;
        if (!last || counts_compare_places(last->count.place, lines[i].count.place) != 0) {
            lines[kept++] = lines[i];
            continue;
        }
        if (lines[i].count.cycles > last->count.cycles)
            last->function = lines[i].function;
        last->count.can_run |= lines[i].count.can_run;
        last->count.runs += lines[i].count.runs;
        last->count.cycles += lines[i].count.cycles;
    }
    all.size = (size_t)kept * sizeof *lines;
    return all;
}

int counts_compare_functions(const void *a, const void *b)
{
    const FunctionCount *first = a;
    const FunctionCount *second = b;
    int order = counts_compare_places(first->place, second->place);
    return order ? order : first->ordinal - second->ordinal;
}

static void add_function(FunctionCount *sum, const FunctionCount *function)
{
    if (!*sum->short_name)
        memcpy(sum->short_name, function->short_name, sizeof sum->short_name);
    sum->calls += function->calls;
    sum->cost.cycles += function->cost.cycles;
    sum->cost.system_cycles += function->cost.system_cycles;
}

Buffer counts_merge_functions(const Profiler *profiler)
{
    Buffer all = {.has_lost_bytes = profiler->has_run_out};
    for (const CartCounts *cart = profiler->carts; cart; cart = cart->next)
        for (int i = 0; i < ITEM_COUNT(cart->functions, FunctionCount); i++)
            if (ITEMS_OF(cart->functions, FunctionCount)[i].place.line)
                buffer_append(&all, &ITEMS_OF(cart->functions, FunctionCount)[i],
                              sizeof(FunctionCount));
    if (!buffer_finish(&all, NULL))
        return all;
    FunctionCount *functions = ITEMS_OF(all, FunctionCount);
    qsort(functions, all.size / sizeof *functions, sizeof *functions, counts_compare_functions);
    int kept = 0;
    for (int i = 0; i < ITEM_COUNT(all, FunctionCount); i++) {
        if (kept && counts_compare_functions(&functions[kept - 1], &functions[i]) == 0)
            add_function(&functions[kept - 1], &functions[i]);
        else
            functions[kept++] = functions[i];
    }
    all.size = (size_t)kept * sizeof *functions;
    return all;
}

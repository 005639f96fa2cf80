#include "studio/document/history.h"

#include <stdlib.h>
#include <string.h>

static size_t splice_bytes(const Splice *splice)
{
    return sizeof *splice + splice->removed.size + splice->inserted.size;
}

static void free_splice(Splice *splice)
{
    buffer_free(&splice->removed);
    buffer_free(&splice->inserted);
}

static void free_step(UndoHistory *history, UndoStep *step)
{
    for (size_t index = 0; index < step->count; index++) {
        history->bytes -= splice_bytes(&step->splices[index]);
        free_splice(&step->splices[index]);
    }
    free(step->splices);
}

static void forget_oldest(UndoHistory *history)
{
    size_t gone = 0;
    while (history->count - gone > HISTORY_STEPS && history->bytes > HISTORY_BYTES)
        free_step(history, &history->steps[gone++]);
    history->count -= gone;
    history->done -= gone;
    if (gone > 0)
        memmove(history->steps, history->steps + gone, history->count * sizeof(UndoStep));
}

static bool add_to_step(UndoStep *step, Splice splice)
{
    Splice *splices = realloc(step->splices, (step->count + 1) * sizeof(Splice));
    if (!splices)
        return false;
    step->splices = splices;
    splices[step->count++] = splice;
    return true;
}

static bool add_step(UndoHistory *history, Splice splice, int editor)
{
    UndoStep *steps = realloc(history->steps, (history->count + 1) * sizeof(UndoStep));
    if (!steps)
        return false;
    history->steps = steps;
    UndoStep step = {.editor = editor};
    if (!add_to_step(&step, splice))
        return false;
    while (history->count > history->done)
        free_step(history, &steps[--history->count]);
    steps[history->count++] = step;
    history->done = history->count;
    return true;
}

bool history_add(UndoHistory *history, Splice splice, int editor)
{
    bool is_whole = !splice.removed.has_lost_bytes && !splice.inserted.has_lost_bytes;
    if (!is_whole || !(history->is_open ? add_to_step(&history->steps[history->done - 1], splice)
                                        : add_step(history, splice, editor))) {
        free_splice(&splice);
        return false;
    }
    history->bytes += splice_bytes(&splice);
    history->is_open = true;
    forget_oldest(history);
    return true;
}

void history_free(UndoHistory *history)
{
    for (size_t index = 0; index < history->count; index++)
        free_step(history, &history->steps[index]);
    free(history->steps);
    *history = (UndoHistory){0};
}

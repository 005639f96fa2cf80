#include "debug/history.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STEPS = 5 * 60 * FC8_TICK_RATE,
    LEAST_STEPS = 70 * FC8_TICK_RATE, // kept at the cost of keyframes, while that is enough
    KEYFRAME_INTERVAL = 12,
    LONGEST_INTERVAL = 32 * KEYFRAME_INTERVAL,
    BUDGET = 128 << 20,
};

bool history_open(History *history)
{
    *history = (History){.ring = calloc(MOST_STEPS + 1, sizeof *history->ring)};
    return history->ring != NULL;
}

void history_close(History *history)
{
    if (history->ring)
        history_clear(history);
    free(history->ring);
}

Record *history_at(const History *history, uint64_t step)
{
    return &history->ring[step % (MOST_STEPS + 1)];
}

uint64_t history_keyframe_before(const History *history, uint64_t step)
{
    while (!history_at(history, step)->keyframe)
        step--;
    return step;
}

static void drop_changes(ValueChange **list)
{
    while (*list) {
        ValueChange *change = *list;
        *list = change->next;
        free(change);
    }
}

// Its answers are no longer counted among the bytes held.
static void free_record(History *history, Record *record)
{
    buffer_free(&record->pasted);
    buffer_free(&record->answers);
    drop_changes(&record->changes);
    keyframe_free(record->keyframe, &history->bytes_held);
    *record = (Record){0};
}

bool history_begin_step(History *history, const Step *step, const Buffer *snapshot, bool is_cut)
{
    Record *record = history_at(history, history->end);
    *record = (Record){.step = *step, .is_cut = is_cut || history->first == history->end};
    uint64_t last = history->first < history->end
                        ? history_keyframe_before(history, history->end - 1)
                        : history->end;
    if (record->is_cut || history->end - last >= KEYFRAME_INTERVAL)
        record->keyframe =
            keyframe_create(snapshot, history_at(history, last)->keyframe, &history->bytes_held);
    const char *pasted = step->input.pasted;
    if ((record->is_cut && !record->keyframe) ||
        (pasted && !buffer_set(&record->pasted, pasted, strlen(pasted)))) {
        free_record(history, record);
        return false;
    }
    record->step.input.pasted = (const char *)record->pasted.bytes;
    history->has_open = true;
    return true;
}

static uint64_t keyframe_after(const History *history, uint64_t step)
{
    do
        step++;
    while (step < history->end && !history_at(history, step)->keyframe);
    return step;
}

static void drop_steps_before(History *history, uint64_t step)
{
    for (; history->first < step; history->first++) {
        Record *record = history_at(history, history->first);
        history->bytes_held -= record->answers.capacity;
        free_record(history, record);
    }
}

// The oldest of those whose loss leaves the shortest gap, so that they thin out evenly.
static bool drop_keyframe(History *history)
{
    Record *chosen = NULL;
    uint64_t shortest = LONGEST_INTERVAL + 1;
    uint64_t before = history->first;
    for (uint64_t step = keyframe_after(history, before); step < history->end;) {
        uint64_t after = keyframe_after(history, step);
        if (after < history->end && after - before < shortest &&
            !history_at(history, step)->is_cut) {
            chosen = history_at(history, step);
            shortest = after - before;
        }
        before = step;
        step = after;
    }
    if (!chosen)
        return false;
    keyframe_free(chosen->keyframe, &history->bytes_held);
    chosen->keyframe = NULL;
    return true;
}

void history_end_step(History *history)
{
    const Buffer *answers = &history_at(history, history->end++)->answers;
    history->has_open = false;
    history->bytes_held += answers->capacity;
    if (answers->has_lost_bytes)
        history_clear(history);
    while (history->end - history->first > MOST_STEPS || history->bytes_held > BUDGET) {
        uint64_t second = keyframe_after(history, history->first);
        if (history->end - second >= LEAST_STEPS || !drop_keyframe(history))
            drop_steps_before(history, second);
    }
}

static void drop_open_step(History *history)
{
    if (history->has_open)
        free_record(history, history_at(history, history->end));
    history->has_open = false;
}

void history_cut_at(History *history, Position position, size_t answered)
{
    while (history->end > position.step) {
        drop_open_step(history);
        history->has_open = true;
        history->bytes_held -= history_at(history, --history->end)->answers.capacity;
    }
    Record *record = history_at(history, history->end);
    record->points = position.point;
    record->answers.size = answered;
    ValueChange **later = &record->changes;
    while (*later && (*later)->point <= position.point)
        later = &(*later)->next;
    drop_changes(later);
}

ValueChange *history_make_change(const fc8_change_request *request)
{
    size_t code_size = strlen(request->code) + 1;
    size_t name_size = request->name ? strlen(request->name) + 1 : 0;
    ValueChange *change = malloc(sizeof *change + code_size + name_size);
    if (!change)
        return NULL;
    *change = (ValueChange){.request = *request};
    change->request.code = memcpy(change->texts, request->code, code_size);
    if (request->name)
        change->request.name = memcpy(change->texts + code_size, request->name, name_size);
    return change;
}

void history_add_change(History *history, ValueChange *change)
{
    Record *record = history_at(history, history->end);
    ValueChange **last = &record->changes;
    while (*last)
        last = &(*last)->next;
    change->point = record->points;
    *last = change;
}

void history_clear(History *history)
{
    drop_open_step(history);
    drop_steps_before(history, history->end);
}

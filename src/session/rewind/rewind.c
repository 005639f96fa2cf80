#include "session/rewind/rewind.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM_GRAIN = 256 * DIFFERENCE_BLOCK };

// A cost of 1 is the time to compare a byte. The weights are fitted to measure_rewind's figures.
enum { COST_OF_STORED_BYTE = 20, COST_OF_MERGED_BYTE = 8, COST_PER_TICK = 512 << 10 };

// So that one large change, such as a new level, delays no snapshot.
enum { MOST_DEBT = 2 * FC8_TICK_RATE * COST_PER_TICK };

// Merging lets a step's length grow in proportion to its age plus this.
enum { AGE_BIAS = 15 * FC8_TICK_RATE };

size_t rewind_bytes_held(const Rewind *rewind)
{
    return rewind->room + rewind->step_bytes;
}

// Does not free its difference.
static RewindStep take_step(Rewind *rewind, int index)
{
    RewindStep *place = &rewind->steps[index], step = *place;
    memmove(place, place + 1, (size_t)(--rewind->count - index) * sizeof step);
    rewind->step_bytes -= step.difference.bytes_held;
    rewind->step_ticks -= step.ticks;
    return step;
}

static void put_step(Rewind *rewind, int index, RewindStep step)
{
    RewindStep *place = &rewind->steps[index];
    memmove(place + 1, place, (size_t)(rewind->count++ - index) * sizeof step);
    *place = step;
    rewind->step_bytes += step.difference.bytes_held;
    rewind->step_ticks += step.ticks;
}

static void drop_step(Rewind *rewind, int index)
{
    RewindStep step = take_step(rewind, index);
    difference_free(&step.difference);
}

// The older of the two neighbours that together are shortest for their age.
static int find_closest_pair(const Rewind *rewind)
{
    int closest = 0;
    int64_t least_ticks = 1, its_age = 0, age = AGE_BIAS;
    for (int older = rewind->count - 2; older >= 0; older--) {
        int64_t ticks = rewind->steps[older].ticks + rewind->steps[older + 1].ticks;
        if (ticks * its_age < least_ticks * age) {
            closest = older;
            least_ticks = ticks;
            its_age = age;
        }
        age += rewind->steps[older + 1].ticks;
    }
    return closest;
}

static void merge_closest_pair(Rewind *rewind)
{
    int index = find_closest_pair(rewind);
    RewindStep newer = take_step(rewind, index + 1), older = take_step(rewind, index);
    rewind->debt +=
        (newer.difference.bytes_held + older.difference.bytes_held) * COST_OF_MERGED_BYTE;
    older.ticks += newer.ticks;
    if (difference_merge(&newer.difference, &older.difference))
        put_step(rewind, index, older);
    else
        rewind_clear(rewind);
}

static void thin_out(Rewind *rewind)
{
    if (rewind->count == 1 || rewind->step_ticks - rewind->steps[0].ticks >= REWIND_KEPT_TICKS)
        drop_step(rewind, 0);
    else
        merge_closest_pair(rewind);
}

// The next step is taken to be at most twice the smaller of the last two.
static bool is_short_of_room(const Rewind *rewind)
{
    if (rewind->count < 2)
        return false;
    const RewindStep *pair = &rewind->steps[rewind->count - 2];
    size_t next = pair[0].difference.bytes_held < pair[1].difference.bytes_held
                      ? pair[0].difference.bytes_held
                      : pair[1].difference.bytes_held;
    return rewind_bytes_held(rewind) + 2 * next > REWIND_BUDGET;
}

// Room is made a little at a time, so that no tick takes long.
bool rewind_tick(Rewind *rewind)
{
    rewind->ticks_since++;
    size_t debt = rewind->debt;
    while (is_short_of_room(rewind) && rewind->debt - debt < COST_PER_TICK)
        thin_out(rewind);
    rewind->debt -= rewind->debt < COST_PER_TICK ? rewind->debt : COST_PER_TICK;
    return rewind->ticks_since % REWIND_INTERVAL == 0 && rewind->debt <= MOST_DEBT &&
           !is_short_of_room(rewind);
}

static bool grow_newest(Rewind *rewind, size_t size)
{
    if (size <= rewind->room)
        return true;
    size_t room = (size / ROOM_GRAIN + 1) * ROOM_GRAIN;
    uint8_t *grown = room < DIFFERENCE_LIMIT ? realloc(rewind->newest, room) : NULL;
    if (!grown)
        return false;
    memset(grown + rewind->room, 0, room - rewind->room);
    rewind->newest = grown;
    rewind->room = room;
    return true;
}

static bool add_step(Rewind *rewind, const void *snapshot, size_t size)
{
    RewindStep step = {.snapshot_size = (uint32_t)rewind->size, .ticks = rewind->ticks_since};
    if (!difference_update(rewind->newest, snapshot, size, &step.difference))
        return false;
    rewind->debt += size + step.difference.bytes_held * COST_OF_STORED_BYTE;
    if (rewind->count == REWIND_STEPS)
        drop_step(rewind, 0);
    put_step(rewind, rewind->count, step);
    return true;
}

void rewind_push(Rewind *rewind, const void *snapshot, size_t size)
{
    bool is_first = rewind->size == 0;
    if (!grow_newest(rewind, size) || (!is_first && !add_step(rewind, snapshot, size))) {
        rewind_clear(rewind);
        return;
    }
    if (is_first)
        memcpy(rewind->newest, snapshot, size);
    rewind->size = size;
    rewind->ticks_since = 0;
    while (rewind_bytes_held(rewind) > REWIND_BUDGET)
        thin_out(rewind);
}

int rewind_go_back(Rewind *rewind)
{
    int ticks = rewind->size ? rewind->ticks_since : 0;
    if (ticks == 0 && rewind->count > 0) {
        const RewindStep *step = &rewind->steps[rewind->count - 1];
        difference_apply(&step->difference, rewind->newest);
        rewind->size = step->snapshot_size;
        ticks = step->ticks;
        drop_step(rewind, rewind->count - 1);
    }
    if (ticks > 0)
        rewind->ticks_since = 0;
    return ticks;
}

void rewind_clear(Rewind *rewind)
{
    while (rewind->count > 0)
        drop_step(rewind, rewind->count - 1);
    free(rewind->newest);
    rewind->newest = NULL;
    rewind->size = rewind->room = rewind->debt = 0;
}

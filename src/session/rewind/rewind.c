#include "session/rewind/rewind.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = 4, BLOCK = 64 * WORD, PAGE = 16 * BLOCK };

// A step is a run of these, each followed by the old words that its mask names.
typedef struct {
    uint32_t block;
    uint32_t mask[2];
} BlockHeading;

struct RewindStep {
    size_t snapshot_size, size;
    uint8_t bytes[];
};

static bool make_room(Rewind *rewind, size_t size)
{
    if (size <= rewind->room)
        return true;
    size_t room = (size / (64 << 10) + 1) * (64 << 10);
    uint8_t *grown = 2 * room < REWIND_BUDGET ? realloc(rewind->newest, room) : NULL;
    if (!grown)
        return false;
    memset(grown + rewind->room, 0, room - rewind->room);
    rewind->newest = grown;
    rewind->room = room;
    free(rewind->work);
    rewind->work = malloc(room / BLOCK * (BLOCK + sizeof(BlockHeading)));
    return rewind->work != NULL;
}

// Brings a block of the newest snapshot up to date, and writes what it held to `out`.
static uint8_t *exchange_block(Rewind *rewind, size_t offset, const uint8_t *fresh, uint8_t *out)
{
    uint8_t *old = rewind->newest + offset;
    if (memcmp(old, fresh, BLOCK) == 0)
        return out;
    uint8_t *words = out + sizeof(BlockHeading);
    uint64_t mask = 0;
    for (size_t pair = 0; pair < BLOCK; pair += 2 * (size_t)WORD) {
        if (memcmp(old + pair, fresh + pair, 2 * (size_t)WORD) == 0)
            continue;
        for (size_t at = pair; at < pair + 2 * (size_t)WORD; at += WORD) {
            uint64_t differs = memcmp(old + at, fresh + at, WORD) != 0;
            memcpy(words, old + at, WORD);
            words += differs * WORD;
            mask |= differs << at / WORD;
        }
    }
    memcpy(old, fresh, BLOCK);
    BlockHeading heading = {(uint32_t)(offset / BLOCK), {(uint32_t)mask, (uint32_t)(mask >> 32)}};
    memcpy(out, &heading, sizeof heading);
    return words;
}

static size_t exchange(Rewind *rewind, const uint8_t *snapshot, size_t size)
{
    uint8_t *out = rewind->work;
    size_t offset = 0;
    while (offset + BLOCK <= size) {
        if (offset % PAGE == 0 && offset + PAGE <= size &&
            memcmp(rewind->newest + offset, snapshot + offset, PAGE) == 0) {
            offset += PAGE;
            continue;
        }
        out = exchange_block(rewind, offset, snapshot + offset, out);
        offset += BLOCK;
    }
    if (offset < size) {
        uint8_t last[BLOCK];
        memcpy(last, rewind->newest + offset, BLOCK);
        memcpy(last, snapshot + offset, size - offset);
        out = exchange_block(rewind, offset, last, out);
    }
    return (size_t)(out - rewind->work);
}

static void free_step(Rewind *rewind, RewindStep *step)
{
    rewind->step_bytes -= sizeof *step + step->size;
    rewind->count--;
    free(step);
}

static void drop_oldest(Rewind *rewind)
{
    free_step(rewind, rewind->steps[rewind->first]);
    rewind->first = (rewind->first + 1) % REWIND_STEPS;
}

static bool add_step(Rewind *rewind, size_t size)
{
    size_t wanted = sizeof(RewindStep) + size;
    while (rewind->count == REWIND_STEPS ||
           (rewind->count > 0 && 2 * rewind->room + rewind->step_bytes + wanted > REWIND_BUDGET))
        drop_oldest(rewind);
    RewindStep *step = malloc(wanted);
    if (!step)
        return false;
    step->snapshot_size = rewind->size;
    step->size = size;
    memcpy(step->bytes, rewind->work, size);
    rewind->steps[(rewind->first + rewind->count++) % REWIND_STEPS] = step;
    rewind->step_bytes += wanted;
    return true;
}

void rewind_push(Rewind *rewind, const void *snapshot, size_t size)
{
    if (!make_room(rewind, size)) {
        rewind_clear(rewind);
        return;
    }
    if (rewind->size == 0) {
        memcpy(rewind->newest, snapshot, size);
    } else if (!add_step(rewind, exchange(rewind, snapshot, size))) {
        rewind_clear(rewind);
        return;
    }
    rewind->size = size;
}

bool rewind_pop(Rewind *rewind)
{
    if (rewind->count == 0)
        return false;
    RewindStep *step = rewind->steps[(rewind->first + rewind->count - 1) % REWIND_STEPS];
    for (const uint8_t *at = step->bytes; at < step->bytes + step->size;) {
        BlockHeading heading;
        memcpy(&heading, at, sizeof heading);
        at += sizeof heading;
        uint8_t *block = rewind->newest + (size_t)heading.block * BLOCK;
        uint64_t mask = heading.mask[0] | (uint64_t)heading.mask[1] << 32;
        for (; mask; mask &= mask - 1, at += WORD)
            memcpy(block + (size_t)__builtin_ctzll(mask) * WORD, at, WORD);
    }
    rewind->size = step->snapshot_size;
    free_step(rewind, step);
    return true;
}

void rewind_clear(Rewind *rewind)
{
    while (rewind->count > 0)
        drop_oldest(rewind);
    free(rewind->newest);
    free(rewind->work);
    rewind->newest = rewind->work = NULL;
    rewind->size = rewind->room = 0;
}

#include "session/rewind/difference.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = 4, BLOCK = DIFFERENCE_BLOCK, PAGE = 16 * BLOCK, CHUNK_WORDS = 504 };

// A block in which something differs. A difference has them in the order of their blocks.
typedef struct {
    uint16_t block, count;
    uint32_t mask[2];
    uint32_t words[]; // one for each bit of the mask
} Entry;

enum { HEADING_WORDS = sizeof(Entry) / WORD, LARGEST_ENTRY_WORDS = HEADING_WORDS + BLOCK / WORD };

// Holds whole entries, and at least one.
typedef struct DifferenceChunk {
    struct DifferenceChunk *next;
    uint32_t used;
    uint32_t words[CHUNK_WORDS + LARGEST_ENTRY_WORDS];
} Chunk;

typedef struct {
    Difference written;
    Chunk *last;
    bool has_failed;
} Writer;

// Frees each chunk that it has read.
typedef struct {
    Difference *rest;
    uint32_t at;
} Reader;

static uint64_t mask_of(const Entry *entry)
{
    return entry->mask[0] | (uint64_t)entry->mask[1] << 32;
}

// Returns room for the largest entry, or NULL.
static Entry *begin_entry(Writer *writer)
{
    if (!writer->last || writer->last->used > CHUNK_WORDS) {
        Chunk *chunk = malloc(sizeof *chunk);
        writer->has_failed |= !chunk;
        if (!chunk)
            return NULL;
        chunk->next = NULL;
        chunk->used = 0;
        *(writer->last ? &writer->last->next : &writer->written.first) = chunk;
        writer->last = chunk;
        writer->written.bytes_held += sizeof *chunk;
    }
    return (Entry *)&writer->last->words[writer->last->used];
}

static void end_entry(Writer *writer, Entry *entry, size_t block, uint64_t mask, unsigned count)
{
    entry->block = (uint16_t)block;
    entry->count = (uint16_t)count;
    entry->mask[0] = (uint32_t)mask;
    entry->mask[1] = (uint32_t)(mask >> 32);
    writer->last->used += HEADING_WORDS + count;
}

static bool finish(Writer *writer, Difference *result)
{
    if (writer->has_failed)
        difference_free(&writer->written);
    *result = writer->written;
    return !writer->has_failed;
}

// A bit for each word of half a block.
static uint32_t differing_words(const uint8_t *left, const uint8_t *right)
{
    typedef uint32_t Words __attribute__((vector_size(4 * WORD)));
    Words mask = {0}, bits = {1, 2, 4, 8};
    for (size_t at = 0; at < BLOCK / 2; at += sizeof(Words), bits <<= 4) {
        Words one, other;
        memcpy(&one, left + at, sizeof one);
        memcpy(&other, right + at, sizeof other);
        mask |= bits & ~(Words)(one == other);
    }
    return mask[0] | mask[1] | mask[2] | mask[3];
}

static void update_block(Writer *writer, uint8_t *copy, size_t offset, const uint8_t *fresh)
{
    uint8_t *old = copy + offset;
    Entry *entry = memcmp(old, fresh, BLOCK) != 0 ? begin_entry(writer) : NULL;
    if (!entry)
        return;
    uint64_t mask = differing_words(old, fresh) |
                    (uint64_t)differing_words(old + BLOCK / 2, fresh + BLOCK / 2) << 32;
    unsigned count = 0;
    for (uint64_t rest = mask; rest; rest &= rest - 1)
        memcpy(&entry->words[count++], old + (size_t)__builtin_ctzll(rest) * WORD, WORD);
    end_entry(writer, entry, offset / BLOCK, mask, count);
    memcpy(old, fresh, BLOCK);
}

bool difference_update(uint8_t *copy, const uint8_t *snapshot, size_t size, Difference *undo)
{
    Writer writer = {0};
    size_t offset = 0;
    while (offset + BLOCK <= size) {
        if (offset % PAGE == 0 && offset + PAGE <= size &&
            memcmp(copy + offset, snapshot + offset, PAGE) == 0) {
            offset += PAGE;
            continue;
        }
        update_block(&writer, copy, offset, snapshot + offset);
        offset += BLOCK;
    }
    if (offset < size) {
        uint8_t last[BLOCK];
        memcpy(last, copy + offset, BLOCK);
        memcpy(last, snapshot + offset, size - offset);
        update_block(&writer, copy, offset, last);
    }
    return finish(&writer, undo);
}

void difference_apply(const Difference *difference, uint8_t *copy)
{
    for (const Chunk *chunk = difference->first; chunk; chunk = chunk->next) {
        for (const uint32_t *at = chunk->words; at < chunk->words + chunk->used;) {
            const Entry *entry = (const Entry *)at;
            uint8_t *block = copy + (size_t)entry->block * BLOCK;
            at += HEADING_WORDS;
            for (uint64_t rest = mask_of(entry); rest; rest &= rest - 1)
                memcpy(block + (size_t)__builtin_ctzll(rest) * WORD, at++, WORD);
        }
    }
}

static void free_first_chunk(Difference *difference)
{
    Chunk *chunk = difference->first;
    difference->first = chunk->next;
    difference->bytes_held -= sizeof *chunk;
    free(chunk);
}

// NULL at the end.
static const Entry *peek(const Reader *reader)
{
    const Chunk *chunk = reader->rest->first;
    return chunk ? (const Entry *)&chunk->words[reader->at] : NULL;
}

static void skip(Reader *reader, const Entry *entry)
{
    reader->at += HEADING_WORDS + entry->count;
    if (reader->at == reader->rest->first->used) {
        free_first_chunk(reader->rest);
        reader->at = 0;
    }
}

static void copy_entry(Writer *writer, const Entry *from)
{
    Entry *entry = begin_entry(writer);
    if (!entry)
        return;
    memcpy(entry->words, from->words, (size_t)from->count * WORD);
    end_entry(writer, entry, from->block, mask_of(from), from->count);
}

static void merge_entries(Writer *writer, const Entry *first, const Entry *second)
{
    uint64_t in_first = mask_of(first), in_second = mask_of(second), mask = in_first | in_second;
    if (mask == in_second) {
        copy_entry(writer, second);
        return;
    }
    Entry *entry = begin_entry(writer);
    if (!entry)
        return;
    const uint32_t *one = first->words, *other = second->words;
    unsigned count = 0;
    for (uint64_t rest = mask; rest; rest &= rest - 1) {
        uint64_t bit = rest & -rest;
        entry->words[count++] = *(in_second & bit ? other : one);
        one += (in_first & bit) != 0;
        other += (in_second & bit) != 0;
    }
    end_entry(writer, entry, first->block, mask, count);
}

bool difference_merge(Difference *first, Difference *second)
{
    Writer writer = {0};
    Reader firsts = {first, 0}, seconds = {second, 0};
    while (first->first || second->first) {
        const Entry *one = peek(&firsts), *other = peek(&seconds);
        if (!other || (one && one->block < other->block)) {
            copy_entry(&writer, one);
            skip(&firsts, one);
        } else if (!one || other->block < one->block) {
            copy_entry(&writer, other);
            skip(&seconds, other);
        } else {
            merge_entries(&writer, one, other);
            skip(&firsts, one);
            skip(&seconds, other);
        }
    }
    return finish(&writer, second);
}

void difference_free(Difference *difference)
{
    while (difference->first)
        free_first_chunk(difference);
}

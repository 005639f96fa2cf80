#include "core/vm/arena.h"

#include <stdbool.h>
#include <string.h>

enum { LEAST_JOIN = 512 * 1024 };

typedef struct {
    FreeBlock link;
    size_t size;
} LargeBlock;

// Joining marks the edges of free blocks in a bitmap, for which the arena's end is kept clear.
static size_t bitmap_size(size_t size)
{
    return (size / ARENA_GRAIN / 64 + 1) * sizeof(uint64_t);
}

void arena_open(Arena *arena, void *base, size_t capacity)
{
    size_t usable = capacity > bitmap_size(capacity) ? capacity - bitmap_size(capacity) : 0;
    *arena = (Arena){.base = base, .capacity = usable};
}

static int list_of(size_t size)
{
    return 31 - __builtin_clz((uint32_t)size);
}

ARENA_UNWATCHED __attribute__((noinline)) void arena_shelve_large(Arena *arena, void *block,
                                                                  size_t size)
{
    *(LargeBlock *)block = (LargeBlock){{arena->large[list_of(size)]}, size};
    arena->large[list_of(size)] = block;
}

static void replace_spare(Arena *arena, void *block, size_t size)
{
    if (arena->spare_size)
        arena_shelve(arena, arena->spare, arena->spare_size);
    arena->spare = block;
    arena->spare_size = size;
}

// Makes the spare block hold `size`. Only the head of each list is tried, so this is quick.
ARENA_UNWATCHED static bool find_spare(Arena *arena, size_t size)
{
    for (int list = list_of(size | ARENA_SMALL_LIMIT); list < ARENA_LARGE_LISTS; list++) {
        LargeBlock *block = (LargeBlock *)arena->large[list];
        if (block && block->size >= size) {
            arena->large[list] = block->link.next;
            replace_spare(arena, block, block->size);
            return true;
        }
    }
    return false;
}

// Where two free blocks meet, their marks cancel.
static void mark_edges(const Arena *arena, uint64_t *bitmap, const void *block, size_t size)
{
    size_t first = (size_t)((const uint8_t *)block - arena->base) / ARENA_GRAIN;
    size_t end = first + size / ARENA_GRAIN;
    bitmap[first / 64] ^= (uint64_t)1 << first % 64;
    bitmap[end / 64] ^= (uint64_t)1 << end % 64;
}

// Shelves what lies between each two edges. A stretch that reaches the top lowers it instead.
ARENA_UNWATCHED static void shelve_stretches(Arena *arena, const uint64_t *bitmap)
{
    size_t top = arena->top, start = 0;
    bool is_free = false;
    for (size_t word = 0; word < bitmap_size(top) / sizeof *bitmap; word++) {
        for (uint64_t edges = bitmap[word]; edges; edges &= edges - 1, is_free = !is_free) {
            size_t edge = (word * 64 + (size_t)__builtin_ctzll(edges)) * ARENA_GRAIN;
            if (!is_free)
                start = edge;
            else if (edge == top)
                arena->top = start;
            else
                arena_shelve(arena, arena->base + start, edge - start);
        }
    }
}

ARENA_UNWATCHED __attribute__((noinline)) static void join_neighbours(Arena *arena)
{
    ARENA_ALLOW(arena->base + arena->top, bitmap_size(arena->top));
    uint64_t *bitmap = memset(arena->base + arena->top, 0, bitmap_size(arena->top));
    replace_spare(arena, NULL, 0);
    for (size_t list = 0; list <= ARENA_SMALL_LIMIT / ARENA_GRAIN; list++)
        for (; arena->small[list]; arena->small[list] = arena->small[list]->next)
            mark_edges(arena, bitmap, arena->small[list], list * ARENA_GRAIN);
    for (size_t list = 0; list < ARENA_LARGE_LISTS; list++)
        for (; arena->large[list]; arena->large[list] = arena->large[list]->next)
            mark_edges(arena, bitmap, arena->large[list], ((LargeBlock *)arena->large[list])->size);
    shelve_stretches(arena, bitmap);
    arena->cut = 0;
}

// A join takes time in proportion to the top, so a quarter of that must be handed out first.
static bool is_worth_joining(const Arena *arena, size_t size)
{
    size_t lying_free = arena->top - arena->in_use;
    if (size > arena->capacity - arena->top)
        return lying_free > 0;
    return lying_free > LEAST_JOIN && arena->cut > arena->top / 4;
}

__attribute__((noinline)) void *arena_take_fresh(Arena *arena, size_t wanted)
{
    if (wanted > arena->capacity)
        return NULL;
    size_t size = arena_round(wanted + ARENA_GAP);
    if (size > arena->spare_size && !find_spare(arena, size) && is_worth_joining(arena, size)) {
        join_neighbours(arena);
        find_spare(arena, size);
    }
    uint8_t *block = arena->spare;
    if (size <= arena->spare_size) {
        arena->spare += size;
        arena->spare_size -= size;
    } else if (size <= arena->capacity - arena->top) {
        block = arena->base + arena->top;
        arena->top += size;
    } else {
        return NULL;
    }
    arena->in_use += size;
    arena->cut += size;
    ARENA_FORBID(block, size);
    ARENA_ALLOW(block, wanted);
    return block;
}

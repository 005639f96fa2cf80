// An allocator over one fixed block. Callers know the size of what they free, so blocks have no
// headers; neighbours are joined only now and then, when much lies free.
#ifndef FC8_CORE_VM_ARENA_H
#define FC8_CORE_VM_ARENA_H

#include <stddef.h>
#include <stdint.h>

// AddressSanitizer is told which bytes are free, and a gap follows each block. The links of the
// free lists lie in free bytes, so the functions that follow them are not watched.
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define ARENA_IS_WATCHED
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(ARENA_IS_WATCHED)
#include <sanitizer/asan_interface.h>
#define ARENA_FORBID ASAN_POISON_MEMORY_REGION
#define ARENA_ALLOW ASAN_UNPOISON_MEMORY_REGION
#define ARENA_UNWATCHED __attribute__((no_sanitize_address))
enum { ARENA_GAP = 16 };
#else
#define ARENA_FORBID(bytes, size) ((void)0)
#define ARENA_ALLOW(bytes, size) ((void)0)
#define ARENA_UNWATCHED
enum { ARENA_GAP = 0 };
#endif

enum {
    ARENA_GRAIN = 8,
    ARENA_SMALL_LIMIT = 512, // up to here, each size has a list of its own
    ARENA_LARGE_LISTS = 32,  // beyond it, each power of two
};

typedef struct FreeBlock {
    struct FreeBlock *next;
} FreeBlock;

typedef struct {
    uint8_t *base;
    size_t capacity;
    size_t top;     // nothing above it is in use
    size_t in_use;  // below the top
    uint64_t cut;   // from large blocks and the top, since neighbours were last joined
    uint8_t *spare; // the rest of the large block from which small ones are being cut
    size_t spare_size;
    FreeBlock *small[ARENA_SMALL_LIMIT / ARENA_GRAIN + 1];
    FreeBlock *large[ARENA_LARGE_LISTS];
} Arena;

void arena_open(Arena *arena, void *base, size_t capacity);

// The slow halves of the two below.
void *arena_take_fresh(Arena *arena, size_t size);
void arena_shelve_large(Arena *arena, void *block, size_t size);

static inline size_t arena_round(size_t size)
{
    return (size + ARENA_GRAIN - 1) & ~(size_t)(ARENA_GRAIN - 1);
}

// `size` is above zero. Returns NULL when the arena is full.
ARENA_UNWATCHED static inline void *arena_take(Arena *arena, size_t size)
{
    size_t rounded = arena_round(size + ARENA_GAP);
    if (rounded > ARENA_SMALL_LIMIT || !arena->small[rounded / ARENA_GRAIN])
        return arena_take_fresh(arena, size);
    FreeBlock *block = arena->small[rounded / ARENA_GRAIN];
    arena->small[rounded / ARENA_GRAIN] = block->next;
    __builtin_prefetch(block->next, 1); // the collector freed it long ago
    arena->in_use += rounded;
    ARENA_ALLOW(block, size);
    return block;
}

ARENA_UNWATCHED static inline void arena_shelve(Arena *arena, void *block, size_t size)
{
    ARENA_FORBID(block, size);
    if (size > ARENA_SMALL_LIMIT) {
        arena_shelve_large(arena, block, size);
        return;
    }
    ((FreeBlock *)block)->next = arena->small[size / ARENA_GRAIN];
    arena->small[size / ARENA_GRAIN] = block;
}

static inline void arena_give_back(Arena *arena, void *block, size_t size)
{
    size = arena_round(size + ARENA_GAP);
    arena->in_use -= size;
    arena_shelve(arena, block, size);
}

#endif

// Bytes that grow. They come from malloc(), and have a zero after them.
#ifndef FC8_BASE_BUFFER_H
#define FC8_BASE_BUFFER_H

#include "fc8/cart.h"

// Starts as all zeroes. `bytes` is NULL for nothing at all, which is not the same as no bytes.
typedef struct {
    uint8_t *bytes;
    size_t size, capacity; // the capacity may be given as 0
    bool has_lost_bytes;   // for want of memory, so that many additions need only one check
} Buffer;

// Another's bytes, to be passed on but never grown or freed.
#define BUFFER_VIEW(start, count) ((Buffer){.bytes = (uint8_t *)(start), .size = (count)})

// A buffer as an array.
#define ITEMS_OF(buffer, Type)                                                                     \
    ((Type *)(void *)(buffer).bytes) // NOLINT(bugprone-macro-parentheses)
#define ITEM_COUNT(buffer, Type) ((int)((buffer).size / sizeof(Type)))
#define FOR_EACH(Type, item, buffer)                                                               \
    for (Type(*(item)) = ITEMS_OF(buffer, Type);                                                   \
         (item) && (item) < ITEMS_OF(buffer, Type) + ITEM_COUNT(buffer, Type); (item)++)

// These leave the bytes as they were if there is no memory.
bool buffer_set(Buffer *buffer, const void *bytes, size_t size);
bool buffer_append(Buffer *buffer, const void *bytes, size_t size);
bool buffer_append_text(Buffer *buffer, const char *text);
__attribute__((format(printf, 2, 3))) bool buffer_append_format(Buffer *buffer, const char *format,
                                                                ...);

// Returns room for `size` more bytes and a zero, or NULL. The caller adds what it used to the size.
void *buffer_reserve(Buffer *buffer, size_t size);

// Ends the bytes with their zero. If any were lost, frees the rest and gives the reason.
bool buffer_finish(Buffer *buffer, fc8_message *why);

Buffer buffer_copy(const Buffer *buffer);
bool buffer_equals(const Buffer *buffer, const void *bytes, size_t size);
void buffer_free(Buffer *buffer);

#endif

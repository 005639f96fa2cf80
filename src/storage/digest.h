// A file's content in one number, to tell later whether it has changed. Slots store these.
#ifndef FC8_STORAGE_DIGEST_H
#define FC8_STORAGE_DIGEST_H

#include "base/buffer.h"

#include <zlib.h>

// The size plus one, above the CRC-32.
typedef uint64_t Digest;

// No content has either.
enum { DIGEST_MISSING, DIGEST_UNKNOWN };

static inline Digest digest_append(Digest start, const void *bytes, size_t size)
{
    uint64_t count = (start == DIGEST_MISSING ? 1 : start >> 32) + size;
    return count << 32 | (uint32_t)crc32_z((uint32_t)start, bytes, size);
}

static inline Digest digest_of(const Buffer *content)
{
    return content->bytes ? digest_append(DIGEST_MISSING, content->bytes, content->size)
                          : DIGEST_MISSING;
}

#endif

// Moves fields to or from a save state. One function per part serves both directions, so saving
// and loading cannot disagree. After a failure, loading leaves fields at their lowest value.
//
// A new field needs a new STREAM_VERSION, and a value for states of the versions before it.
#ifndef FC8_BASE_STREAM_H
#define FC8_BASE_STREAM_H

#include "base/buffer.h"

enum { STREAM_VERSION = 2 };

typedef struct {
    Buffer saved;
    const uint8_t *source; // NULL while saving
    size_t position, size; // in the source
    uint32_t version;
    bool failed;
} Stream;

static inline bool stream_is_loading(const Stream *stream)
{
    return stream->source != NULL;
}

void stream_bytes(Stream *stream, void *bytes, size_t size);

// Text that ends in a zero, in an array of `size` bytes.
void stream_text(Stream *stream, char *text, size_t size);

// Saves `value`, or loads one that must lie within low..high. Returns the value either way.
int64_t stream_number(Stream *stream, int64_t value, int64_t low, int64_t high);

// The same for an integer, enum or bool field of any width. Saving does not write to the field.
#define STREAM_FIELD(stream, field, low, high)                                                     \
    (stream_is_loading(stream)                                                                     \
         ? (void)((field) = (__typeof__(field))stream_number((stream), 0, (low), (high)))          \
         : (void)stream_number((stream), (int64_t)(field), (low), (high)))

#endif

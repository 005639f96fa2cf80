#include "base/stream.h"

#include <string.h>

void stream_bytes(Stream *stream, void *bytes, size_t size)
{
    if (size == 0)
        return;
    if (!stream_is_loading(stream)) {
        stream->failed = stream->failed || !buffer_append(&stream->saved, bytes, size);
        return;
    }
    stream->failed = stream->failed || size > stream->size - stream->position;
    if (stream->failed) {
        memset(bytes, 0, size);
        return;
    }
    memcpy(bytes, stream->source + stream->position, size);
    stream->position += size;
}

// Numbers are zigzag-coded, then written seven bits a byte, lowest first.
static void save_number(Stream *stream, int64_t value)
{
    uint64_t bits = (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0);
    uint8_t bytes[10];
    size_t size = 0;
    for (; bits >= 0x80; bits >>= 7)
        bytes[size++] = (uint8_t)(bits | 0x80);
    bytes[size++] = (uint8_t)bits;
    stream_bytes(stream, bytes, size);
}

static int64_t load_number(Stream *stream)
{
    uint64_t bits = 0;
    uint8_t byte = 0x80;
    for (int shift = 0; shift < 64 && (byte & 0x80); shift += 7) {
        stream_bytes(stream, &byte, 1);
        bits |= (uint64_t)(byte & 0x7f) << shift;
    }
    return (int64_t)(bits >> 1 ^ (bits & 1 ? UINT64_MAX : 0));
}

int64_t stream_number(Stream *stream, int64_t value, int64_t low, int64_t high)
{
    if (stream_is_loading(stream))
        value = load_number(stream);
    else
        save_number(stream, value);
    if (value < low || value > high)
        stream->failed = true;
    return stream->failed ? low : value;
}

void stream_text(Stream *stream, char *text, size_t size)
{
    bool is_loading = stream_is_loading(stream);
    size_t length =
        (size_t)stream_number(stream, is_loading ? 0 : (int64_t)strlen(text), 0, (int64_t)size - 1);
    if (is_loading)
        memset(text, 0, size);
    stream_bytes(stream, text, length);
}

#include "base/buffer.h"

#include "base/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool buffer_set(Buffer *content, const void *bytes, size_t size)
{
    Buffer fresh = {0};
    if (!buffer_append(&fresh, bytes, size))
        return false;
    free(content->bytes);
    *content = fresh;
    return true;
}

void *buffer_reserve(Buffer *buffer, size_t size)
{
    size_t needed = buffer->size + size + 1;
    if (needed > buffer->capacity) {
        size_t capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
        uint8_t *grown = realloc(buffer->bytes, capacity);
        if (!grown) {
            buffer->has_lost_bytes = true;
            return NULL;
        }
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    return buffer->bytes + buffer->size;
}

bool buffer_append(Buffer *buffer, const void *bytes, size_t size)
{
    uint8_t *room = buffer_reserve(buffer, size);
    if (!room)
        return false;
    if (size > 0)
        memcpy(room, bytes, size);
    room[size] = '\0';
    buffer->size += size;
    return true;
}

bool buffer_append_text(Buffer *buffer, const char *text)
{
    return buffer_append(buffer, text, strlen(text));
}

bool buffer_append_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = buffer_reserve(buffer, size);
    if (!room)
        return false;
    va_start(arguments, format);
    (void)vsnprintf(room, size + 1, format, arguments);
    va_end(arguments);
    buffer->size += size;
    return true;
}

bool buffer_finish(Buffer *buffer, fc8_message *why)
{
    if (!buffer->has_lost_bytes && buffer_append(buffer, "", 0))
        return true;
    buffer_free(buffer);
    return message_no_memory(why);
}

Buffer buffer_copy(const Buffer *content)
{
    Buffer copy = {0};
    if (content->bytes)
        buffer_append(&copy, content->bytes, content->size);
    return copy;
}

bool buffer_equals(const Buffer *content, const void *bytes, size_t size)
{
    return content->bytes && content->size == size && memcmp(content->bytes, bytes, size) == 0;
}

void buffer_free(Buffer *content)
{
    free(content->bytes);
    *content = (Buffer){0};
}

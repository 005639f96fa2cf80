#include "studio/project/recovery_file.h"

#include "base/message.h"
#include "base/stream.h"

#include <string.h>

enum { RECOVERY_VERSION = 1, LAST_CART_VERSION = 999, LABEL_COLOURS = 32 };
static const char signature[] = "fc8 recovery\n";

typedef struct {
    Path name, path;
    Buffer text;
    Content saved, now;
} Record;

static void stream_block(Stream *stream, Buffer *block, int64_t limit)
{
    int64_t size = stream_number(stream, block->bytes ? (int64_t)block->size : -1, -1, limit);
    if (size < 0)
        return;
    if (stream_is_loading(stream)) {
        stream->failed = !buffer_reserve(block, (size_t)size);
        if (stream->failed)
            return;
        block->size = (size_t)size;
        block->bytes[size] = '\0';
    }
    stream_bytes(stream, block->bytes, block->size);
}

static void stream_record(Stream *stream, Record *record)
{
    stream_text(stream, record->name.text, PATH_SIZE);
    stream_text(stream, record->path.text, PATH_SIZE);
    STREAM_FIELD(stream, record->saved.version, 0, LAST_CART_VERSION);
    STREAM_FIELD(stream, record->saved.lines_before, 0, FC8_MAX_FILE_SIZE + 1);
    stream_block(stream, &record->text, FC8_MAX_FILE_SIZE);
    for (int index = 0; index < CONTENT_PARTS; index++)
        stream_block(stream, &record->saved.parts[index], FC8_MAX_CODE_SIZE);
    for (int index = 0; index < CONTENT_PARTS; index++)
        stream_block(stream, &record->now.parts[index], FC8_MAX_CODE_SIZE);
}

static bool is_recorded(const OpenCart *cart, int part)
{
    return part == PART_CODE || open_cart_is_unsaved(cart, part);
}

Buffer recovery_file_write(const OpenCart *cart, int64_t time)
{
    const Document *document = cart->document;
    int count = 0;
    for (int part = PART_CODE; part < document->part_count; part++)
        count += is_recorded(cart, part);
    Stream stream = {0};
    buffer_append_text(&stream.saved, signature);
    stream_number(&stream, RECOVERY_VERSION, 1, RECOVERY_VERSION);
    stream_number(&stream, time, INT64_MIN, INT64_MAX);
    stream_number(&stream, count, 1, MOST_PARTS);
    for (int part = PART_CODE; part < document->part_count; part++) {
        const SourceFile *file = cart->files[part];
        const char *name = document->parts[part].name;
        if (is_recorded(cart, part))
            stream_record(&stream,
                          &(Record){path_format("%s", name ? name : ""), file->path, file->text,
                                    file->saved, content_view(document, part)});
    }
    if (stream.failed || stream.saved.has_lost_bytes)
        buffer_free(&stream.saved);
    return stream.saved;
}

static bool is_whole(const Content *content, bool is_cart)
{
    const Buffer *rom = &content->parts[PART_ROM];
    const Buffer *label = &content->parts[PART_LABEL];
    for (size_t i = 0; i < label->size; i++)
        if (label->bytes[i] >= LABEL_COLOURS)
            return false;
    return content->parts[PART_CODE].bytes &&
           (is_cart ? rom->size == FC8_ROM_SIZE && label->bytes &&
                          (label->size == 0 || label->size == FC8_LABEL_SIZE)
                    : !rom->bytes && !label->bytes);
}

static bool read_record(Stream *stream, OpenCart *cart, bool is_cart)
{
    Record record = {0};
    stream_record(stream, &record);
    int part = -1;
    if (!stream->failed && is_whole(&record.saved, is_cart) && is_whole(&record.now, is_cart) &&
        (is_cart || strchr(record.path.text, '.')))
        part =
            open_cart_add(cart, is_cart ? NULL : record.name.text, record.path.text, &record.saved);
    else
        content_free(&record.saved);
    bool is_read = part >= 0 && open_cart_replace(cart, part, &record.now);
    if (is_read) {
        cart->files[part]->text = record.text;
        cart->files[part]->is_lost = *record.path.text != '\0';
    } else {
        buffer_free(&record.text);
    }
    content_free(&record.now);
    return is_read;
}

bool recovery_file_read(OpenCart *cart, int64_t *time, const Buffer *bytes, fc8_message *why)
{
    if (!open_cart_start(cart, "", why))
        return false;
    size_t start = strlen(signature);
    if (bytes->size < start || memcmp(bytes->bytes, signature, start) != 0)
        return message_fail(why, "it is no recovery file");
    Stream stream = {.source = bytes->bytes, .position = start, .size = bytes->size};
    if (stream_number(&stream, 0, 1, INT32_MAX) > RECOVERY_VERSION)
        return message_fail(why, "it is from a later version of fc8");
    *time = stream_number(&stream, 0, INT64_MIN, INT64_MAX);
    int64_t count = stream_number(&stream, 0, 1, MOST_PARTS);
    for (int i = 0; i < count; i++)
        if (!read_record(&stream, cart, i == 0))
            return message_fail(why, "it is damaged");
    document_end_step(cart->document);
    return true;
}

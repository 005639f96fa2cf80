#include "storage/slots/slot.h"

#include "base/message.h"

#include <string.h>

static const uint8_t magic[8] = {'f', 'c', '8', ' ', 's', 'l', 'o', 't'};

enum { VERSION = 1, AT_VERSION = 8, AT_TIME = 9, AT_THUMBNAIL = 17 };
enum { AT_STATE = AT_THUMBNAIL + FC8_PIXELS, AT_STATE_SIZE = AT_STATE + 12 };

Buffer slot_pack(const SlotPreview *preview, const uint8_t *state, size_t size)
{
    uint8_t head[AT_STATE];
    memcpy(head, magic, sizeof magic);
    head[AT_VERSION] = VERSION;
    for (int i = 0; i < 8; i++)
        head[AT_TIME + i] = (uint8_t)((uint64_t)preview->saved_at >> 8 * i);
    memcpy(head + AT_THUMBNAIL, preview->thumbnail, FC8_PIXELS);
    Buffer file = {0};
    if (!buffer_set(&file, head, sizeof head) || !buffer_append(&file, state, size))
        buffer_free(&file);
    return file;
}

bool slot_is_slot(const Buffer *file)
{
    return file->size >= sizeof magic && memcmp(file->bytes, magic, sizeof magic) == 0;
}

bool slot_is_readable(const Buffer *file, fc8_message *why)
{
    if (!slot_is_slot(file) || file->size <= AT_STATE || file->bytes[AT_VERSION] == 0)
        return message_fail(why, "the state is damaged");
    if (file->bytes[AT_VERSION] > VERSION)
        return message_fail(why, "the state needs a later fc8");
    return true;
}

size_t slot_unpack(const Buffer *file, SlotPreview *preview, fc8_message *why)
{
    if (!slot_is_readable(file, why))
        return 0;
    // Five bytes of seconds last for millennia, and no damage to them can upset a calendar.
    preview->saved_at = 0;
    for (int i = 0; i < 5; i++)
        preview->saved_at |= (int64_t)file->bytes[AT_TIME + i] << 8 * i;
    for (size_t i = 0; i < FC8_PIXELS; i++)
        preview->thumbnail[i] = file->bytes[AT_THUMBNAIL + i] % FC8_COLOURS;
    return AT_STATE;
}

static size_t stated_size(const Buffer *file)
{
    size_t stated = 0;
    for (size_t i = 0; i < 4 && AT_STATE_SIZE + i < file->size; i++)
        stated |= (size_t)file->bytes[AT_STATE_SIZE + i] << 8 * i;
    return stated;
}

bool slot_is_whole(const Buffer *file, fc8_message *why)
{
    if (!slot_is_readable(file, why))
        return false;
    return (file->size >= AT_STATE_SIZE + 4 && stated_size(file) <= file->size - AT_STATE) ||
           message_fail(why, "the state is cut short");
}

Buffer slot_state(const Buffer *file)
{
    if (!slot_is_slot(file) || file->size <= AT_STATE)
        return (Buffer){0};
    size_t stated = stated_size(file);
    size_t rest = file->size - AT_STATE;
    return BUFFER_VIEW(file->bytes + AT_STATE, stated < rest ? stated : rest);
}

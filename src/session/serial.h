// The byte streams of serial(), and standard output, which printh() shares.
#ifndef FC8_SESSION_SERIAL_H
#define FC8_SESSION_SERIAL_H

#include "base/buffer.h"
#include "fc8/host.h"
#include "platform/streams.h"
#include "session/config.h"

typedef struct {
    Buffer content;
    size_t position;
} Drop;

typedef struct {
    bool may_wait; // for input; a window may not
    const Terminal *terminal;
    bool has_written, has_read;
    FILE *standard_input, *input, *output;
    Drop drops[2]; // a file, and an image
} Serial;

static inline bool serial_is_drop(int channel)
{
    return channel == FC8_SERIAL_DROPPED_FILE || channel == FC8_SERIAL_DROPPED_IMAGE;
}

bool serial_open(Serial *serial, const SessionConfig *config, fc8_message *why);

// False if the output file could not be written.
bool serial_close(Serial *serial);

size_t serial_read(Serial *serial, int channel, uint8_t *bytes, size_t size);
void serial_write(Serial *serial, int channel, const void *bytes, size_t size);
bool serial_is_ready(const Serial *serial, int channel);
void serial_flush(Serial *serial);

// Copies the bytes, in place of what was dropped before.
void serial_drop(Serial *serial, bool is_image, const Buffer *content);
void serial_forget_drops(Serial *serial);

#endif

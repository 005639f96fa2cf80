#include "session/serial.h"

#include <string.h>

bool serial_open(Serial *serial, const SessionConfig *config, fc8_message *why)
{
    serial->may_wait = config->is_unattended;
    serial->standard_input = config->has_no_standard_input ? NULL : streams_standard_input();
    serial->terminal = config->terminal;
    if (config->serial_input && !(serial->input = streams_open_input(config->serial_input, why)))
        return false;
    return !config->serial_output ||
           (serial->output = streams_open_output(config->serial_output, why));
}

bool serial_close(Serial *serial)
{
    serial_flush(serial);
    serial_forget_drops(serial);
    if (serial->input)
        fclose(serial->input);
    return streams_close_output(serial->output, "", NULL);
}

static FILE *input_of(const Serial *serial, int channel)
{
    if (channel == FC8_SERIAL_INPUT_FILE)
        return serial->input;
    return channel == FC8_SERIAL_STDIN ? serial->standard_input : NULL;
}

bool serial_is_ready(const Serial *serial, int channel)
{
    if (serial_is_drop(channel)) {
        const Drop *drop = &serial->drops[channel == FC8_SERIAL_DROPPED_IMAGE];
        return drop->position < drop->content.size;
    }
    FILE *input = input_of(serial, channel);
    return input && streams_is_ready(input);
}

static size_t read_drop(Drop *drop, uint8_t *bytes, size_t size)
{
    size_t left = drop->content.size - drop->position;
    size_t count = size < left ? size : left;
    if (count > 0)
        memcpy(bytes, drop->content.bytes + drop->position, count);
    drop->position += count;
    return count;
}

static size_t read_stream(Serial *serial, int channel, uint8_t *bytes, size_t size)
{
    // The other end may be waiting for our question.
    serial_flush(serial);
    FILE *input = input_of(serial, channel);
    size_t done = 0;
    while (input && done < size && (serial->may_wait || streams_is_ready(input))) {
        size_t count = streams_read(input, bytes + done, size - done);
        if (count == 0)
            break;
        done += count;
    }
    return done;
}

size_t serial_read(Serial *serial, int channel, uint8_t *bytes, size_t size)
{
    size_t count = serial_is_drop(channel)
                       ? read_drop(&serial->drops[channel == FC8_SERIAL_DROPPED_IMAGE], bytes, size)
                       : read_stream(serial, channel, bytes, size);
    serial->has_read |= count > 0;
    return count;
}

void serial_write(Serial *serial, int channel, const void *bytes, size_t size)
{
    serial->has_written = true;
    if (channel == FC8_SERIAL_STDOUT)
        serial->terminal->write(bytes, size);
    else if (channel == FC8_SERIAL_OUTPUT_FILE && serial->output)
        fwrite(bytes, 1, size, serial->output);
}

void serial_flush(Serial *serial)
{
    if (!serial->has_written)
        return;
    serial->has_written = false;
    serial->terminal->flush();
    if (serial->output)
        fflush(serial->output);
}

void serial_drop(Serial *serial, bool is_image, const Buffer *content)
{
    buffer_free(&serial->drops[is_image].content);
    serial->drops[is_image] = (Drop){buffer_copy(content), 0};
}

void serial_forget_drops(Serial *serial)
{
    serial_drop(serial, false, &(Buffer){0});
    serial_drop(serial, true, &(Buffer){0});
}

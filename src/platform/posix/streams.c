#include "platform/streams.h"

#include "base/message.h"
#include "platform/clock.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

FILE *streams_open_input(const char *path, fc8_message *why)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        message_fail(why, "cannot read %s: %s", path, strerror(errno));
    return file;
}

FILE *streams_open_output(const char *path, fc8_message *why)
{
    FILE *file = fopen(path, "wbe");
    if (!file)
        message_fail(why, "cannot write %s: %s", path, strerror(errno));
    return file;
}

bool streams_is_ready(FILE *file)
{
    struct pollfd wanted = {.fd = fileno(file), .events = POLLIN};
    return poll(&wanted, 1, 0) > 0 && (wanted.revents & POLLIN);
}

size_t streams_read(FILE *file, void *bytes, size_t size)
{
    ssize_t count = read(fileno(file), bytes, size);
    return count > 0 ? (size_t)count : 0;
}

bool streams_wait(FILE *file, int64_t until)
{
    int64_t left = until - clock_now();
    struct pollfd wanted = {.fd = fileno(file), .events = POLLIN};
    if (poll(&wanted, 1, left > 0 ? (int)(left / 1000) : 0) != 0)
        return wanted.revents != 0;
    clock_sleep_until(until); // poll() counts whole milliseconds
    return false;
}

bool streams_is_terminal(FILE *file)
{
    return isatty(fileno(file));
}

#include "cli/standard_streams.h"

#include "base/message.h"
#include "platform/streams.h"

#include <string.h>

static void report(const char *line)
{
    (void)fprintf(stderr, "%s\n", line);
}

// The bytes may hold zeros. Tabs and line ends stay.
static void write_plain(const unsigned char *text, size_t size)
{
    for (size_t at = 0, length; at < size; at += length ? length : 1) {
        unsigned char next[5] = {0};
        memcpy(next, text + at, size - at < 4 ? size - at : 4);
        length = *next == '\n' || *next == '\t' ? 1 : message_plain_length(next);
        fwrite(length ? (const void *)next : "?", 1, length ? length : 1, stdout);
    }
}

static void write_output(const void *bytes, size_t size)
{
    static enum { UNKNOWN, TERMINAL, ELSEWHERE } destination;
    if (destination == UNKNOWN)
        destination = streams_is_terminal(stdout) ? TERMINAL : ELSEWHERE;
    if (destination == TERMINAL)
        write_plain(bytes, size);
    else
        fwrite(bytes, 1, size, stdout);
}

static void flush_output(void)
{
    fflush(stdout);
}

const Terminal standard_streams = {report, write_output, flush_output};

bool standard_streams_have_failed(void)
{
    return fflush(stdout) != 0 || ferror(stdout);
}

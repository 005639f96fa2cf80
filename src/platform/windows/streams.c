#include "platform/streams.h"

#include "platform/clock.h"
#include "platform/windows/handles.h"

#include <fcntl.h>
#include <io.h>

static FILE *open_stream(const char *path, bool is_output, fc8_message *why)
{
    Wide wide = wide_path_or_device(path);
    bool is_new = is_output && !wide_names_device(&wide);
    HANDLE file = handles_open(&wide, is_output ? GENERIC_WRITE : GENERIC_READ,
                               is_new ? CREATE_ALWAYS : OPEN_EXISTING, 0);
    FILE *stream =
        file == INVALID_HANDLE_VALUE
            ? NULL
            : _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), is_output ? "wb" : "rb");
    if (!stream) {
        handles_close(file);
        wide_fail(is_output ? "write" : "read", path, why);
    }
    return stream;
}

FILE *streams_open_input(const char *path, fc8_message *why)
{
    return open_stream(path, false, why);
}

FILE *streams_open_output(const char *path, fc8_message *why)
{
    return open_stream(path, true, why);
}

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file)); // NOLINT(performance-no-int-to-ptr)
}

// A console gives a line only once it is ended.
static bool has_typed_line(HANDLE console)
{
    INPUT_RECORD events[512];
    DWORD count = 0;
    PeekConsoleInputW(console, events, ARRAYSIZE(events), &count);
    for (DWORD i = 0; i < count; i++)
        if (events[i].EventType == KEY_EVENT && events[i].Event.KeyEvent.bKeyDown &&
            events[i].Event.KeyEvent.uChar.UnicodeChar == L'\r')
            return true;
    return false;
}

bool streams_is_ready(FILE *file)
{
    HANDLE handle = handle_of(file);
    DWORD count = 0;
    if (GetFileType(handle) == FILE_TYPE_PIPE)
        return PeekNamedPipe(handle, NULL, 0, NULL, &count, NULL) && count > 0;
    return !streams_is_terminal(file) || has_typed_line(handle);
}

static bool is_broken_pipe(HANDLE handle)
{
    return GetFileType(handle) == FILE_TYPE_PIPE &&
           !PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL);
}

// A pipe that another program has made cannot be waited on.
bool streams_wait(FILE *file, int64_t until)
{
    enum { NAP = CLOCK_SECOND / 250 };
    while (!streams_is_ready(file) && !is_broken_pipe(handle_of(file))) {
        int64_t now = clock_now();
        if (now >= until)
            return false;
        clock_sleep_until(now + NAP < until ? now + NAP : until);
    }
    return true;
}

size_t streams_read(FILE *file, void *bytes, size_t size)
{
    DWORD count = 0;
    return ReadFile(handle_of(file), bytes, (DWORD)size, &count, NULL) ? count : 0;
}

bool streams_is_terminal(FILE *file)
{
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

#include "frontends/sdl/log.h"

#include "base/message.h"
#include "fc8/fc8.h"
#include "platform/files.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 2048 };

// A home that cannot be written is no reason not to play, so failures pass in silence.
void log_open(Log *log, const Home *home)
{
    log->path = path_join(home->folder.text, "log.txt");
    files_remove(log->path.text);
    log_print(log, "fc8 %s", FC8_VERSION);
}

void log_print(const Log *log, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    message_make_plain(line);
    size_t size = strlen(line);
    line[size] = '\n';
    fc8_message why;
    files_append(log->path.text, line, size + 1, &why);
}

#include "base/terminal.h"

#include "base/message.h"
#include "base/path.h"

#include <stdarg.h>
#include <stdio.h>

void terminal_report(const Terminal *terminal, const char *format, ...)
{
    char line[PATH_SIZE + 2 * FC8_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    message_make_plain(line);
    terminal->report(line);
}

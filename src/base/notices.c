#include "base/notices.h"

#include "base/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

__attribute__((format(printf, 2, 0))) static const char *add(Notices *notices, const char *format,
                                                             va_list arguments)
{
    char *text = notices->queue[notices->added++ % NOTICES_KEPT].text;
    if (notices->added - notices->taken > NOTICES_KEPT)
        notices->taken++;
    (void)vsnprintf(text, FC8_MESSAGE_SIZE, format, arguments);
    message_make_plain(text);
    return text;
}

void notices_tell(Notices *notices, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(notices, format, arguments);
    va_end(arguments);
}

void notices_alert(Notices *notices, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    terminal_report(notices->terminal, "fc8: %s", add(notices, format, arguments));
    va_end(arguments);
}

void notices_warn(Notices *notices, const char *text)
{
    if (notices->warning_count == NOTICES_WARNINGS)
        return;
    uint32_t sum = (uint32_t)crc32_z(0, (const uint8_t *)text, strlen(text));
    for (int i = 0; i < notices->warning_count; i++)
        if (notices->warned[i] == sum)
            return;
    notices->warned[notices->warning_count++] = sum;
    notices_alert(notices, "%s", text);
}

bool notices_take(Notices *notices, fc8_message *notice)
{
    if (notices->taken == notices->added)
        return false;
    *notice = notices->queue[notices->taken++ % NOTICES_KEPT];
    return true;
}

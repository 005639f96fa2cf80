// The library's version, and the functions that take the structs of its first.
#include "fc8/fc8.h"

#include <stdlib.h>

#define SIZE_UP_TO(type, field) (offsetof(type, field) + sizeof(((type *)NULL)->field))

const char *fc8_version(void)
{
    return FC8_VERSION;
}

void fc8_free(void *bytes)
{
    free(bytes);
}

fc8_console *(fc8_create)(const fc8_host *host)
{
    return fc8_create_sized(host, SIZE_UP_TO(fc8_host, serial_ready));
}

unsigned(fc8_tick)(fc8_console *console, const fc8_input *input)
{
    return fc8_tick_sized(console, input, SIZE_UP_TO(fc8_input, pasted));
}

_Static_assert(sizeof(fc8_status) - SIZE_UP_TO(fc8_status, is_starting) < _Alignof(fc8_status),
               "once the status grows, this function must return the first version's struct");

fc8_status(fc8_get_status)(const fc8_console *console)
{
    return fc8_get_status_inline(console);
}

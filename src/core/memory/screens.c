#include "core/memory/screens.h"

static void exchange_with_first(Ram *ram, int screen)
{
    if (screen == 0)
        return;
    uint8_t *spare = ram->spare_screens->pixels[screen - 1], held[RAM_PAGE_SIZE];
    memcpy(held, spare, RAM_PAGE_SIZE);
    memcpy(spare, ram->bytes + RAM_SCREEN, RAM_PAGE_SIZE);
    memcpy(ram->bytes + RAM_SCREEN, held, RAM_PAGE_SIZE);
}

void screens_choose(Ram *ram, int screen)
{
    if (screen == ram->screen)
        return;
    if (!ram->spare_screens->are_used)
        *ram->spare_screens = (SpareScreens){.are_used = true};
    exchange_with_first(ram, ram->screen);
    exchange_with_first(ram, screen);
    ram->screen = screen;
}

void screens_stream(Ram *ram, Stream *stream)
{
    SpareScreens *spare = ram->spare_screens;
    if (stream->version >= 2)
        STREAM_FIELD(stream, spare->are_used, false, true);
    else
        spare->are_used = false;
    if (spare->are_used) {
        STREAM_FIELD(stream, ram->screen, 0, SCREENS - 1);
        stream_bytes(stream, spare->pixels, sizeof spare->pixels);
    } else if (stream_is_loading(stream)) {
        ram->screen = 0;
    }
}

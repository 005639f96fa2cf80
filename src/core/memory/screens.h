// The four screens between which _map_display() switches. The chosen one is at RAM_SCREEN, and the
// first is always the one on display.
#ifndef FC8_CORE_MEMORY_SCREENS_H
#define FC8_CORE_MEMORY_SCREENS_H

#include "core/memory/ram.h"

enum { SCREENS = 4 };

// All but the first. The first waits in the chosen one's place.
typedef struct SpareScreens {
    bool are_used; // until then the pixels mean nothing
    uint8_t pixels[SCREENS - 1][RAM_PAGE_SIZE];
} SpareScreens;

// `screen` is from 0 to SCREENS - 1.
void screens_choose(Ram *ram, int screen);

static inline const uint8_t *screens_first(const Ram *ram)
{
    return ram->screen ? ram->spare_screens->pixels[ram->screen - 1] : ram->bytes + RAM_SCREEN;
}

void screens_stream(Ram *ram, Stream *stream);

#endif

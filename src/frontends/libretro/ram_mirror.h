// The console's memory for a front end's cheats and achievements. A write to the real memory may
// remap it or move the map, so the front end has a copy, whose changes become pokes.
#ifndef FC8_LIBRETRO_RAM_MIRROR_H
#define FC8_LIBRETRO_RAM_MIRROR_H

#include "session/session.h"

#include <libretro.h>

typedef struct {
    uint8_t bytes[FC8_RAM_SIZE]; // the front end's to read and write
    uint8_t before_pokes[FC8_RAM_SIZE];
    bool is_lent; // until then it is not kept up, which spares a handheld two passes a frame
    struct retro_memory_descriptor descriptor;
} RamMirror;

uint8_t *ram_mirror_lend(RamMirror *mirror, const Session *session);

// Offers it as a memory map.
void ram_mirror_describe(RamMirror *mirror, const Session *session,
                         retro_environment_t environment);

// After anything that may have changed the console, or the change passes for the front end's.
void ram_mirror_refresh(RamMirror *mirror, const Session *session);

// Pokes what the front end has written since.
void ram_mirror_apply(RamMirror *mirror, Session *session);

#endif

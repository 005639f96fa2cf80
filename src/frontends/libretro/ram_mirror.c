#include "frontends/libretro/ram_mirror.h"

uint8_t *ram_mirror_lend(RamMirror *mirror, const Session *session)
{
    if (!mirror->is_lent) {
        mirror->is_lent = true;
        ram_mirror_refresh(mirror, session);
    }
    return mirror->bytes;
}

void ram_mirror_describe(RamMirror *mirror, const Session *session, retro_environment_t environment)
{
    mirror->descriptor = (struct retro_memory_descriptor){
        .flags = RETRO_MEMDESC_SYSTEM_RAM, .ptr = mirror->bytes, .len = FC8_RAM_SIZE};
    if (environment(RETRO_ENVIRONMENT_SET_MEMORY_MAPS,
                    &(struct retro_memory_map){&mirror->descriptor, 1}))
        ram_mirror_lend(mirror, session);
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS, &(bool){true});
}

void ram_mirror_refresh(RamMirror *mirror, const Session *session)
{
    if (mirror->is_lent)
        fc8_read_ram(session_console(session), 0, mirror->bytes, FC8_RAM_SIZE);
}

void ram_mirror_apply(RamMirror *mirror, Session *session)
{
    if (!mirror->is_lent || fc8_ram_equals(session_console(session), mirror->bytes))
        return;
    fc8_read_ram(session_console(session), 0, mirror->before_pokes, FC8_RAM_SIZE);
    for (size_t address = 0; address < FC8_RAM_SIZE; address++)
        if (mirror->bytes[address] != mirror->before_pokes[address])
            session_poke(session, (uint16_t)address, mirror->bytes[address]);
    ram_mirror_refresh(mirror, session);
}

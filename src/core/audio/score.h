// Where sound effects and music patterns lie in RAM. They are read anew for every block, so a poke
// is heard at once.
#ifndef FC8_CORE_AUDIO_SCORE_H
#define FC8_CORE_AUDIO_SCORE_H

#include "base/sfx.h"
#include "core/memory/ram.h"

static inline int sfx_address(int index)
{
    return RAM_SFX + index * (int)sizeof(Sfx);
}

static inline const Sfx *sfx_at(const Ram *ram, int index)
{
    return (const Sfx *)&ram->bytes[sfx_address(index)];
}

static inline uint8_t filter_stronger(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

static inline bool pattern_has(const Ram *ram, int pattern, PatternFlag flag)
{
    return ram->bytes[RAM_MUSIC + pattern * 4 + (int)flag] & 0x80;
}

static inline int pattern_sfx(const Ram *ram, int pattern, int channel)
{
    int index = ram->bytes[RAM_MUSIC + pattern * 4 + channel] & 0x7f;
    return index < SFX_COUNT ? index : NO_SFX;
}

static inline int audio_clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

#endif

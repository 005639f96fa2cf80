// The queue of unsigned 8-bit samples, at a quarter of the rate, that serial(0x808) fills.
#ifndef FC8_CORE_AUDIO_PCM_H
#define FC8_CORE_AUDIO_PCM_H

#include "core/memory/ram.h"

enum { PCM_REPEATS = 4 };

typedef struct {
    uint16_t first, count; // a queue that overflows wraps
    int repeats;           // of `level` so far
    int level;
    uint8_t ring[0x10000];
} Pcm;

void pcm_queue(Pcm *pcm, const Ram *ram, uint16_t address, int length);
void pcm_add_to(Pcm *pcm, const Ram *ram, int16_t *samples, int count);

#endif

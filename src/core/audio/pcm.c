#include "core/audio/pcm.h"

#include "core/audio/score.h"

enum { UNFILTERED_PCM = 0x20 }; // in RAM_MISC_FLAGS

void pcm_queue(Pcm *pcm, const Ram *ram, uint16_t address, int length)
{
    for (int i = 0; i < length; i++, pcm->count++)
        pcm->ring[(uint16_t)(pcm->first + pcm->count)] = ram_peek(ram, (uint16_t)(address + i));
}

static int take_level(Pcm *pcm)
{
    if (!pcm->count)
        return 0;
    pcm->count--;
    return (pcm->ring[pcm->first++] - 128) * 192;
}

void pcm_add_to(Pcm *pcm, const Ram *ram, int16_t *samples, int count)
{
    if (!pcm->count)
        return;
    bool is_filtered = !(ram->bytes[RAM_MISC_FLAGS] & UNFILTERED_PCM);
    for (int i = 0; i < count; i++) {
        int previous = pcm->level;
        if (pcm->repeats == 0)
            pcm->level = take_level(pcm);
        pcm->repeats = (pcm->repeats + 1) % PCM_REPEATS;
        int sample = samples[i] + (is_filtered ? (previous + pcm->level) / 2 : pcm->level);
        samples[i] = (int16_t)audio_clamp(sample, -INT16_MAX, INT16_MAX);
    }
}

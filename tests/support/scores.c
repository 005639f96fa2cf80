#include "support/scores.h"

int scores_random(uint32_t *seed, int limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 8) % (uint32_t)limit);
}

Sfx scores_random_sfx(uint32_t *seed, SfxSet instruments)
{
    Sfx sfx = {.filters = (uint8_t)scores_random(seed, 216), .speed = 2};
    for (int row = 0; row < SFX_NOTES; row++) {
        Note note = {.pitch = scores_random(seed, PITCH_COUNT)};
        note.instrument = row % SFX_INSTRUMENTS;
        note.volume = 1 + scores_random(seed, LOUDEST_NOTE);
        note.effect = (Effect)scores_random(seed, 8);
        note.is_custom = instruments & sfx_bit(note.instrument);
        sfx_set_note(&sfx, row, note);
    }
    return sfx;
}

void scores_write_song(Document *document, uint32_t seed)
{
    Score score = *score_of(document);
    score.sfx[1] = scores_random_sfx(&seed, sfx_bit(2));
    score.sfx[2] = scores_random_sfx(&seed, 0);
    score.sfx[2].loop_start = 0x80;
    for (int index = 8; index <= 13; index++)
        score.sfx[index] = scores_random_sfx(&seed, sfx_bit(1) | sfx_bit(2));
    score.patterns[0] = (Pattern){{8, 9, CHANNEL_OFF | 3, CHANNEL_OFF | 4}};
    score.patterns[1] = (Pattern){{CHANNEL_FLAG | 10, 9, 11, CHANNEL_OFF | 4}};
    score.patterns[2] = (Pattern){{12, CHANNEL_FLAG | 13, CHANNEL_OFF | 3, 8}};
    score_write(document, &score);
    document_end_step(document);
}

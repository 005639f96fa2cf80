#include "studio/score/score.h"

#include <assert.h>

static_assert(SCORE_ADDRESS + sizeof(Score) == FC8_ROM_SIZE, "the score ends the ROM");

enum { FIRST_SFX_ADDRESS = SCORE_ADDRESS + offsetof(Score, sfx) };

void score_write(Document *document, const Score *score)
{
    document_write_rom(document, SCORE_ADDRESS, score, sizeof *score);
}

void score_write_sfx(Document *document, int index, const Sfx *sfx)
{
    document_write_rom(document, FIRST_SFX_ADDRESS + index * sizeof *sfx, sfx, sizeof *sfx);
}

void score_write_pattern(Document *document, int index, const Pattern *pattern)
{
    document_write_rom(document, SCORE_ADDRESS + index * sizeof *pattern, pattern, sizeof *pattern);
}

SfxSet score_played_by(const Score *score, Range patterns)
{
    SfxSet played = 0;
    for (int index = patterns.first; index <= patterns.last; index++)
        for (int channel = 0; channel < CHANNELS; channel++)
            played |= sfx_bit(channel_sfx(&score->patterns[index], channel));
    return played;
}

SfxSet sfx_instruments(const Sfx *sfx)
{
    SfxSet instruments = 0;
    for (int row = 0; row < SFX_NOTES && !sfx_is_waveform(sfx); row++) {
        Note note = sfx_note(sfx, row);
        if (note.is_custom && note.volume)
            instruments |= sfx_bit(note.instrument);
    }
    return instruments;
}

static SfxSet direct_instruments(const Score *score, SfxSet set)
{
    SfxSet instruments = 0;
    for (int index = 0; index < SFX_COUNT; index++)
        if (set & sfx_bit(index))
            instruments |= sfx_instruments(&score->sfx[index]);
    return instruments;
}

SfxSet score_instruments_of(const Score *score, SfxSet set)
{
    SfxSet instruments = direct_instruments(score, set);
    return instruments | direct_instruments(score, instruments);
}

SfxSet score_free_sfx(const Score *score)
{
    SfxSet silent = 0;
    for (int index = 0; index < SFX_COUNT; index++)
        if (sfx_is_silent(&score->sfx[index]))
            silent |= sfx_bit(index);
    return silent & ~score_played_by(score, (Range){0, PATTERN_COUNT - 1}) &
           ~direct_instruments(score, ~silent);
}

int sfx_set_pick(SfxSet set)
{
    for (int step = 0; step < SFX_COUNT; step++) {
        int index = (SFX_INSTRUMENTS + step) % SFX_COUNT;
        if (set & sfx_bit(index))
            return index;
    }
    return NO_SFX;
}

bool sfx_note_matters(const Sfx *sfx, int row)
{
    enum { ARPEGGIO_NOTES = 4 };
    if (sfx_note(sfx, row).volume || sfx_note(sfx, row).effect == EFFECT_SLIDE)
        return true;
    Note next = row + 1 < SFX_NOTES ? sfx_note(sfx, row + 1) : (Note){0};
    if (next.volume && next.effect == EFFECT_SLIDE)
        return true;
    for (int step = 0; step < ARPEGGIO_NOTES; step++) {
        Note other = sfx_note(sfx, row - row % ARPEGGIO_NOTES + step);
        if (other.volume && other.effect >= EFFECT_FAST_ARPEGGIO)
            return true;
    }
    return false;
}

bool sfx_is_silent(const Sfx *sfx)
{
    for (int row = 0; row < SFX_NOTES; row++)
        if (sfx_note(sfx, row).volume)
            return false;
    return !sfx_is_waveform(sfx);
}

bool pattern_is_silent(const Pattern *pattern)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        if (channel_sfx(pattern, channel) != NO_SFX)
            return false;
    return true;
}

ScorePlace score_place_of(const Change *change)
{
    ScorePlace place = {-1, -1, -1};
    if (change->part != PART_ROM || change->at < SCORE_ADDRESS || change->at >= FC8_ROM_SIZE)
        return place;
    if (change->at < FIRST_SFX_ADDRESS) {
        place.pattern = (int)((change->at - SCORE_ADDRESS) / sizeof(Pattern));
        return place;
    }
    // The last sfx, since the instruments that were pasted with it come before.
    int offset = (int)change->at - FIRST_SFX_ADDRESS, size = sizeof(Sfx);
    place.sfx = (offset + (int)change->size - 1) / size;
    if (offset / size == place.sfx && offset % size / 2 < SFX_NOTES)
        place.note = offset % size / 2;
    return place;
}

bool score_changed_filters(const Change *change)
{
    return score_place_of(change).sfx != NO_SFX && change->size == 1 &&
           (change->at - FIRST_SFX_ADDRESS) % sizeof(Sfx) == offsetof(Sfx, filters);
}

// The sound effects and music patterns of a document. "Sfx" is a sound effect, and "effect" what
// bends one note.
#ifndef FC8_STUDIO_SCORE_SCORE_H
#define FC8_STUDIO_SCORE_SCORE_H

#include "base/sfx.h"
#include "studio/document/document.h"

enum { CHANNELS = 4, SEMITONES = 12, WAVEFORM_SAMPLES = 64 };
enum { SCORE_ADDRESS = 0x3100 };

// A channel's byte is its sfx, which it keeps while it is off, and one of the pattern's flags.
enum { CHANNEL_SFX = 0x3f, CHANNEL_OFF = 0x40, CHANNEL_FLAG = 0x80 };

typedef struct {
    uint8_t channels[CHANNELS];
} Pattern;

// As it lies in ROM.
typedef struct {
    Pattern patterns[PATTERN_COUNT];
    Sfx sfx[SFX_COUNT];
} Score;

// Of notes, sfx or patterns, with both ends in it.
typedef struct {
    int first, last;
} Range;

static inline Range range_between(int a, int b)
{
    return a < b ? (Range){a, b} : (Range){b, a};
}

static inline int range_count(Range range)
{
    return range.last - range.first + 1;
}

static inline bool range_holds(Range range, int index)
{
    return index >= range.first && index <= range.last;
}

static inline const Score *score_of(const Document *document)
{
    return (const Score *)(document_rom(document) + SCORE_ADDRESS);
}

// The channel's sfx, or NO_SFX while it is off.
static inline int channel_sfx(const Pattern *pattern, int channel)
{
    int byte = pattern->channels[channel];
    return byte & CHANNEL_OFF ? NO_SFX : byte & CHANNEL_SFX;
}

static inline bool pattern_flag(const Pattern *pattern, PatternFlag flag)
{
    return pattern->channels[flag] & CHANNEL_FLAG;
}

// Each of these is one edit.
void score_write(Document *document, const Score *score);
void score_write_sfx(Document *document, int index, const Sfx *sfx);
void score_write_pattern(Document *document, int index, const Pattern *pattern);

// Sets of sfx are a bit each.
typedef uint64_t SfxSet;

static inline SfxSet sfx_bit(int index)
{
    return index == NO_SFX ? 0 : (SfxSet)1 << index;
}

SfxSet score_played_by(const Score *score, Range patterns);
SfxSet sfx_instruments(const Sfx *sfx);
// The instruments of these, and the instruments' own.
SfxSet score_instruments_of(const Score *score, SfxSet set);
// Those that are silent, and that no pattern plays and no note has for its instrument.
SfxSet score_free_sfx(const Score *score);

// The first of the set from 8 on, so that the places for instruments go last. Or NO_SFX.
int sfx_set_pick(SfxSet set);

// Also true of a silent note whose pitch a slide or an arpeggio plays.
bool sfx_note_matters(const Sfx *sfx, int row);
bool sfx_is_silent(const Sfx *sfx);
bool pattern_is_silent(const Pattern *pattern);

// What a place is not in is -1.
typedef struct {
    int sfx, note;
    int pattern;
} ScorePlace;

ScorePlace score_place_of(const Change *change);
bool score_changed_filters(const Change *change); // and nothing else

#endif

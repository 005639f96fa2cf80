#include "studio/score/pattern_edits.h"

// As in a new cart.
static const Pattern blank = {{CHANNEL_OFF | 1, CHANNEL_OFF | 2, CHANNEL_OFF | 3, CHANNEL_OFF | 4}};

static void flip_bit(Document *document, int pattern, int channel, uint8_t bit)
{
    Pattern edited = score_of(document)->patterns[pattern];
    edited.channels[channel] ^= bit;
    score_write_pattern(document, pattern, &edited);
}

void pattern_toggle_channel(Document *document, int pattern, int channel)
{
    flip_bit(document, pattern, channel, CHANNEL_OFF);
}

void pattern_toggle_flag(Document *document, int pattern, PatternFlag flag)
{
    flip_bit(document, pattern, (int)flag, CHANNEL_FLAG);
}

void pattern_set_channel(Document *document, int pattern, int channel, int sfx)
{
    Pattern edited = score_of(document)->patterns[pattern];
    edited.channels[channel] = (uint8_t)((edited.channels[channel] & CHANNEL_FLAG) | sfx);
    score_write_pattern(document, pattern, &edited);
}

void patterns_clear(Document *document, Range range)
{
    Score score = *score_of(document);
    for (int index = range.first; index <= range.last; index++)
        score.patterns[index] = blank;
    score_write(document, &score);
}

bool patterns_insert(Document *document, int pattern)
{
    Score score = *score_of(document);
    if (!pattern_is_silent(&score.patterns[PATTERN_COUNT - 1]))
        return false;
    for (int index = PATTERN_COUNT - 1; index > pattern; index--)
        score.patterns[index] = score.patterns[index - 1];
    score.patterns[pattern] = blank;
    score_write(document, &score);
    return true;
}

void patterns_delete(Document *document, Range range)
{
    Score score = *score_of(document);
    for (int index = range.first; index < PATTERN_COUNT; index++) {
        int from = index + range_count(range);
        score.patterns[index] = from < PATTERN_COUNT ? score.patterns[from] : blank;
    }
    score_write(document, &score);
}

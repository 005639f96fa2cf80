#include "studio/score/snippet.h"

#include "base/message.h"

#include <string.h>

static const SfxSet instrument_slots = (1 << SFX_INSTRUMENTS) - 1;

static SfxSet set_of(Range range)
{
    SfxSet set = 0;
    for (int index = range.first; index <= range.last; index++)
        set |= sfx_bit(index);
    return set;
}

static void add_sfx(Snippet *snippet, const Score *score, SfxSet set)
{
    for (int slot = 0; slot < SFX_COUNT; slot++)
        if (set & sfx_bit(slot))
            snippet->sfx[snippet->sfx_count++] = (SnippetSfx){slot, score->sfx[slot]};
}

// The instruments are put where their numbers do not run on into the range's, which is how a paste
// tells them from it.
void snippet_of_sfx(Snippet *snippet, const Score *score, Range range)
{
    SfxSet instruments = score_instruments_of(score, set_of(range));
    snippet->sfx_count = snippet->pattern_count = 0;
    add_sfx(snippet, score, instruments & set_of((Range){range.last + 1, SFX_COUNT - 1}));
    add_sfx(snippet, score, set_of(range));
    add_sfx(snippet, score, instruments & set_of((Range){0, range.first - 1}));
}

void snippet_of_patterns(Snippet *snippet, const Score *score, Range range)
{
    SfxSet played = score_played_by(score, range);
    snippet->sfx_count = 0;
    add_sfx(snippet, score, played | score_instruments_of(score, played));
    snippet->pattern_count = range_count(range);
    memcpy(snippet->patterns, &score->patterns[range.first],
           (size_t)range_count(range) * sizeof(Pattern));
}

// An entry is one of the snippet's sfx, and a set of entries has a bit for each.
typedef struct {
    const Snippet *snippet;
    Score score;
    SfxSet free, taken;            // of the cart's slots
    SfxSet instruments, waveforms; // of the entries
    int moved_to[SFX_COUNT];       // by the snippet's slots; NO_SFX until then
} Paste;

static void begin_paste(Paste *paste, const Snippet *snippet, const Score *score)
{
    *paste = (Paste){.snippet = snippet, .score = *score, .free = score_free_sfx(score)};
    for (int slot = 0; slot < SFX_COUNT; slot++)
        paste->moved_to[slot] = NO_SFX;
    SfxSet used = 0;
    for (int entry = 0; entry < snippet->sfx_count; entry++)
        used |= sfx_instruments(&snippet->sfx[entry].sfx) & ~sfx_bit(snippet->sfx[entry].slot);
    for (int entry = 0; entry < snippet->sfx_count; entry++) {
        if (!(used & sfx_bit(snippet->sfx[entry].slot)))
            continue;
        paste->instruments |= sfx_bit(entry);
        if (sfx_is_waveform(&snippet->sfx[entry].sfx))
            paste->waveforms |= sfx_bit(entry);
    }
}

// With its notes following their instruments. In an instrument, a custom note that is no drawn
// waveform plays the built-in wave of its number, which must therefore stay.
static Sfx renumbered(const Paste *paste, int entry)
{
    const Snippet *snippet = paste->snippet;
    Sfx sfx = snippet->sfx[entry].sfx;
    SfxSet followed = paste->instruments & sfx_bit(entry) ? paste->waveforms : paste->instruments;
    SfxSet slots = 0;
    for (int other = 0; other < snippet->sfx_count; other++)
        if (followed & sfx_bit(other))
            slots |= sfx_bit(snippet->sfx[other].slot);
    for (int row = 0; row < SFX_NOTES && !sfx_is_waveform(&sfx); row++) {
        Note note = sfx_note(&sfx, row);
        if (note.is_custom && slots & sfx_bit(note.instrument))
            note.instrument = paste->moved_to[note.instrument];
        sfx_set_note(&sfx, row, note);
    }
    return sfx;
}

// The filters' lowest bit only says in which view an sfx was edited.
static SfxSet slots_holding(const Score *score, Sfx sfx)
{
    SfxSet slots = 0;
    for (int slot = 0; slot < SFX_COUNT; slot++) {
        sfx.filters = (uint8_t)((sfx.filters & ~1) | (score->sfx[slot].filters & 1));
        if (memcmp(&sfx, &score->sfx[slot], sizeof sfx) == 0)
            slots |= sfx_bit(slot);
    }
    return slots;
}

typedef enum { THERE_ALREADY, THERE_ELSEWHERE, OWN_SLOT_FREE, ANY_FREE, PREFERENCES } Preference;

static bool try_to_place(Paste *paste, int entry, SfxSet allowed, Preference preference)
{
    Sfx sfx = renumbered(paste, entry);
    int own = paste->snippet->sfx[entry].slot;
    SfxSet same = slots_holding(&paste->score, sfx);
    const SfxSet choices[PREFERENCES] = {same & sfx_bit(own), same & ~paste->free,
                                         paste->free & sfx_bit(own), paste->free};
    int slot = sfx_set_pick(choices[preference] & allowed & ~paste->taken);
    if (slot == NO_SFX)
        return false;
    if (preference >= OWN_SLOT_FREE)
        paste->score.sfx[slot] = sfx;
    paste->taken |= sfx_bit(slot);
    paste->moved_to[own] = slot;
    return true;
}

// Returns how many found no room.
static int place(Paste *paste, SfxSet entries, SfxSet allowed)
{
    for (Preference preference = THERE_ALREADY; preference < PREFERENCES; preference++)
        for (int entry = 0; entry < paste->snippet->sfx_count; entry++)
            if (entries & sfx_bit(entry) && try_to_place(paste, entry, allowed, preference))
                entries &= ~sfx_bit(entry);
    return __builtin_popcountll(entries);
}

// Waveforms go first, since the other instruments may be made of them.
static bool place_instruments(Paste *paste, SfxSet entries, fc8_message *why)
{
    if (!place(paste, entries & paste->waveforms, instrument_slots) &&
        !place(paste, entries & ~paste->waveforms, instrument_slots))
        return true;
    return message_fail(why, "no room for its instruments: clear some of sfx 0 to 7");
}

static int paste_patterns(Paste *paste, int at, fc8_message *why)
{
    const Snippet *snippet = paste->snippet;
    if (at + snippet->pattern_count > PATTERN_COUNT)
        return message_fail(why, "no room for %d patterns from %d on", snippet->pattern_count, at);
    if (!place_instruments(paste, paste->instruments, why))
        return 0;
    SfxSet others = set_of((Range){0, snippet->sfx_count - 1}) & ~paste->instruments;
    int left_over = place(paste, others, ~(SfxSet)0);
    if (left_over)
        return message_fail(why, "no room: that needs %d more free sfx", left_over);
    for (int index = 0; index < snippet->pattern_count; index++) {
        Pattern pattern = snippet->patterns[index];
        for (uint8_t *byte = pattern.channels; byte < pattern.channels + CHANNELS; byte++)
            if (!(*byte & CHANNEL_OFF) && paste->moved_to[*byte & CHANNEL_SFX] != NO_SFX)
                *byte = (uint8_t)((*byte & CHANNEL_FLAG) | paste->moved_to[*byte & CHANNEL_SFX]);
        paste->score.patterns[at + index] = pattern;
    }
    return snippet->pattern_count;
}

// The entries that were copied for their own sake: each run of slots that is not all instruments.
static SfxSet chosen_entries(const Paste *paste)
{
    const Snippet *snippet = paste->snippet;
    SfxSet chosen = 0, run = 0;
    for (int entry = 0; entry < snippet->sfx_count; entry++) {
        if (entry > 0 && snippet->sfx[entry].slot != snippet->sfx[entry - 1].slot + 1)
            run = 0;
        run |= sfx_bit(entry);
        if (run & ~paste->instruments)
            chosen |= run;
    }
    return chosen ? chosen : paste->instruments;
}

static int paste_sfx(Paste *paste, int at, fc8_message *why)
{
    const Snippet *snippet = paste->snippet;
    SfxSet chosen = chosen_entries(paste), homeless = paste->instruments;
    int count = __builtin_popcountll(chosen);
    if (at + count > SFX_COUNT)
        return message_fail(why, "no room for %d sfx from %d on", count, at);
    paste->taken = set_of((Range){at, at + count - 1});
    for (int entry = 0, slot = at; entry < snippet->sfx_count && slot < SFX_INSTRUMENTS; entry++) {
        if (chosen & sfx_bit(entry)) {
            paste->moved_to[snippet->sfx[entry].slot] = slot++;
            homeless &= ~sfx_bit(entry);
        }
    }
    if (!place_instruments(paste, homeless, why))
        return 0;
    for (int entry = 0, slot = at; entry < snippet->sfx_count; entry++)
        if (chosen & sfx_bit(entry))
            paste->score.sfx[slot++] = renumbered(paste, entry);
    return count;
}

int snippet_paste(const Snippet *snippet, Document *document, int at, fc8_message *why)
{
    Paste paste;
    begin_paste(&paste, snippet, score_of(document));
    int count = (snippet->pattern_count ? paste_patterns : paste_sfx)(&paste, at, why);
    if (count)
        score_write(document, &paste.score);
    return count;
}

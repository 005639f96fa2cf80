#include "player/pacing/metronome.h"

enum { MAX_NUDGE = METRONOME_PERIOD / 200, LEAD = METRONOME_PERIOD / 4 };

int metronome_take_ticks(Metronome *metronome, int64_t now)
{
    if (now < metronome->next_tick)
        return 0;
    int64_t due = (now - metronome->next_tick) / METRONOME_PERIOD + 1;
    metronome->next_tick += due * METRONOME_PERIOD;
    return due < METRONOME_MAX_TICKS ? (int)due : METRONOME_MAX_TICKS;
}

void metronome_note_present(Metronome *metronome, int64_t began, int64_t ended, int refresh_rate)
{
    // Only a present that waited tells when the display refreshes.
    if (refresh_rate < 59 || refresh_rate > 61 || ended - began < LEAD)
        return;
    // Ticks are drawn towards a moment just after the refresh, which leaves room for jitter.
    int64_t error = (ended + LEAD - metronome->next_tick) % METRONOME_PERIOD;
    if (error > METRONOME_PERIOD / 2)
        error -= METRONOME_PERIOD;
    else if (error < -METRONOME_PERIOD / 2)
        error += METRONOME_PERIOD;
    if (error > MAX_NUDGE)
        error = MAX_NUDGE;
    metronome->next_tick += error < -MAX_NUDGE ? -MAX_NUDGE : error;
}

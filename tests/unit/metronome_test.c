#include "player/pacing/metronome.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { SECONDS = 100, WORK = 2000 };

typedef struct {
    int ticks;
    int uneven_refreshes; // that showed no new tick, or skipped one
} Outcome;

// A display whose present waits for the next refresh, on a machine that wakes up to 1.5 ms late.
static Outcome simulate(int millihertz)
{
    const int64_t refresh = 1000000000 / millihertz;
    Outcome outcome = {0};
    Metronome metronome = {0};
    int64_t now = 0;
    for (int round = 0; now < SECONDS * 1000000; round++) {
        int64_t last_refresh = now;
        if (now < metronome.next_tick)
            now = metronome.next_tick + round * 7919 % 1500;
        int ticks = metronome_take_ticks(&metronome, now);
        int64_t began = now + WORK;
        now = (began / refresh + 1) * refresh;
        metronome_note_present(&metronome, began, now, (millihertz + 500) / 1000);
        outcome.ticks += ticks;
        if (now > 5000000 && (ticks != 1 || now - last_refresh != refresh))
            outcome.uneven_refreshes++;
    }
    return outcome;
}

static void any_display_gets_60_ticks_a_second(void **state)
{
    (void)state;
    static const int rates[] = {24000, 30000, 50000, 57000, 60000, 75000, 120000, 144000, 240000};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++)
        assert_in_range(simulate(rates[i]).ticks, SECONDS * 60 - 3, SECONDS * 60 + 3);
}

static void a_display_near_60_hz_shows_each_tick_once(void **state)
{
    (void)state;
    static const int rates[] = {59730, 59940, 60000, 60100};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++)
        assert_int_equal(simulate(rates[i]).uneven_refreshes, 0);
}

static void the_time_lost_in_a_stall_is_given_up(void **state)
{
    (void)state;
    Metronome metronome = {0};
    assert_int_equal(metronome_take_ticks(&metronome, 60000000), METRONOME_MAX_TICKS);
    assert_int_equal(metronome_take_ticks(&metronome, 60000000), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_display_gets_60_ticks_a_second),
        cmocka_unit_test(a_display_near_60_hz_shows_each_tick_once),
        cmocka_unit_test(the_time_lost_in_a_stall_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "session/rewind/rewind.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { KIB = 1024, LARGEST = 4096 * KIB, MOST_TICKS = 8000 };

// A made-up console, and what it held at each tick that had a snapshot.
typedef struct {
    Rewind rewind;
    uint8_t memory[LARGEST];
    uint32_t seed;
    int tick;
    size_t sizes[MOST_TICKS];
    uLong sums[MOST_TICKS];
} Play;

static int set_up(void **state)
{
    *state = calloc(1, sizeof(Play));
    return !*state;
}

static int tear_down(void **state)
{
    rewind_clear(&((Play *)*state)->rewind);
    free(*state);
    return 0;
}

static uint32_t next_random(Play *play, size_t limit)
{
    play->seed = play->seed * 1664525 + 1013904223;
    return (play->seed >> 8) % limit;
}

static void scatter_changes(Play *play, uint32_t count, size_t size)
{
    for (; count > 0; count--)
        play->memory[next_random(play, size)]++;
}

// Returns the ticks until the snapshot was due.
static int push(Play *play, size_t size)
{
    int ticks = 1;
    while (!rewind_tick(&play->rewind))
        ticks++;
    play->tick += ticks;
    assert_in_range(play->tick, 0, MOST_TICKS - 1);
    rewind_push(&play->rewind, play->memory, size);
    assert_in_range(rewind_bytes_held(&play->rewind), size, REWIND_BUDGET);
    play->sizes[play->tick] = size;
    play->sums[play->tick] = crc32_z(0, play->memory, size);
    return ticks;
}

static int go_back(Play *play)
{
    int ticks = rewind_go_back(&play->rewind);
    play->tick -= ticks;
    assert_int_equal(play->rewind.size, play->sizes[play->tick]);
    assert_int_equal(crc32_z(0, play->rewind.newest, play->rewind.size), play->sums[play->tick]);
    return ticks;
}

static int go_all_the_way_back(Play *play)
{
    int end = play->tick;
    while (go_back(play))
        continue;
    return end - play->tick;
}

static void snapshots_of_any_size_come_back_in_order(void **state)
{
    Play *play = *state;
    for (int i = 0; i < 300; i++) {
        scatter_changes(play, next_random(play, 2000), 200000);
        push(play, 1 + next_random(play, 1000 + i * 600));
        while (next_random(play, 3) == 0)
            go_back(play);
    }
    go_all_the_way_back(play);
    assert_int_equal(play->tick, REWIND_INTERVAL);
}

static void the_first_step_back_is_to_the_newest_snapshot(void **state)
{
    Play *play = *state;
    rewind_tick(&play->rewind);
    assert_int_equal(rewind_go_back(&play->rewind), 0);
    push(play, 100);
    push(play, 200);
    rewind_tick(&play->rewind);
    play->tick++;
    assert_int_equal(go_back(play), 1);
    assert_int_equal(go_back(play), REWIND_INTERVAL);
}

static void a_light_cart_keeps_two_minutes_of_short_steps(void **state)
{
    Play *play = *state;
    for (int i = 0; i < REWIND_STEPS + 50; i++) {
        scatter_changes(play, 10, 1000);
        push(play, 1000);
    }
    for (int i = 0; i < REWIND_STEPS; i++)
        assert_int_equal(go_back(play), REWIND_INTERVAL);
    assert_int_equal(go_back(play), 0);
}

// Two minutes of these steps would not fit, but one does.
static void steps_from_before_the_minute_give_way_first(void **state)
{
    Play *play = *state;
    enum { SIZE = 40 * KIB };
    for (int i = 0; i < 900; i++) {
        memset(play->memory, i, SIZE);
        push(play, SIZE);
    }
    assert_in_range(play->rewind.step_ticks, REWIND_KEPT_TICKS, play->tick - 100);
    while (play->rewind.count > 0)
        assert_int_equal(go_back(play), REWIND_INTERVAL);
}

static void the_minute_is_kept_by_merging_older_steps(void **state)
{
    Play *play = *state;
    enum { SIZE = 160 * KIB, RUN = 60 * KIB };
    while (play->tick < REWIND_KEPT_TICKS + 300) {
        memset(play->memory + next_random(play, SIZE / 4), play->tick, RUN);
        scatter_changes(play, 1000, SIZE);
        push(play, SIZE - next_random(play, SIZE / 4));
    }
    assert_true(play->rewind.steps[0].ticks > REWIND_INTERVAL);
    for (int i = 0; i < 20; i++)
        assert_int_equal(go_back(play), REWIND_INTERVAL);
    assert_true(go_all_the_way_back(play) >= REWIND_KEPT_TICKS - 20 * REWIND_INTERVAL);
}

static void expensive_snapshots_are_further_apart_while_that_lasts(void **state)
{
    Play *play = *state;
    enum { SIZE = 1024 * KIB };
    push(play, SIZE);
    memset(play->memory, 1, SIZE);
    push(play, SIZE);
    assert_int_equal(push(play, SIZE), REWIND_INTERVAL);

    int ticks = 0;
    for (int i = 2; i < 8; i++) {
        memset(play->memory, i, SIZE);
        ticks = push(play, SIZE);
    }
    assert_in_range(ticks, 4 * REWIND_INTERVAL, FC8_TICK_RATE);
    push(play, SIZE);
    assert_int_equal(push(play, SIZE), REWIND_INTERVAL);
    go_all_the_way_back(play);
    assert_int_equal(play->tick, REWIND_INTERVAL);
}

static void a_sudden_large_step_stays_within_the_budget_and_keeps_the_past(void **state)
{
    Play *play = *state;
    enum { SIZE = 64 * KIB };
    for (int i = 0; i < 500; i++) {
        memset(play->memory, i, SIZE);
        push(play, SIZE);
    }
    memset(play->memory, 1, LARGEST);
    push(play, LARGEST);
    go_all_the_way_back(play);
    assert_int_equal(play->tick, REWIND_INTERVAL);
}

#define PLAY_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(snapshots_of_any_size_come_back_in_order),
        PLAY_TEST(the_first_step_back_is_to_the_newest_snapshot),
        PLAY_TEST(a_light_cart_keeps_two_minutes_of_short_steps),
        PLAY_TEST(steps_from_before_the_minute_give_way_first),
        PLAY_TEST(the_minute_is_kept_by_merging_older_steps),
        PLAY_TEST(expensive_snapshots_are_further_apart_while_that_lasts),
        PLAY_TEST(a_sudden_large_step_stays_within_the_budget_and_keeps_the_past),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

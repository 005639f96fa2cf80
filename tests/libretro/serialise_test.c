#include "libretro/rig.h"

#include "base/path.h"

#include <stdlib.h>

// Sound, a coroutine, a growing table, random numbers and a menu item.
static const char busy_cart[] =
    "for i=0,31 do poke2(0x3200+i*2,0x0a10+i*65) end poke(0x3241,3,0,32) sfx(0) "
    "dots,chosen={},0 menuitem(1,'count',function() chosen+=1 end) "
    "maker=cocreate(function() while true do add(dots,{rnd(128),rnd(128)}) yield() end end) "
    "function _update60() coresume(maker) cls(btn()&15) "
    "for dot in all(dots) do pset(dot[1],dot[2],7) end show(chosen) end";

static uint8_t *save(RetroHost *host)
{
    uint8_t *block = malloc(host->serialize_size());
    assert_non_null(block);
    assert_true(host->serialize(block, host->serialize_size()));
    return block;
}

static bool load(RetroHost *host, const uint8_t *block)
{
    return host->unserialize(block, host->serialize_size());
}

static void a_state_goes_on_in_a_new_instance(void **state)
{
    RetroHost *host = *state;
    rig_play(host, busy_cart);
    rig_run(host, 23);
    uint8_t *block = save(host);
    uint32_t expected = rig_run_checksum(host, 40);

    rig_play(host, busy_cart);
    assert_int_not_equal(rig_run_checksum(host, 40), expected);
    assert_true(load(host, block));
    assert_int_equal(rig_run_checksum(host, 40), expected);
    free(block);
}

// Steers, opens the menu, and chooses the cart's item.
static uint16_t buttons_at(int tick)
{
    static const uint16_t script[] = {PAD(LEFT), 0, PAD(START), 0, 0, PAD(DOWN), 0, PAD(B), 0, 0};
    return script[tick / 4];
}

// Goes `ahead` ticks further after each one and comes back, as run-ahead does.
static uint32_t play_script(RetroHost *host, int ahead)
{
    uint32_t sum = 0;
    for (int tick = 0; tick < 40; tick++) {
        host->pads[0] = buttons_at(tick);
        sum = sum * 31 + rig_run_checksum(host, 1);
        uint8_t *block = save(host);
        rig_run(host, ahead);
        assert_true(ahead == 0 || load(host, block));
        free(block);
    }
    assert_int_equal(rig_shown(host, 0), 1);
    return sum;
}

static void going_back_every_tick_changes_nothing(void **state)
{
    RetroHost *host = *state;
    rig_play(host, busy_cart);
    uint8_t *start = save(host);
    uint32_t expected = play_script(host, 0);
    for (int runs_ahead = 0; runs_ahead < 2; runs_ahead++) {
        assert_true(load(host, start));
        host->runs_ahead = runs_ahead;
        assert_int_equal(play_script(host, 3), expected);
    }
    assert_string_equal(host->message.text, "");
    free(start);
}

static void a_full_heap_fits(void **state)
{
    static const char *const fillers[] = {"t[#t+1]=rnd()",
                                          "t[rnd(-1)]=rnd()",
                                          "t[#t+1]={}",
                                          "local v=rnd() t[#t+1]=function() return v end",
                                          "t[#t+1]=tostr(rnd(-1),1)",
                                          "t[#t+1]=cocreate(cls)"};
    RetroHost *host = *state;
    for (size_t i = 0; i < sizeof fillers / sizeof *fillers; i++) {
        Path code = path_format("kept={} while stat(0)<1900 do local t=add(kept,{}) "
                                "for i=1,512 do %s end end show(1)",
                                fillers[i]);
        rig_play(host, code.text);
        for (int tick = 0; tick < 6000 && rig_shown(host, 0) == 0; tick++)
            rig_run(host, 1);
        assert_int_equal(rig_shown(host, 0), 1);
        for (int runs_ahead = 0; runs_ahead < 2; runs_ahead++) {
            host->runs_ahead = runs_ahead;
            uint8_t *block = save(host);
            assert_true(load(host, block));
            free(block);
        }
    }
}

static void assert_refused(RetroHost *host, const uint8_t *block, size_t size)
{
    host->message.text[0] = '\0';
    assert_false(host->unserialize(block, size));
    assert_string_not_equal(host->message.text, "");
}

static void bad_states_are_refused_and_the_game_goes_on(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "show(1)");
    uint8_t *other_carts = save(host);
    rig_play(host, busy_cart);
    size_t size = host->serialize_size();
    uint8_t *block = save(host);
    uint32_t expected = rig_run_checksum(host, 10);
    assert_true(load(host, block));

    assert_refused(host, other_carts, size);
    assert_refused(host, block, 3);
    assert_refused(host, block, 200);
    assert_refused(host, block + 1, size - 1);
    block[1000] ^= 1;
    assert_refused(host, block, size);
    assert_false(host->serialize(block, 200));
    assert_int_equal(rig_run_checksum(host, 10), expected);
    free(other_carts);
    free(block);
}

#ifdef RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT
static void a_run_ahead_block_is_never_taken_from_a_file(void **state)
{
    RetroHost *host = *state;
    rig_play(host, busy_cart);
    host->runs_ahead = true;
    uint8_t *block = save(host);
    host->runs_ahead = false;
    assert_refused(host, block, host->serialize_size());
    free(block);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_state_goes_on_in_a_new_instance),
        RIG_TEST(going_back_every_tick_changes_nothing),
        RIG_TEST(a_full_heap_fits),
        RIG_TEST(bad_states_are_refused_and_the_game_goes_on),
#ifdef RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT
        RIG_TEST(a_run_ahead_block_is_never_taken_from_a_file),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The memory that cheats and achievements work on.
#include "libretro/rig.h"

static uint8_t *ram_of(const RetroHost *host)
{
    return host->memory_data(RETRO_MEMORY_SYSTEM_RAM);
}

static void the_map_and_the_system_ram_are_the_same_64_kib(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "poke(0,1) poke(0xffff,2)");
    assert_int_equal(host->memory_size(RETRO_MEMORY_SYSTEM_RAM), 0x10000);
    assert_int_equal(ram_of(host)[0], 1);
    assert_int_equal(ram_of(host)[0xffff], 2);
    assert_ptr_equal(host->memory_map.ptr, ram_of(host));
    assert_int_equal(host->memory_map.start, 0);
    assert_int_equal(host->memory_map.len, 0x10000);
    assert_null(host->memory_data(RETRO_MEMORY_SAVE_RAM));
    assert_int_equal(host->memory_size(RETRO_MEMORY_SAVE_RAM), 0);
}

static void one_pointer_lasts_through_states_resets_and_other_carts(void **state)
{
    RetroHost *host = *state;
    rig_write_cart("two.p8", "function _update60() show(@0x4300,2) end");
    rig_play(host, "poke(0x4300,1) function _update60() show(@0x4300) if(btn(4)) load('two')\nend");
    uint8_t *ram = ram_of(host);
    ram[0x4300] = 7;
    Buffer block = rig_save(host);
    host->reset();
    rig_run(host, 8);
    assert_int_equal(ram[0x4300], 1);
    rig_load(host, &block);
    assert_int_equal(ram[0x4300], 7);

    rig_press(host, PAD(B));
    ram[0x4300] = 9;
    rig_run(host, 2);
    assert_int_equal(rig_shown(host, 0), 9);
    assert_int_equal(rig_shown(host, 1), 2);
    assert_ptr_equal(ram_of(host), ram);
    buffer_free(&block);
}

static void a_write_does_all_that_a_poke_does(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "poke(0x8000,33) function _update60() show(mget(0,32),@0) end");
    ram_of(host)[0x1000] = 5;
    rig_run(host, 2);
    assert_int_equal(rig_shown(host, 0), 5);
    ram_of(host)[0x5f54] = 0x80; // remaps the sprite sheet
    rig_run(host, 2);
    assert_int_equal(rig_shown(host, 1), 33);
    assert_int_equal(ram_of(host)[0], 33);
}

static void a_write_outlasts_a_state_that_is_refused(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "other=1");
    Buffer block = rig_save(host);
    rig_play(host, "function _update60() show(@0x4300) end");
    ram_of(host)[0x4300] = 7;
    assert_false(host->unserialize(block.bytes, block.size));
    rig_run(host, 2);
    assert_int_equal(rig_shown(host, 0), 7);
    buffer_free(&block);
}

static void a_front_end_with_no_map_may_ask_for_it_late(void **state)
{
    RetroHost *host = *state;
    host->is_basic = true;
    rig_play(host, "n=0 function _update60() n+=1 poke(0x4300,n,@0x4302+1) end");
    rig_run(host, 5);
    uint8_t *ram = ram_of(host);
    int frames = ram[0x4300];
    assert_true(frames >= 5);
    ram[0x4302] = 40;
    assert_ptr_equal(ram_of(host), ram);
    rig_run(host, 1);
    assert_int_equal(ram[0x4300], frames + 1);
    assert_int_equal(ram[0x4301], 41);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_map_and_the_system_ram_are_the_same_64_kib),
        RIG_TEST(one_pointer_lasts_through_states_resets_and_other_carts),
        RIG_TEST(a_write_does_all_that_a_poke_does),
        RIG_TEST(a_write_outlasts_a_state_that_is_refused),
        RIG_TEST(a_front_end_with_no_map_may_ask_for_it_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

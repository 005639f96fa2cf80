#include "libretro/rig.h"

#include "platform/files.h"

#include <string.h>

static void shows_exact_colours(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "function _draw() cls(12) pset(127,1,8) end");
    assert_int_equal(host->width, 128);
    assert_int_equal(host->height, 128);
    assert_int_equal(rig_pixel(host, 0, 0), 0x29adff);
    assert_int_equal(rig_pixel(host, 127, 1), 0xff004d);
}

static void plays_on_a_basic_front_end(void **state)
{
    RetroHost *host = *state;
    host->is_basic = true;
    rig_play(host, "function _update60() cls(btn(4) and 8 or 0) end");
    host->pads[0] = PAD(B);
    rig_run(host, 3);
    assert_int_equal(rig_pixel(host, 127, 127), 0xf809);
}

static void plays_a_second_of_sound_in_sixty_ticks(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "poke2(0x3200,0x0e21) poke(0x3241,255) sfx(0) function _update() end");
    size_t frames = 0;
    int loudest = 0;
    for (int tick = 0; tick < 60; tick++) {
        retro_host_run(host);
        frames += host->sound_frames;
        for (size_t i = 0; i < host->sound_frames; i++) {
            assert_int_equal(host->sound[i][0], host->sound[i][1]);
            loudest = host->sound[i][0] > loudest ? host->sound[i][0] : loudest;
        }
    }
    assert_int_equal(frames, 22050);
    assert_true(loudest > 1000);
}

static void eight_pads_are_eight_players(void **state)
{
    static const unsigned held[] = {PAD(LEFT), PAD(RIGHT), PAD(UP), PAD(DOWN),
                                    PAD(B),    PAD(A),     PAD(X),  PAD(Y)};
    static const int seen[] = {0, 1, 2, 3, 4, 5, 4, 5};
    RetroHost *host = *state;
    rig_play(host, "function _update60() show(peek(0x5f4c,8)) end");
    for (int player = 0; player < 8; player++)
        host->pads[player] = (uint16_t)held[player];
    rig_run(host, 3);
    for (int player = 0; player < 8; player++)
        assert_int_equal(rig_shown(host, player), 1 << seen[player]);
}

static void the_left_stick_steers(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "function _update60() show(btn()) end");
    host->sticks[0][0] = -30000;
    host->sticks[0][1] = 30000;
    rig_run(host, 3);
    assert_int_equal(rig_shown(host, 0), FC8_LEFT | FC8_DOWN);
}

static const char mouse_cart[] = "poke(0x5f2d,1) wheel=0 function _update60() wheel+=stat(36) "
                                 "show(stat(32),stat(33),stat(34),btn(),wheel) end";

static void the_pointer_is_the_mouse(void **state)
{
    RetroHost *host = *state;
    rig_play(host, mouse_cart);
    host->pointer[RETRO_DEVICE_ID_POINTER_X] = 0x7fff;
    host->pointer[RETRO_DEVICE_ID_POINTER_Y] = -0x4000;
    host->mouse[RETRO_DEVICE_ID_MOUSE_RIGHT] = 1;
    host->mouse[RETRO_DEVICE_ID_MOUSE_WHEELUP] = 1;
    rig_run(host, 1);
    host->mouse[RETRO_DEVICE_ID_MOUSE_WHEELUP] = 0;
    rig_run(host, 3);
    assert_int_equal(rig_shown(host, 0), 127);
    assert_int_equal(rig_shown(host, 1), 32);
    assert_int_equal(rig_shown(host, 2), 2);
    assert_int_equal(rig_shown(host, 4), 1);

    memset(host->pointer, 0, sizeof host->pointer);
    rig_run(host, 3);
    assert_int_equal(rig_shown(host, 0), 127);
}

static void a_pad_stands_in_for_the_mouse(void **state)
{
    RetroHost *host = *state;
    rig_play(host, mouse_cart);
    host->sticks[0][0] = 32767;
    host->pads[0] = PAD(R);
    rig_run(host, 60);
    assert_int_equal(rig_shown(host, 0), 127);
    assert_int_equal(rig_shown(host, 2), 1);
    assert_int_equal(rig_shown(host, 3), 0);

    rig_press(host, PAD(L2));
    host->pads[0] = PAD(UP) | PAD(A);
    rig_run(host, 120);
    assert_int_equal(rig_shown(host, 1), 0);
    assert_int_equal(rig_shown(host, 2), 2);
    assert_int_equal(rig_shown(host, 3), 0);
}

static void keys_are_typed_and_held(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "poke(0x5f2d,1) text='' function _update60() while stat(30) do text..=stat(31) "
                   "end show(#text,tonum(stat(28,20)),tonum(stat(28,80)),ord(text,1,2)) end");
    host->keyboard(true, RETROK_q, 'q', 0);
    host->keyboard(true, RETROK_LEFT, 0, 0);
    host->keyboard(true, RETROK_BACKSPACE, 0, 0);
    host->keyboard(false, RETROK_q, 'q', 0);
    rig_run(host, 3);
    static const int expected[] = {2, 0, 1, 'q', '\b'};
    for (int i = 0; i < 5; i++)
        assert_int_equal(rig_shown(host, i), expected[i]);
}

static void saves_go_to_the_save_folder(void **state)
{
    static const char code[] = "cartdata('visits') dset(0,dget(0)+1) show(dget(0))";
    RetroHost *host = *state;
    rig_play(host, code);
    rig_play(host, code);
    assert_int_equal(rig_shown(host, 0), 2);
    assert_true(files_is_file("cdata/visits.p8d.txt"));
}

static void a_cart_loads_its_other_part(void **state)
{
    RetroHost *host = *state;
    rig_write_cart("two.p8", "show(tonum(stat(6)))");
    rig_play(host, "load('two.p8',nil,'77')");
    rig_run(host, 120);
    assert_int_equal(rig_shown(host, 0), 77);
}

static const char menu_cart[] =
    "frames,chosen,pressed=0,0,0 "
    "menuitem(1,'count',function(b) chosen+=1 return b&3>0 end) "
    "function _update60() frames+=1 pressed|=btn()&63 show(frames,chosen,pressed) end";

static void the_pause_menu_runs_the_carts_items(void **state)
{
    RetroHost *host = *state;
    rig_play(host, menu_cart);
    rig_press(host, PAD(START));
    size_t frames = 0;
    for (int tick = 0; tick < 120; tick++) {
        retro_host_run(host);
        frames += host->sound_frames;
    }
    assert_int_equal(frames, 2 * 22050);

    rig_press(host, PAD(DOWN));
    rig_press(host, PAD(RIGHT));
    rig_press(host, PAD(B));
    assert_in_range(rig_shown(host, 0), 10, 40);
    assert_int_equal(rig_shown(host, 1), 2);
    assert_int_equal(rig_shown(host, 2), 0);
}

static void the_pause_menu_resets_and_shuts_down(void **state)
{
    RetroHost *host = *state;
    rig_play(host, menu_cart);
    rig_run(host, 100);
    static const unsigned reset[] = {PAD(START), PAD(UP), PAD(UP), PAD(B)};
    for (size_t i = 0; i < 4; i++)
        rig_press(host, reset[i]);
    assert_in_range(rig_shown(host, 0), 1, 16);

    rig_press(host, PAD(START));
    rig_press(host, PAD(UP));
    assert_false(host->shut_down);
    rig_press(host, PAD(B));
    assert_true(host->shut_down);
}

static void an_error_is_shown_until_a_reset(void **state)
{
    RetroHost *host = *state;
    rig_play(host, "function _update60() cls() show(9) assert(not btn(5)) end");
    assert_int_equal(rig_pixel(host, 64, 100), 0);
    rig_press(host, PAD(A));
    assert_int_not_equal(rig_pixel(host, 64, 100), 0);
    host->reset();
    rig_run(host, 8);
    assert_int_equal(rig_shown(host, 0), 9);
}

static void a_file_that_is_no_cart_is_refused_by_name(void **state)
{
    RetroHost *host = *state;
    assert_false(
        retro_host_open(host, FC8_BUILD_DIR "/fc8_libretro.so", FC8_SOURCE_DIR "/LICENSE"));
    assert_non_null(strstr(host->message.text, "LICENSE"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(shows_exact_colours),
        RIG_TEST(plays_on_a_basic_front_end),
        RIG_TEST(plays_a_second_of_sound_in_sixty_ticks),
        RIG_TEST(eight_pads_are_eight_players),
        RIG_TEST(the_left_stick_steers),
        RIG_TEST(the_pointer_is_the_mouse),
        RIG_TEST(a_pad_stands_in_for_the_mouse),
        RIG_TEST(keys_are_typed_and_held),
        RIG_TEST(saves_go_to_the_save_folder),
        RIG_TEST(a_cart_loads_its_other_part),
        RIG_TEST(the_pause_menu_runs_the_carts_items),
        RIG_TEST(the_pause_menu_resets_and_shuts_down),
        RIG_TEST(an_error_is_shown_until_a_reset),
        RIG_TEST(a_file_that_is_no_cart_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

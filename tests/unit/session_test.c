// What a window asks of a session: slots, rewind, recording, the clipboard and drops.
#include "platform/files.h"
#include "session/capture/screenshot.h"
#include "storage/slots/slot.h"
#include "support/play.h"

#include <png.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

// Its picture depends on all that has happened, and on the saves that it starts with.
static const char walker[] = "x=rnd(99)\n"
                             "menuitem(1,'hop',function() x+=rnd(9) end)\n"
                             "function _update60()\n"
                             " x=(x*3+btn()+@0+stat(85))%99\n"
                             " if(t()>1 and not opened) opened=true cartdata('walk') x+=dget(0)\n"
                             " if(opened) dset(0,dget(0)+1)\n"
                             " if(btn(4)) poke(1,@0+1) cstore(0,1,1,'slot')\n"
                             " reload(0,0,btn(5) and 1 or 0,btn(5) and 'slot' or nil)\n"
                             " if(btn(2)) stop()\n"
                             " if(btn(3)) fail()\n"
                             "end\n"
                             "function _draw() cls(1) print(x) end\n";

static Session *open_with(const char *flag, const char *value, Path *heard)
{
    return play_open("game.p8", flag, value, heard);
}

static Session *open_cart(const char *code)
{
    scratch_write_cart("game.p8", code);
    return open_with(NULL, NULL, NULL);
}

static uLong picture_of(const Session *session)
{
    uint8_t pixels[FC8_PIXELS];
    fc8_picture(session_console(session), pixels);
    return crc32(0, pixels, FC8_PIXELS);
}

static uLong play(Session *session, int ticks, uint8_t buttons)
{
    play_hold(session, ticks, buttons);
    return picture_of(session);
}

static void a_slot_holds_the_state_and_its_picture(void **state)
{
    (void)state;
    Session *session = open_cart(walker);
    SlotPreview preview;
    assert_false(session_preview_slot(session, 2, &preview));
    assert_false(session_load_slot(session, 2));
    play_expect_notice(session, "empty");
    uLong saved = play(session, 10, FC8_LEFT);
    assert_true(session_save_slot(session, 2));
    assert_true(session_close(session));

    session = open_cart(walker);
    assert_true(session_preview_slot(session, 2, &preview));
    assert_int_equal(crc32(0, preview.thumbnail, FC8_PIXELS), saved);
    play(session, 5, FC8_DOWN);
    assert_non_null(fc8_failure(session_console(session)));
    assert_true(session_load_slot(session, 2));
    assert_null(fc8_failure(session_console(session)));
    assert_int_equal(picture_of(session), saved);

    Path file = scratch_find("home/fc8/states/game-*/2.state");
    Session *from_flag = open_with("-load_state", file.text, NULL);
    uLong later = play(session, 3, 0);
    assert_int_equal(play(from_flag, 3, 0), later);
    session_close(from_flag);

    assert_int_equal(truncate(file.text, 17000), 0);
    assert_false(session_load_slot(session, 2));
    play_expect_notice(session, "state 2 was not loaded");
    assert_int_equal(picture_of(session), later);
    session_close(session);
}

static void a_slot_that_cannot_be_written_is_not_called_saved(void **state)
{
    (void)state;
    scratch_write("home/fc8", "a file in the way");
    Session *session = open_cart(walker);
    assert_false(session_save_slot(session, 1));
    play_expect_notice(session, "state 1 was not saved");
    session_close(session);
}

// e2e/stored_states plays the state that follows the picture.
static void the_first_format_of_slots_is_read(void **state)
{
    (void)state;
    Buffer file = {0};
    fc8_message why;
    file = files_read(FC8_SOURCE_DIR "/tests/samples/slot-1.state", SLOT_LIMIT, &why);
    SlotPreview preview;
    assert_int_equal(slot_unpack(&file, &preview, &why), 16401);
    assert_int_equal(preview.saved_at, 1700000000);
    assert_int_equal(preview.thumbnail[56 * 128 + 57], 9);
    buffer_free(&file);
}

static void continuing_gives_the_tick_and_picture_of_quitting(void **state)
{
    (void)state;
    Session *session = open_cart(walker);
    uLong last = play(session, 20, FC8_RIGHT);
    session_close(session);
    session = open_cart(walker);
    assert_true(session_take_offer(session));
    assert_int_equal(play_ticks_of(session), 20);
    assert_int_equal(picture_of(session), last);
    session_close(session);
}

static void rewinding_shows_the_past_and_undoes_an_error(void **state)
{
    (void)state;
    Session *session = open_cart(walker);
    uLong pictures[200];
    for (int tick = 1; tick < 200; tick++)
        pictures[tick] = play(session, 1, tick % 4);
    play(session, 30, FC8_DOWN);
    while (session_rewind(session))
        assert_int_equal(picture_of(session), pictures[play_ticks_of(session)]);
    assert_in_range(play_ticks_of(session), 1, 10);
    assert_null(fc8_failure(session_console(session)));
    session_close(session);
}

static void expect_replay_to_end_as(Session *recorded)
{
    uint64_t ticks = play_ticks_of(recorded);
    uLong picture = picture_of(recorded);
    assert_null(fc8_failure(session_console(recorded)));
    assert_true(session_close(recorded));
    Session *session = open_with("-replay", "replay", NULL);
    while (session_is_replaying(session))
        play(session, 1, FC8_DOWN);
    assert_int_equal(play_ticks_of(session), ticks);
    assert_int_equal(picture_of(session), picture);
    session_close(session);
}

// A rewind does not take back what the cart wrote, so the second try reads other saves.
static void a_recording_stays_true_across_rewinds(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", walker);
    Session *session = open_with("-record", "replay", NULL);
    for (int try = 0; try < 2; try++) {
        play_rewind_to(session, 30);
        play(session, 35, FC8_LEFT);
        session_menu_choose(session, 0, FC8_O);
        play(session, 20, FC8_X);
        play(session, 20, FC8_X | FC8_O);
    }
    expect_replay_to_end_as(session);
}

static void a_heavy_cart_rewinds_in_longer_steps_at_the_same_speed(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", "a,b,c,n={},{},{},0\n"
                                  "while 1 do n+=1+btn() cls() print(n)\n"
                                  " for i=1,30000 do a[i]=n b[i]=n c[i]=n end\n"
                                  "end");
    Session *session = open_with("-record", "replay", NULL);
    enum { TICKS = 360, HELD = 60 };
    uLong pictures[TICKS + 1];
    for (int tick = 1; tick <= TICKS; tick++)
        pictures[tick] = play(session, 1, tick % 4);
    int steps = 0;
    for (int held = 0; held < HELD; held++) {
        uint64_t before = play_ticks_of(session);
        assert_true(session_rewind(session));
        assert_int_equal(picture_of(session), pictures[play_ticks_of(session)]);
        steps += play_ticks_of(session) < before;
    }
    assert_in_range(steps, 4, HELD / 4);
    assert_in_range(TICKS - play_ticks_of(session), 2 * HELD - 6, 2 * HELD + 24);
    play(session, 20, FC8_X);
    expect_replay_to_end_as(session);
}

static void a_recording_stays_true_across_loaded_states(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", walker);
    Session *session = open_with("-record", "replay", NULL);
    play(session, 80, FC8_O | FC8_X);
    assert_true(session_save_slot(session, 1));
    play(session, 30, FC8_O | FC8_X);
    assert_true(session_load_slot(session, 1));
    play(session, 10, FC8_X);
    session_reset(session);
    play(session, 90, FC8_RIGHT);
    expect_replay_to_end_as(session);
}

static void a_recording_stays_true_where_a_restart_reads_a_newer_rom(void **state)
{
    (void)state;
    static const uint8_t restarts[] = {FC8_LEFT, 0};
    tally_write("game.p8", 0);
    for (int i = 0; i < 2; i++) {
        Session *session = open_with("-record", "replay", NULL);
        play_tap(session, FC8_X, 3);
        int stored = play_shown(session, TALLY_CSTORE);
        play_rewind_to(session, 30);
        if (!restarts[i])
            session_reset(session);
        play_tap(session, restarts[i], 1);
        assert_int_equal(play_shown(session, TALLY_CSTORE), stored);
        expect_replay_to_end_as(session);
    }
}

static void a_reset_takes_up_a_changed_file(void **state)
{
    (void)state;
    Path heard = {""};
    scratch_write_cart("game.p8", "printh('♥ 12','@clip')");
    Session *session = open_with(NULL, NULL, &heard);
    play(session, 2, 0);
    assert_string_equal(heard.text, "♥ 12");
    scratch_write_cart("game.p8", "extcmd('set_title','one\\ntwo')");
    session_reset(session);
    play(session, 2, 0);
    assert_string_equal(heard.text, "one?two");
    session_close(session);
}

static void dropped_files_and_images_reach_the_cart(void **state)
{
    (void)state;
    Path heard = {""};
    scratch_write_cart("game.p8", "function _update60()\n"
                                  " if(stat(120)) printh(chr(peek(0,serial(0x800,0,9))),'@clip')\n"
                                  " if(stat(121)) serial(0x802,0,6) printh(%0 ..' '..@5,'@clip')\n"
                                  "end");
    Session *session = open_with(NULL, NULL, &heard);
    scratch_write("note", "hello");
    session_drop_file(session, "note");
    play(session, 2, 0);
    assert_string_equal(heard.text, "hello");

    size_t size = 0;
    fc8_message why;
    uint8_t *png = screenshot_encode((uint8_t[FC8_PIXELS]){0, 11}, 1, &size);
    assert_true(files_replace("image", png, size, &why));
    assert_true(files_replace("damaged", png, size / 2, &why));
    free(png);
    session_drop_file(session, "image");
    play(session, 1, 0);
    assert_string_equal(heard.text, "128 11");
    session_drop_file(session, "damaged");
    play_expect_notice(session, "damaged");
    session_close(session);
}

// As a paint program writes it, with no word of gamma.
static void a_dropped_image_of_16_bits_has_its_colours(void **state)
{
    (void)state;
    uint8_t row[16][3][2];
    for (int colour = 0; colour < 16; colour++) {
        for (int i = 0; i < 3; i++)
            row[colour][i][0] = row[colour][i][1] = (uint8_t)(fc8_palette[colour] >> (16 - 8 * i));
    }
    FILE *file = fopen("deep.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 16, 1, 16, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_write_row(png, (png_const_bytep)row);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);

    Path heard = {""};
    scratch_write_cart("game.p8", "serial(0x802,0,20) s=''\n"
                                  "for i=4,19 do s..=sub(tostr(@i,1),6,6) end printh(s,'@clip')");
    Session *session = open_with(NULL, NULL, &heard);
    session_drop_file(session, "deep.png");
    play(session, 2, 0);
    assert_string_equal(heard.text, "0123456789abcdef");
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_slot_holds_the_state_and_its_picture),
        SCRATCH_TEST(a_slot_that_cannot_be_written_is_not_called_saved),
        SCRATCH_TEST(the_first_format_of_slots_is_read),
        SCRATCH_TEST(continuing_gives_the_tick_and_picture_of_quitting),
        SCRATCH_TEST(rewinding_shows_the_past_and_undoes_an_error),
        SCRATCH_TEST(a_recording_stays_true_across_rewinds),
        SCRATCH_TEST(a_heavy_cart_rewinds_in_longer_steps_at_the_same_speed),
        SCRATCH_TEST(a_recording_stays_true_across_loaded_states),
        SCRATCH_TEST(a_recording_stays_true_where_a_restart_reads_a_newer_rom),
        SCRATCH_TEST(a_reset_takes_up_a_changed_file),
        SCRATCH_TEST(dropped_files_and_images_reach_the_cart),
        SCRATCH_TEST(a_dropped_image_of_16_bits_has_its_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

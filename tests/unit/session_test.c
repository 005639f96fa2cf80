// What a window asks of a session: slots, resume, rewind, recording, the clipboard and drops.
#include "host/capture/screenshot.h"
#include "host/files.h"
#include "host/session.h"
#include "host/slot.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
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

static void keep_text(void *user, const char *text)
{
    *(Path *)user = path_format("%s", text);
}

static Session *open_with(const char *flag, const char *value, void *heard)
{
    const char *arguments[] = {"fc8", "-home", "home", flag, value};
    Options options;
    fc8_message why;
    assert_true(options_parse(&options, flag ? 5 : 3, arguments, stderr, &why));
    SessionSetup setup = {.rewind = true,
                          .slots = true,
                          .resume = true,
                          .user = heard,
                          .set_clipboard = keep_text,
                          .set_title = keep_text};
    Session *session = session_open(&options, "game.p8", &setup, &why);
    if (!session)
        fail_msg("%s", why.text);
    return session;
}

static Session *open_cart(const char *code)
{
    scratch_write_cart("game.p8", code);
    return open_with(NULL, NULL, NULL);
}

static uint64_t ticks_of(const Session *session)
{
    return fc8_get_status(session_console(session)).ticks;
}

static uLong picture_of(const Session *session)
{
    uint8_t pixels[FC8_PIXELS];
    fc8_picture(session_console(session), pixels);
    return crc32(0, pixels, FC8_PIXELS);
}

static uLong play(Session *session, int ticks, uint8_t buttons)
{
    // A cart does not see a button that was already down when it began.
    for (int i = 0; i < ticks; i++)
        session_tick(session, &(fc8_input){.buttons = {ticks_of(session) < 2 ? 0 : buttons}});
    return picture_of(session);
}

static void rewind_to(Session *session, uint64_t tick)
{
    while (ticks_of(session) > tick)
        assert_true(session_rewind(session));
}

static void expect_notice(Session *session, const char *part)
{
    fc8_message notice = {""};
    while (session_take_notice(session, &notice) && !strstr(notice.text, part))
        ;
    if (!strstr(notice.text, part))
        fail_msg("no notice says \"%s\"; the last was \"%s\"", part, notice.text);
}

static Path only_match(const char *pattern)
{
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    Path path = path_format("%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static void a_slot_holds_the_moment_and_its_picture(void **state)
{
    (void)state;
    Session *session = open_cart(walker);
    SlotPreview preview;
    assert_false(session_preview_slot(session, 2, &preview));
    assert_false(session_load_slot(session, 2));
    expect_notice(session, "empty");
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

    Path file = only_match("home/fc8/states/game-*/2.state");
    Session *from_flag = open_with("-load_state", file.text, NULL);
    uLong later = play(session, 3, 0);
    assert_int_equal(play(from_flag, 3, 0), later);
    session_close(from_flag);

    assert_int_equal(truncate(file.text, 17000), 0);
    assert_false(session_load_slot(session, 2));
    expect_notice(session, "state 2 was not loaded");
    assert_int_equal(picture_of(session), later);
    session_close(session);
}

static void a_slot_that_cannot_be_written_is_not_called_saved(void **state)
{
    (void)state;
    scratch_write("home/fc8", "a file in the way");
    Session *session = open_cart(walker);
    assert_false(session_save_slot(session, 1));
    expect_notice(session, "state 1 was not saved");
    session_close(session);
}

// e2e/stored_states plays the state that follows the picture.
static void the_first_format_of_slots_is_read(void **state)
{
    (void)state;
    Blob file = {0};
    fc8_message why;
    file.bytes =
        files_read(FC8_SOURCE_DIR "/tests/samples/slot-1.state", SLOT_LIMIT, &file.size, &why);
    SlotPreview preview;
    assert_int_equal(slot_unpack(&file, &preview, &why), 16401);
    assert_int_equal(preview.saved_at, 1700000000);
    assert_int_equal(preview.thumbnail[56 * 128 + 57], 9);
    blob_free(&file);
}

static bool offers_resume(const char *flag, const char *value)
{
    Session *session = open_with(flag, value, NULL);
    SlotPreview preview;
    bool offers = session_preview_slot(session, SESSION_RESUME_SLOT, &preview);
    session_close(session);
    return offers;
}

static void the_moment_of_quitting_is_kept_until_the_cart_ends(void **state)
{
    (void)state;
    Session *session = open_cart(walker);
    uLong last = play(session, 20, FC8_RIGHT);
    session_close(session);
    assert_true(offers_resume(NULL, NULL));
    assert_false(offers_resume("-watch", ""));

    session = open_cart(walker);
    assert_true(session_load_slot(session, SESSION_RESUME_SLOT));
    assert_int_equal(ticks_of(session), 20);
    assert_int_equal(picture_of(session), last);
    play(session, 3, FC8_UP);
    session_close(session);
    assert_false(offers_resume(NULL, NULL));
}

static void the_moment_is_kept_without_quitting(void **state)
{
    (void)state;
    Session *session = open_cart("function _draw() end");
    SlotPreview preview;
    play(session, 29 * FC8_TICK_RATE, 0);
    assert_false(session_preview_slot(session, SESSION_RESUME_SLOT, &preview));
    play(session, FC8_TICK_RATE, 0);
    assert_true(session_preview_slot(session, SESSION_RESUME_SLOT, &preview));
    session_close(session);
}

static void each_damaged_moment_is_set_aside(void **state)
{
    (void)state;
    // The first ends in the picture, and the second in the state.
    static const off_t sizes[] = {100, 17000};
    Session *session = open_cart(walker);
    for (int i = 0; i < 2; i++) {
        play(session, 3, 0);
        session_close(session);
        Path file = only_match("home/fc8/states/game-*/resume.state");
        assert_int_equal(truncate(file.text, sizes[i]), 0);
        session = open_cart(walker);
        SlotPreview preview;
        assert_false(session_preview_slot(session, SESSION_RESUME_SLOT, &preview) &&
                     session_load_slot(session, SESSION_RESUME_SLOT));
        expect_notice(session, "the last moment was not loaded");
        assert_true(files_exist(path_format("%s.damaged-%d", file.text, i + 1).text));
    }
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
        assert_int_equal(picture_of(session), pictures[ticks_of(session)]);
    assert_in_range(ticks_of(session), 1, 10);
    assert_null(fc8_failure(session_console(session)));
    session_close(session);
}

static void rewinding_keeps_the_save_that_it_undoes(void **state)
{
    (void)state;
    Session *session = open_cart("cartdata('r') function _update60() dset(0,btn()) end");
    play(session, 30, FC8_LEFT);
    play(session, 10, FC8_RIGHT);
    rewind_to(session, 20);
    play(session, 1, FC8_LEFT);
    session_close(session);
    const char *files[] = {"home/cdata/r.p8d.txt", "home/fc8/replaced/r.p8d.txt.rewound"};
    for (int i = 0; i < 2; i++) {
        fc8_message why;
        size_t size = 0;
        uint8_t *text = files_read(files[i], 1000, &size, &why);
        assert_non_null(text);
        assert_memory_equal(text, i == 0 ? "00010000" : "00020000", 8);
        free(text);
    }
}

static void expect_replay_to_end_as(Session *recorded)
{
    uint64_t ticks = ticks_of(recorded);
    uLong picture = picture_of(recorded);
    assert_null(fc8_failure(session_console(recorded)));
    assert_true(session_close(recorded));
    Session *session = open_with("-replay", "tape", NULL);
    while (session_is_replaying(session))
        play(session, 1, FC8_DOWN);
    assert_int_equal(ticks_of(session), ticks);
    assert_int_equal(picture_of(session), picture);
    session_close(session);
}

// A rewind does not take back what the cart wrote, so the second try reads other saves.
static void a_recording_stays_true_across_rewinds(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", walker);
    Session *session = open_with("-record", "tape", NULL);
    for (int try = 0; try < 2; try++) {
        rewind_to(session, 30);
        play(session, 35, FC8_LEFT);
        session_menu_choose(session, 0, FC8_O);
        play(session, 20, FC8_X);
        play(session, 20, FC8_X | FC8_O);
    }
    expect_replay_to_end_as(session);
}

static void a_recording_stays_true_across_loaded_states(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", walker);
    Session *session = open_with("-record", "tape", NULL);
    play(session, 80, FC8_O | FC8_X);
    assert_true(session_save_slot(session, 1));
    play(session, 30, FC8_O | FC8_X);
    assert_true(session_load_slot(session, 1));
    play(session, 10, FC8_X);
    session_reset(session);
    play(session, 90, FC8_RIGHT);
    expect_replay_to_end_as(session);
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
    expect_notice(session, "damaged");
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_slot_holds_the_moment_and_its_picture),
        SCRATCH_TEST(a_slot_that_cannot_be_written_is_not_called_saved),
        SCRATCH_TEST(the_first_format_of_slots_is_read),
        SCRATCH_TEST(the_moment_of_quitting_is_kept_until_the_cart_ends),
        SCRATCH_TEST(the_moment_is_kept_without_quitting),
        SCRATCH_TEST(each_damaged_moment_is_set_aside),
        SCRATCH_TEST(rewinding_shows_the_past_and_undoes_an_error),
        SCRATCH_TEST(rewinding_keeps_the_save_that_it_undoes),
        SCRATCH_TEST(a_recording_stays_true_across_rewinds),
        SCRATCH_TEST(a_recording_stays_true_across_loaded_states),
        SCRATCH_TEST(a_reset_takes_up_a_changed_file),
        SCRATCH_TEST(dropped_files_and_images_reach_the_cart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

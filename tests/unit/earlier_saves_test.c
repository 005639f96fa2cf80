// What a state, a rewind, a restart or another program does to a save, and the ways back.
#include "platform/files.h"
#include "storage/cart_files.h"
#include "support/play.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static Session *open_game(void)
{
    return tally_open("game.p8", NULL);
}

// The counts of the earlier cartdata, the latest first, each followed by a space.
static void expect_earlier(Session *session, const char *expected)
{
    EarlierSaves list = session_list_earlier_saves(session);
    Path counts = {""};
    for (int i = 0; i < list.count; i++) {
        if (list.saves[i].area == AREA_CARTDATA)
            counts = path_format(
                "%s%d ", counts.text,
                tally_read_save(session_earlier_save_path(session, &list.saves[i]).text));
    }
    session_free_earlier_saves(&list);
    assert_string_equal(counts.text, expected);
}

static void bring_back(Session *session, FileArea area, int index)
{
    EarlierSaves list = session_list_earlier_saves(session);
    int at = 0;
    while (at < list.count && list.saves[at].area != area)
        at++;
    assert_in_range(at + index, 0, list.count - 1);
    assert_true(session_bring_back(session, &list.saves[at + index]));
    session_free_earlier_saves(&list);
    play_hold(session, 8, 0);
}

static void rewind_to_count(Session *session, int kind, int count)
{
    while (play_shown(session, kind) > count)
        assert_true(session_rewind(session));
    play_hold(session, 8, 0);
}

static void restart(Session *session)
{
    session_reset(session);
    play_hold(session, 8, 0);
}

static int rom_byte(const char *path, int address)
{
    fc8_message why;
    fc8_cart *cart = cart_file_read(path, &why);
    assert_non_null(cart);
    int byte = cart->rom[address];
    fc8_cart_free(cart);
    return byte;
}

static void each_rewind_keeps_the_save_that_it_undoes(void **state)
{
    (void)state;
    Session *session = open_game();
    play_tap(session, FC8_O, 6);
    rewind_to_count(session, TALLY_CARTDATA, 4);
    rewind_to_count(session, TALLY_CARTDATA, 1);
    expect_earlier(session, "4 6 ");
    assert_int_equal(tally_read_save(TALLY_SAVE), 1);

    bring_back(session, AREA_CARTDATA, 1);
    assert_int_equal(play_shown(session, TALLY_CARTDATA), 6);
    expect_earlier(session, "1 4 6 ");
    assert_true(session_undo(session, UNDO_JUMP));
    session_close(session);
    assert_int_equal(tally_read_save(TALLY_SAVE), 1);
}

static void each_run_keeps_the_save_that_it_began_with(void **state)
{
    (void)state;
    for (int run = 0; run < 3; run++) {
        Session *session = open_game();
        play_tap(session, FC8_O, 2);
        session_close(session);
    }
    // Before the cart has even named its save.
    Session *session = play_open("game.p8", NULL, NULL, NULL);
    expect_earlier(session, "4 2 ");
    session_close(session);
}

static void a_copy_without_a_number_is_listed_last(void **state)
{
    (void)state;
    tally_write_save("home/fc8/replaced/tally.p8d.txt.rewound", 7);
    tally_write_save("home/fc8/replaced/tally.p8d.txt.replaced-1", 8);
    tally_write_save("home/fc8/replaced/tally.p8d.txt.replaced-2", 9);
    scratch_write("home/fc8/replaced/tally.p8d.txt.notes", "the player's own");
    Session *session = open_game();
    expect_earlier(session, "9 8 7 ");
    bring_back(session, AREA_CARTDATA, 2);
    assert_int_equal(play_shown(session, TALLY_CARTDATA), 7);
    session_close(session);
}

static void a_long_history_is_thinned_but_keeps_the_first_of_a_burst(void **state)
{
    (void)state;
    fc8_message why;
    Path kept;
    enum { BURST = HISTORY_THINNED_ABOVE + 30, DAY = 86400 };
    for (int i = 0; i < BURST; i++) {
        int64_t second = i < 2 ? (i + 1) * DAY : 3 * DAY + i;
        assert_true(history_keep("save", i == 5 ? KEEP_LOADED : KEEP_REWOUND,
                                 &BUFFER_VIEW(&i, sizeof i), second * FILES_SECOND, &kept, &why));
    }
    FolderCache cache = {0};
    int count = 0;
    free(history_list(&cache, "save", &count));
    folder_cache_clear(&cache);
    assert_in_range(count, HISTORY_THINNED_ABOVE, HISTORY_THINNED_ABOVE + 2);
    assert_true(files_exist("save.rewound-1") && files_exist("save.rewound-2") &&
                files_exist("save.rewound-3") && files_exist("save.replaced-6"));
    for (int number = BURST - HISTORY_SPARED; number <= BURST; number++)
        assert_true(files_exist(path_format("save.rewound-%d", number).text));
}

static void a_cart_that_saves_by_cstore_restarts_from_the_disk(void **state)
{
    (void)state;
    static const char *const flags[] = {NULL, "-writable"};
    for (int i = 0; i < 2; i++) {
        Session *session = tally_open(i ? "in_place.p8" : "game.p8", flags[i]);
        play_tap(session, FC8_X, 1);
        assert_true(session_save_slot(session, 1));
        play_tap(session, FC8_X, 2);

        assert_true(session_load_slot(session, 1));
        restart(session);
        assert_int_equal(play_shown(session, TALLY_CSTORE), 3);

        assert_true(session_load_slot(session, 1));
        play_tap(session, FC8_LEFT, 1);
        assert_int_equal(play_shown(session, TALLY_CSTORE), 3);

        play_tap(session, FC8_X, 1);
        rewind_to_count(session, TALLY_CSTORE, 3);
        restart(session);
        assert_int_equal(play_shown(session, TALLY_CSTORE), 4);

        // Playing on from the state does replace the save, which is kept.
        assert_true(session_load_slot(session, 1));
        play_tap(session, FC8_X, 1);
        bring_back(session, i ? AREA_GAME : AREA_OVERLAY, 0);
        assert_int_equal(play_shown(session, TALLY_CSTORE), 4);
        session_close(session);
    }
}

static void a_restart_reads_a_second_cart_again_too(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", "load('part')");
    scratch_write_cart("part.p8", "function _draw() poke2(0x7000,@0) end");
    Session *session = open_game();
    scratch_write_cart("part.p8", "function _draw() poke2(0x7000,@0+10) end\n__gfx__\n3");
    restart(session);
    assert_int_equal(play_shown(session, 0), 13);
    session_close(session);
}

static void a_restart_under_load_state_starts_the_cart_and_not_the_state(void **state)
{
    (void)state;
    tally_write("game.p8", 0);
    Session *session = play_open("game.p8", "-save_state", "old", NULL);
    play_tap(session, FC8_X, 1);
    session_close(session);
    session = play_open("game.p8", "-load_state", "old", NULL);
    tally_write("game.p8", 9);
    restart(session);
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 0);
    session_close(session);
}

static void a_sprite_that_cstore_writes_over_can_be_brought_back(void **state)
{
    (void)state;
    static const char code[] = "function _draw() if(btnp(4)) poke(1,@1+1) cstore()\nend\n__gfx__\n";
    scratch_write_cart("game.p8", path_format("%s1", code).text);
    Session *session = tally_open("game.p8", "-writable");
    play_tap(session, FC8_O, 1);
    scratch_write_cart("game.p8", path_format("%s9", code).text);
    play_tap(session, FC8_O, 2);
    play_expect_notice(session, "another program changed");
    assert_int_equal(rom_byte("game.p8", 0), 1);
    bring_back(session, AREA_GAME, 0);
    assert_int_equal(rom_byte("game.p8", 0), 9);
    session_close(session);
}

static void what_another_program_saved_meanwhile_is_kept(void **state)
{
    (void)state;
    Session *session = open_game();
    play_tap(session, FC8_O, 1);
    play_settle(session);
    tally_write_save(TALLY_SAVE, 50);
    session_pause(session);
    play_settle(session);
    assert_int_equal(tally_read_save(TALLY_SAVE), 50);
    play_tap(session, FC8_O, 1);
    expect_earlier(session, "50 ");
    session_poll(session);
    play_expect_notice(session, "another program changed");
    session_close(session);
}

static void loading_and_resetting_are_undone_with_their_saves(void **state)
{
    (void)state;
    Session *session = open_game();
    assert_false(session_undo_of(session, UNDO_JUMP).is_possible);
    assert_true(session_save_slot(session, 1));
    play_tap(session, FC8_O | FC8_X, 3);
    assert_true(session_load_slot(session, 1));
    play_tap(session, FC8_O | FC8_X, 1);
    for (int turn = 0; turn < 3; turn++) {
        assert_int_equal(session_undo_of(session, UNDO_JUMP).is_redo, turn % 2);
        assert_true(session_undo(session, UNDO_JUMP));
        play_settle(session);
        assert_int_equal(tally_read_save(TALLY_SAVE), turn % 2 ? 1 : 3);
    }
    restart(session);
    assert_int_equal(play_shown(session, TALLY_CSTORE), 3);
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 0);
    assert_true(session_undo(session, UNDO_JUMP));
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 6);
    session_close(session);
}

static void loading_twice_leaves_the_game_from_before_among_the_slots(void **state)
{
    (void)state;
    Session *session = open_game();
    assert_true(session_save_slot(session, 1));
    play_tap(session, FC8_O, 3);
    for (int load = 0; load < 2 * AUTOMATIC_SLOTS; load++)
        assert_true(session_load_slot(session, 1));
    session_close(session);

    session = open_game();
    KeptSlot kept[MOST_KEPT_SLOTS];
    int count = session_list_slots(session, kept);
    KeptSlot oldest = kept[count - 1];
    assert_int_equal(oldest.cause, SLOT_BEFORE_LOAD);
    assert_true(session_load_slot(session, oldest.slot));
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 3);
    session_close(session);
}

static void saving_over_a_slot_is_undone(void **state)
{
    (void)state;
    Session *session = open_game();
    for (int save = 0; save < 2; save++) {
        play_tap(session, FC8_O, 1);
        assert_true(session_save_slot(session, 3));
        assert_int_equal(session_undo_of(session, UNDO_SAVE).is_possible, save);
    }
    assert_true(session_undo(session, UNDO_SAVE));
    session_close(session);

    session = open_game();
    assert_true(session_load_slot(session, 3));
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 1);
    assert_true(session_load_slot(session, NUMBERED_SLOTS + 3));
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 2);
    session_close(session);
}

static void set_disk_full(bool is_full)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void saving_goes_on_once_a_full_disk_has_room(void **state)
{
    (void)state;
    Session *session = open_game();
    assert_true(session_save_slot(session, 1));
    play_tap(session, FC8_O, 5);
    play_settle(session);

    set_disk_full(true);
    bool is_loaded = session_load_slot(session, 1);
    play_tap(session, FC8_O, 2);
    play_settle(session);
    set_disk_full(false);
    assert_true(is_loaded);
    play_expect_notice(session, "not saved");

    // The cart does nothing more, so only a retry can write these.
    for (int naps = 0; naps < 6000 && tally_read_save(TALLY_SAVE) == 5; naps++)
        usleep(10000);
    assert_int_equal(tally_read_save(TALLY_SAVE), 2);
    expect_earlier(session, "5 ");
    assert_true(session_undo(session, UNDO_JUMP));
    assert_int_equal(play_shown(session, TALLY_CARTDATA), 5);
    session_close(session);
}

static void a_save_stays_until_its_copy_can_be_made(void **state)
{
    (void)state;
    tally_write_save(TALLY_SAVE, 1);
    scratch_write("home/fc8/replaced", "a file in the way");
    Session *session = open_game();
    assert_true(session_save_slot(session, 1));
    play_tap(session, FC8_O, 4);
    play_settle(session);
    assert_true(session_load_slot(session, 1));
    play_settle(session);
    assert_int_equal(tally_read_save(TALLY_SAVE), 5);
    assert_int_equal(unlink("home/fc8/replaced"), 0);
    expect_earlier(session, "5 ");
    assert_int_equal(tally_read_save(TALLY_SAVE), 1);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_rewind_keeps_the_save_that_it_undoes),
        SCRATCH_TEST(each_run_keeps_the_save_that_it_began_with),
        SCRATCH_TEST(a_copy_without_a_number_is_listed_last),
        SCRATCH_TEST(a_long_history_is_thinned_but_keeps_the_first_of_a_burst),
        SCRATCH_TEST(a_cart_that_saves_by_cstore_restarts_from_the_disk),
        SCRATCH_TEST(a_restart_reads_a_second_cart_again_too),
        SCRATCH_TEST(a_restart_under_load_state_starts_the_cart_and_not_the_state),
        SCRATCH_TEST(a_sprite_that_cstore_writes_over_can_be_brought_back),
        SCRATCH_TEST(what_another_program_saved_meanwhile_is_kept),
        SCRATCH_TEST(loading_and_resetting_are_undone_with_their_saves),
        SCRATCH_TEST(loading_twice_leaves_the_game_from_before_among_the_slots),
        SCRATCH_TEST(saving_over_a_slot_is_undone),
        SCRATCH_TEST(saving_goes_on_once_a_full_disk_has_room),
        SCRATCH_TEST(a_save_stays_until_its_copy_can_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

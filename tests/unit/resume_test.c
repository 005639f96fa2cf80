// The resume point: when it is offered, and that nothing makes it go missing.
#include "platform/files.h"
#include "support/play.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Session *open_game(void)
{
    return tally_open("game.p8", NULL);
}

static void play_and_quit(const char *path, uint8_t buttons, int times)
{
    Session *session = tally_open(path, NULL);
    play_tap(session, buttons, times);
    session_close(session);
}

static void play_and_be_killed(uint8_t buttons, int before_pause, int after_pause)
{
    pid_t child = fork();
    if (child == 0) {
        Session *session = open_game();
        play_tap(session, buttons, before_pause);
        session_pause(session);
        play_tap(session, buttons, after_pause);
        play_settle(session);
        raise(SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void expect_only_a_slot(Session *session, SlotAge age)
{
    SlotPreview preview;
    assert_false(session_has_offer(session));
    assert_true(session_preview_slot(session, RESUME_SLOT, &preview));
    assert_int_equal(preview.age, age);
}

static void expect_to_continue(const char *path, int presses_since_boot)
{
    Session *session = tally_open(path, NULL);
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 0);
    assert_true(session_take_offer(session));
    assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), presses_since_boot);
    session_close(session);
}

static bool some_slot_shows(Session *session, int presses_since_boot)
{
    KeptSlot kept[MOST_KEPT_SLOTS];
    for (int i = session_list_slots(session, kept); i-- > 0;) {
        SlotPreview preview;
        assert_true(session_preview_slot(session, kept[i].slot, &preview));
        if (preview.thumbnail[FC8_PIXELS / 2 + 4 * TALLY_SINCE_BOOT] == presses_since_boot)
            return session_load_slot(session, kept[i].slot);
    }
    return false;
}

static void a_point_from_before_a_kill_does_not_undo_the_save(void **state)
{
    (void)state;
    for (int kind = TALLY_CARTDATA; kind <= TALLY_CSTORE; kind++) {
        play_and_be_killed(kind == TALLY_CARTDATA ? FC8_O : FC8_X, 1, 4);
        Session *session = open_game();
        expect_only_a_slot(session, SLOT_OLDER_THAN_SAVE);
        assert_false(session_take_offer(session));
        play_hold(session, 5, 0);
        assert_int_equal(play_shown(session, kind), 5);
        session_close(session);
    }
    assert_int_equal(tally_read_save(TALLY_SAVE), 5);
}

static void a_kill_that_follows_no_save_leaves_the_offer(void **state)
{
    (void)state;
    play_and_be_killed(FC8_O, 2, 0);
    expect_to_continue("game.p8", 2);
}

static void a_save_cart_that_was_missing_counts_too(void **state)
{
    (void)state;
    scratch_write_cart("game.p8",
                       "reload(0,0,1,'slot')\n"
                       "function _draw() if(btnp(4)) poke(0,7) cstore(0,0,1,'slot')\nend");
    play_and_quit("game.p8", FC8_UP, 1);
    // -input keeps no resume point, as a headless run keeps none.
    scratch_write("keys", "5 pad 0 0x10\n15 pad 0 0\n");
    Session *session = play_open("game.p8", "-input", "keys", NULL);
    play_hold(session, 20, 0);
    session_close(session);
    session = open_game();
    expect_only_a_slot(session, SLOT_OLDER_THAN_SAVE);
    session_close(session);
}

static void a_save_changed_by_another_program_ends_the_offer(void **state)
{
    (void)state;
    play_and_quit("game.p8", FC8_O, 1);
    Session *session = open_game();
    assert_true(session_has_offer(session));
    tally_write_save(TALLY_SAVE, 9);
    expect_only_a_slot(session, SLOT_OLDER_THAN_SAVE);
    session_close(session);

    // That run ended after the change, but never saw it.
    session = open_game();
    expect_only_a_slot(session, SLOT_OLDER_THAN_SAVE);
    assert_int_equal(play_shown(session, TALLY_CARTDATA), 9);
    session_close(session);
}

static void the_same_save_with_other_line_ends_keeps_the_offer(void **state)
{
    (void)state;
    play_and_quit("game.p8", FC8_O, 1);
    Path text = {""};
    for (int line = 0; line < 8; line++)
        text = path_format("%s%04d%060d\r\n", text.text, line == 0, 0);
    scratch_write(TALLY_SAVE, text.text);
    expect_to_continue("game.p8", 1);
}

static void an_edit_of_any_file_that_was_read_ends_the_offer(void **state)
{
    (void)state;
    static const char *const files[] = {"game.p8", "part.p8", "part.lua", "data.p8"};
    static const char *const texts[] = {"load('part')", "#include part.lua\nreload(0,0,1,'data')",
                                        "function _draw() end", ""};
    for (int edited = 0; edited < 4; edited++) {
        for (int i = 0; i < 4; i++)
            (i == 2 ? scratch_write : scratch_write_cart)(files[i], texts[i]);
        play_and_quit("game.p8", FC8_O, 1);
        Session *session = open_game();
        assert_true(session_has_offer(session));
        // Every other one is edited while the run that makes the next point goes on.
        if (edited % 2 == 0)
            session_close(session);
        if (edited == 2)
            scratch_write(files[edited], "function _draw() cls() end");
        else
            scratch_write_cart(files[edited], path_format("%s\n__gfx__\n7\n", texts[edited]).text);
        if (edited % 2 == 1) {
            play_tap(session, FC8_O, 1);
            session_close(session);
        }
        session = open_game();
        expect_only_a_slot(session, SLOT_OLDER_THAN_CART);
        session_close(session);
    }
}

static void old_sprites_from_a_slot_or_a_rewind_are_not_offered_again(void **state)
{
    (void)state;
    Session *session = open_game();
    assert_true(session_save_slot(session, 1));
    play_tap(session, FC8_O, 1);
    tally_write("game.p8", 1);
    session_reset(session);
    assert_false(session_rewind(session));
    assert_true(session_load_slot(session, 1));
    play_tap(session, FC8_O, 1);
    session_close(session);
    session = open_game();
    expect_only_a_slot(session, SLOT_OLDER_THAN_CART);
    session_close(session);
}

static void another_parameter_is_another_game(void **state)
{
    (void)state;
    play_and_quit("game.p8", FC8_O, 1);
    Session *session = play_open("game.p8", "-p", "level 2", NULL);
    assert_false(session_has_offer(session));
    session_close(session);
    session = play_open("game.p8", "-watch", NULL, NULL);
    assert_false(session_has_offer(session));
    session_close(session);
    expect_to_continue("game.p8", 1);
}

static void namesakes_in_two_folders_have_slots_of_their_own(void **state)
{
    (void)state;
    static const char *const paths[] = {"a/main.p8", "b/main.p8"};
    for (int i = 0; i < 2; i++) {
        tally_write(paths[i], i + 1);
        Session *session = tally_open(paths[i], NULL);
        KeptSlot kept[MOST_KEPT_SLOTS];
        assert_int_equal(session_list_slots(session, kept), 0);
        play_tap(session, FC8_X, i + 1);
        assert_true(session_save_slot(session, 1));
        session_close(session);
    }
    for (int i = 0; i < 2; i++) {
        expect_to_continue(paths[i], i + 1);
        Session *session = tally_open(paths[i], NULL);
        assert_true(session_load_slot(session, 1));
        assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), i + 1);
        session_close(session);
    }
}

static void a_cart_that_is_renamed_or_moved_keeps_all(void **state)
{
    (void)state;
    static const char *const moves[][3] = {
        {"a/one.p8", "a/Two.p8", "a/Two.p8"},
        {"a", "b", "b/Two.p8"},
        {"b/Two.p8", "three.p8", "three.p8"},
        {"three.p8", "b/Two.p8", "b/Two.p8"},
    };
    Session *session = tally_open("a/one.p8", NULL);
    play_tap(session, FC8_X, 1);
    assert_true(session_save_slot(session, 1));
    session_close(session);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(rename(moves[i][0], moves[i][1]), 0);
        session = tally_open(moves[i][2], NULL);
        assert_int_equal(play_shown(session, TALLY_CSTORE), i + 1);
        SlotPreview preview;
        assert_true(session_preview_slot(session, 1, &preview));
        assert_true(session_take_offer(session));
        play_tap(session, FC8_X, 1);
        assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), i + 2);
        session_close(session);
    }
}

static const char ending_cart[] = "n=0 function _draw()\n"
                                  " if(btnp(4)) n+=1 poke2(0x7004,n)\n"
                                  " if(btn(2)) stop()\n"
                                  " if(btn(3)) fail()\n"
                                  "end";

static void play_to_the_end(uint8_t ending, int presses)
{
    scratch_write_cart("game.p8", ending_cart);
    Session *session = open_game();
    play_tap(session, FC8_O, presses);
    session_pause(session);
    play_tap(session, ending, 1);
    assert_int_not_equal(fc8_get_status(session_console(session)).phase, FC8_RUNNING);
    session_close(session);
}

static void an_error_leaves_the_point_from_before_it(void **state)
{
    (void)state;
    play_to_the_end(FC8_DOWN, 3);
    expect_to_continue("game.p8", 3);

    Session *session = open_game();
    assert_true(session_take_offer(session));
    play_tap(session, FC8_DOWN, 1);
    session_reset(session);
    play_tap(session, FC8_O, 1);
    session_pause(session);
    assert_true(some_slot_shows(session, 3));
    session_close(session);
}

static void a_cart_that_ended_leaves_a_slot_and_no_offer(void **state)
{
    (void)state;
    play_to_the_end(FC8_UP, 3);
    Session *session = open_game();
    assert_false(session_has_offer(session));
    assert_true(some_slot_shows(session, 3));
    session_close(session);
}

static void short_visits_do_not_cost_a_long_game(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", ending_cart);
    play_and_quit("game.p8", FC8_O, 9);
    for (int visit = 0; visit < 3; visit++)
        play_and_quit("game.p8", 0, 2);
    expect_to_continue("game.p8", 9);

    for (int visit = 0; visit < 3 * AUTOMATIC_SLOTS; visit++)
        play_and_quit("game.p8", FC8_O, 1);
    Session *session = open_game();
    KeptSlot kept[MOST_KEPT_SLOTS];
    assert_int_equal(session_list_slots(session, kept), AUTOMATIC_SLOTS + 1);
    assert_true(some_slot_shows(session, 9));
    session_close(session);
}

static void two_windows_keep_a_point_each(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", ending_cart);
    Session *windows[] = {open_game(), open_game()};
    for (int i = 0; i < 2; i++) {
        play_tap(windows[i], FC8_O, i + 1);
        session_close(windows[i]);
    }
    Session *session = open_game();
    assert_true(some_slot_shows(session, 1) && some_slot_shows(session, 2));
    session_close(session);
}

static void the_offer_outlasts_only_the_carts_own_saving(void **state)
{
    (void)state;
    scratch_write_cart("game.p8",
                       "cartdata('launches') dset(1,dget(1)+1) n=0\n"
                       "function _draw() if(btnp(4)) n+=1 dset(0,n) poke2(0x7004,n)\nend");
    play_and_quit("game.p8", FC8_O, 2);
    expect_to_continue("game.p8", 2);

    Session *session = open_game();
    play_tap(session, FC8_UP, 1);
    session_pause(session);
    assert_true(session_has_offer(session));
    play_tap(session, FC8_O, 1);
    assert_false(session_has_offer(session));
    session_close(session);
}

static void quitting_from_the_menu_keeps_what_a_menu_item_saved(void **state)
{
    (void)state;
    scratch_write_cart("game.p8",
                       "cartdata('m') function _draw() end\n"
                       "menuitem(1,'save',function() dset(0,dget(0)+1) return true end)");
    Session *session = open_game();
    session_pause(session);
    session_menu_choose(session, 0, FC8_O);
    session_close(session);
    expect_to_continue("game.p8", 0);
}

static void a_point_is_kept_without_quitting(void **state)
{
    (void)state;
    Session *session = open_game();
    SlotPreview preview;
    play_hold(session, 29 * FC8_TICK_RATE, 0);
    assert_false(session_preview_slot(session, RESUME_SLOT, &preview));
    play_hold(session, FC8_TICK_RATE, 0);
    assert_true(session_preview_slot(session, RESUME_SLOT, &preview));
    session_close(session);
}

static void a_damaged_point_is_not_offered_and_not_lost(void **state)
{
    (void)state;
    // The first ends in the picture, and the second in the state.
    static const off_t sizes[] = {100, 17000};
    static const char *const kept_as[] = {"home/fc8/states/*/resume.state.damaged-1",
                                          "home/fc8/states/*/resume.state.damaged-2"};
    play_and_quit("game.p8", FC8_O, 1);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(truncate(scratch_find("home/fc8/states/*/resume.state").text, sizes[i]),
                         0);
        Session *session = open_game();
        assert_false(session_has_offer(session));
        play_expect_notice(session, "the last game cannot be continued");
        session_close(session);
        Buffer kept = scratch_read(scratch_find(kept_as[i]).text);
        assert_int_equal(kept.size, sizes[i]);
        buffer_free(&kept);
    }
}

// The sample was left after three presses of O and two of X.
static void lay_out_a_point_without_notes(void)
{
    play_and_quit("game.p8", FC8_O, 3);
    play_and_quit("game.p8", FC8_X, 2);
    assert_int_equal(rename("home/fc8/states", "states-with-notes"), 0);
    Buffer point = scratch_read(FC8_SOURCE_DIR "/tests/samples/tally-resume-1.state");
    fc8_message why;
    assert_true(
        files_replace("home/fc8/states/game-a6ae8b61/resume.state", point.bytes, point.size, &why));
    assert_true(
        files_replace("home/fc8/states/game-a6ae8b61/2.state", point.bytes, point.size, &why));
    buffer_free(&point);
}

static void a_point_without_notes_is_offered_while_it_fits_the_disk(void **state)
{
    (void)state;
    lay_out_a_point_without_notes();
    static const struct {
        int save, sprite;
        SlotAge age;
    } changes[] = {{4, 0, SLOT_OLDER_THAN_SAVE}, {3, 1, SLOT_OLDER_THAN_CART}};
    for (int i = 0; i < 2; i++) {
        tally_write_save(TALLY_SAVE, changes[i].save);
        tally_write("game.p8", changes[i].sprite);
        Session *session = play_open("game.p8", NULL, NULL, NULL);
        expect_only_a_slot(session, changes[i].age);
        session_close(session);
    }
    tally_write("game.p8", 0);
    expect_to_continue("game.p8", 5);
}

static void slots_without_notes_open_for_each_cart_of_their_code(void **state)
{
    (void)state;
    lay_out_a_point_without_notes();
    static const char *const paths[] = {"renamed.p8", "game.p8", "copy/game.p8"};
    for (int i = 0; i < 3; i++) {
        Session *session = tally_open(paths[i], NULL);
        assert_true(session_load_slot(session, 2));
        assert_int_equal(play_shown(session, TALLY_SINCE_BOOT), 5);
        session_close(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_point_from_before_a_kill_does_not_undo_the_save),
        SCRATCH_TEST(a_kill_that_follows_no_save_leaves_the_offer),
        SCRATCH_TEST(a_save_cart_that_was_missing_counts_too),
        SCRATCH_TEST(a_save_changed_by_another_program_ends_the_offer),
        SCRATCH_TEST(the_same_save_with_other_line_ends_keeps_the_offer),
        SCRATCH_TEST(an_edit_of_any_file_that_was_read_ends_the_offer),
        SCRATCH_TEST(old_sprites_from_a_slot_or_a_rewind_are_not_offered_again),
        SCRATCH_TEST(another_parameter_is_another_game),
        SCRATCH_TEST(namesakes_in_two_folders_have_slots_of_their_own),
        SCRATCH_TEST(a_cart_that_is_renamed_or_moved_keeps_all),
        SCRATCH_TEST(an_error_leaves_the_point_from_before_it),
        SCRATCH_TEST(a_cart_that_ended_leaves_a_slot_and_no_offer),
        SCRATCH_TEST(short_visits_do_not_cost_a_long_game),
        SCRATCH_TEST(two_windows_keep_a_point_each),
        SCRATCH_TEST(the_offer_outlasts_only_the_carts_own_saving),
        SCRATCH_TEST(quitting_from_the_menu_keeps_what_a_menu_item_saved),
        SCRATCH_TEST(a_point_is_kept_without_quitting),
        SCRATCH_TEST(a_damaged_point_is_not_offered_and_not_lost),
        SCRATCH_TEST(a_point_without_notes_is_offered_while_it_fits_the_disk),
        SCRATCH_TEST(slots_without_notes_open_for_each_cart_of_their_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

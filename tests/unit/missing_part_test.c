// A load() of a part that is not here, in a session as a window has it.
#include "bbs/downloads.h"
#include "cli/standard_streams.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "support/bbs_server.h"
#include "support/play.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { PATIENCE_MS = 60000, TICKS = 40 };

// Before its load(), and in the same tick, it reads and changes all that it can.
static const char busy_hub[] =
    "function go()\n"
    " cartdata('hub') dset(0,dget(0)+1) cartdata('other')\n"
    " for i=1,2 do reload(0x4300,0,1,'slot') poke(0x4300,@0x4300+1) cstore(0,0x4300,1,'slot') end\n"
    " serial(0x806,0x4301,1) serial(0x807,0x4301,1)\n"
    " printh('leaving','log') cartdata('hub')\n"
    " load('#two',nil,dget(0)..#ls()..stat(85)..rnd(99)..btn()..@0x4300 ..@0x4301 ..stat(4))\n"
    " printh('no part','log')\n"
    "end\n"
    "menuitem(1,'go',go) music(0)\n"
    "function _update60() cls(2) print(t()) if(btnp(4)) go()\n"
    "end\n";

static const char part_two[] = "printh(stat(101)..' '..stat(6),'log')\n"
                               "function _update60() cls(3) print(stat(6)..t()..rnd()) end";

static BbsServer *server;
static Bbs *bbs;
static SessionConfig config;

static void use_home(const char *folder)
{
    config = (SessionConfig){.home.folder = path_format("%s", folder),
                             .terminal = &standard_streams,
                             .parameter = "",
                             .has_seed = true,
                             .has_clock = true,
                             .capture = {1, 1, 1}};
    home_fill_in(&config.home);
    OnlineConfig online = bbs_server_config(server);
    bbs_close(bbs);
    bbs = bbs_open(&online, &config.home);
}

static int set_up(void **state)
{
    server = bbs_server_start();
    bbs_server_add_cart(server, "two-4", "Two", "ann", part_two);
    int status = scratch_enter(state);
    use_home("home");
    return status;
}

static int tear_down(void **state)
{
    bbs_close(bbs);
    bbs = NULL;
    bbs_server_stop(server);
    return scratch_leave(state);
}

static Session *open_with_pins(const char *code, fc8_pins_callback *exchange, void *user)
{
    scratch_write_cart("game/main.p8", code);
    fc8_message why;
    SessionSetup setup = {.rewind = true,
                          .slots = true,
                          .resume = true,
                          .asks_for_parts = true,
                          .bbs = bbs,
                          .user = user,
                          .exchange_pins = exchange};
    Session *session = session_open(&config, "game/main.p8", &setup, &why);
    assert_non_null(session);
    return session;
}

static Session *open_game(const char *code)
{
    return open_with_pins(code, NULL, NULL);
}

static bool is_fetching(const Session *session)
{
    return session_missing_part(session) && session_missing_part(session)->is_fetching;
}

static void wait_for_fetch(Session *session)
{
    uint64_t tick = play_ticks_of(session);
    for (int64_t deadline = clock_ms() + PATIENCE_MS; is_fetching(session); session_poll(session)) {
        assert_true(clock_ms() < deadline);
        session_tick(session, &(fc8_input){.buttons = {FC8_X}});
        assert_int_equal(play_ticks_of(session), tick);
        clock_sleep_until(clock_now() + 500);
    }
}

// Until that tick, or a part that stays missing. O is pressed at tick 10, with a paste. Returns the
// checksum of every tick's state.
static uLong play_to(Session *session, uint64_t end, uLong sum)
{
    while (wait_for_fetch(session),
           play_ticks_of(session) < end && !session_missing_part(session)) {
        uint64_t tick = play_ticks_of(session);
        char pasted[] = "hi";
        session_tick(session, &(fc8_input){.buttons = {tick == 10 ? FC8_O : 0},
                                           .pasted = tick == 10 ? pasted : NULL});
        size_t size = 0;
        uint8_t *state = fc8_save_state(session_console(session), &size);
        sum = play_ticks_of(session) > tick ? crc32_z(sum, state, size) : sum;
        free(state);
    }
    return sum;
}

static const char *running_cart(const Session *session)
{
    return fc8_get_status(session_console(session)).cart->text;
}

static void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

static Path log_in(const char *home)
{
    Buffer text = scratch_read(scratch_find(path_format("%s/fc8/overlay/*/log*", home).text).text);
    Path log = path_format("%s", (const char *)text.bytes);
    buffer_free(&text);
    return log;
}

static void cache_part(void)
{
    BbsDownload *download = bbs_download(bbs, "two");
    bbs_wait(download, PATIENCE_MS);
    assert_int_equal(bbs_progress(download).state, BBS_DONE);
    bbs_download_close(download);
}

typedef enum { CACHED, FETCHED, AGREED, REPLAYED } Way;

static uLong play_busy_hub(const char *home, Way way, bool by_menu)
{
    use_home(home);
    scratch_write("input", "abc");
    config.serial_input = "input";
    config.serial_output = "output";
    config.files.record = way == AGREED ? "run.txt" : NULL;
    config.files.replay = way == REPLAYED ? "run.txt" : NULL;
    if (way == CACHED || way == REPLAYED)
        cache_part();
    bbs_set_online(bbs, way == FETCHED);
    Session *session = open_game(busy_hub);
    uLong sum = play_to(session, 5, 0);
    if (by_menu && way != REPLAYED)
        assert_false(session_menu_choose(session, 0, FC8_O));
    sum = play_to(session, TICKS, sum);
    assert_int_equal(session_missing_part(session) != NULL, way == AGREED);
    if (way == AGREED) {
        session_pause(session);
        bbs_set_online(bbs, true);
        session_fetch_part(session);
        sum = play_to(session, TICKS, sum);
    }
    assert_string_equal(running_cart(session), "#two");
    assert_true(session_close(session));
    scratch_expect("output", "a");
    return sum;
}

static void check_each_way(bool by_menu)
{
    uLong cached = play_busy_hub("cached", CACHED, by_menu);
    assert_holds(log_in("cached").text, "leaving\ntwo-4 1");
    static const char *const homes[] = {NULL, "fetched", "agreed"};
    for (Way way = FETCHED; way <= AGREED; way++) {
        assert_int_equal(play_busy_hub(homes[way], way, by_menu), cached);
        assert_string_equal(log_in(homes[way]).text, log_in("cached").text);
        assert_int_equal(tally_read_save(path_format("%s/cdata/hub.p8d.txt", homes[way]).text), 1);
    }
    assert_int_equal(play_busy_hub("replayed", REPLAYED, by_menu), cached);
}

static void a_cart_cannot_tell_that_its_part_was_fetched(void **state)
{
    (void)state;
    check_each_way(false);
}

static void nor_can_a_menu_item(void **state)
{
    (void)state;
    check_each_way(true);
}

// It sums up all that it gets from outside, and calls load() once O is held.
static const char listener[] =
    "cartdata'sum' menuitem(1,'add',function() sum+=7 end) sum=0\n"
    "function _update60()\n"
    " if(btn(4)) load'next'\n"
    " reload(0x4301,0,1,'slot') poke(0x4301,@0x4301+1)\n"
    " if(btn(5)) cstore(0,0x4301,1,'slot') cstore(0,0x4301,1)\n"
    " if(btn(1)) run()\n"
    " if(btn(3)) wait()\n"
    " sum=sum*3+btn()+@0x4300+@0x4301+@0x5f80+sget(0,0)+#stat(4)+stat(85)+rnd()\n"
    " dset(0,sum) printh(sum,'log')\n"
    "end\n"
    "function wait() flip() flip() end";

typedef enum { NOTHING, POKE, EDIT, MENU, SCRIPTED, PASTE, RUN, SLOT, RESET, LIVE, ACTS } Act;

static void count_on_pin(void *count, uint8_t pins[FC8_PINS], int first, int size)
{
    (void)first, (void)size;
    pins[0] = ++*(uint8_t *)count;
}

static void act_on(Session *session, Act act)
{
    static const uint8_t blank[FC8_ROM_SIZE], drawn[FC8_ROM_SIZE] = {9};
    char pasted[] = "hello";
    if (act == POKE)
        session_poke(session, 0x4300, 5);
    if (act == EDIT)
        session_edit_rom(session, blank, drawn);
    if (act == MENU)
        session_menu_choose(session, 0, FC8_O);
    if (act == PASTE)
        session_tick(session, &(fc8_input){.pasted = pasted});
    if (act == RUN) { // which finds a newer ROM than the console's
        play_hold(session, 1, FC8_X);
        assert_true(session_rewind(session));
        play_hold(session, 1, FC8_RIGHT);
    }
    if (act == SLOT)
        assert_true(session_load_slot(session, 1));
    if (act == RESET)
        session_reset(session);
    if (act == LIVE) { // which has to wait for wait()
        play_hold(session, 1, FC8_DOWN);
        Path code = path_format("%.*s sum=0 end", (int)(sizeof listener - sizeof "end"), listener);
        scratch_write_cart("game/main.p8", code.text);
        assert_false(session_reload_live(session));
        play_hold(session, 4, 0);
        assert_false(session_poll(session));
        play_expect_notice(session, "reloaded");
    }
    memset(pasted, 0, sizeof pasted);
}

static void it_waits_as_it_was_before_the_tick_whatever_came_before(void **state)
{
    (void)state;
    for (Act act = NOTHING; act < ACTS; act++) {
        Path home = path_format("home%d", act);
        use_home(home.text);
        scratch_write("keys", "40 menu 0 16\n");
        config.files.input = act == SCRIPTED ? "keys" : NULL;
        uint8_t count = 0;
        Session *session = open_with_pins(listener, count_on_pin, &count);
        assert_true(session_save_slot(session, 1));
        play_hold(session, 40, FC8_LEFT);
        act_on(session, act);
        play_hold(session, 12, FC8_UP);
        Buffer before = {0}, after = {0};
        before.bytes = fc8_save_state(session_console(session), &before.size);
        play_settle(session);
        Path log = log_in(home.text);
        uint8_t count_before = count;

        play_hold(session, 1, FC8_O);
        assert_non_null(session_missing_part(session));
        after.bytes = fc8_save_state(session_console(session), &after.size);
        assert_true(buffer_equals(&before, after.bytes, after.size));
        assert_int_equal(count, (uint8_t)(count_before + 1));
        assert_true(session_close(session));
        assert_string_equal(log_in(home.text).text, log.text);
        buffer_free(&before);
        buffer_free(&after);
    }
}

static void offline_it_waits_and_asks_for_nothing(void **state)
{
    (void)state;
    bbs_set_online(bbs, false);
    config.files.record = "run.txt";
    const char *code =
        "function _update60() cls() print(t()) if(btn(4)) load'#two' load'#two'\nend";
    Session *session = open_game(code);
    uLong sum = play_to(session, TICKS, 0);
    play_hold(session, 100, 0);
    assert_int_equal(play_ticks_of(session), 10);
    assert_true(session_missing_part(session)->can_fetch);
    assert_holds(session_missing_part(session)->need.text, "needs two.p8.png from the BBS");
    session_fetch_part(session);
    wait_for_fetch(session);
    assert_holds(session_missing_part(session)->status.text, "offline");
    session_skip_part(session);
    sum = play_to(session, TICKS, sum);
    assert_int_equal(play_ticks_of(session), TICKS);
    assert_true(session_close(session));
    assert_int_equal(bbs_server_count(server), 0);

    // The replay does without the part, though it is here by now.
    use_home("home");
    cache_part();
    config.files.replay = "run.txt";
    session = open_game(code);
    assert_int_equal(play_to(session, TICKS, 0), sum);
    assert_true(session_close(session));
}

static void a_failed_fetch_can_be_tried_again_or_cancelled(void **state)
{
    (void)state;
    bbs_server_misbehave(server, FAULT_SERVER_ERROR);
    Session *session = open_game("load'#two'");
    play_to(session, TICKS, 0);
    assert_holds(session_missing_part(session)->status.text, "error 500");
    bbs_server_misbehave_on(server, FAULT_SLOW, "get_cart");
    session_fetch_part(session);
    for (; is_fetching(session) && session_missing_part(session)->percent < 49;
         session_poll(session))
        clock_sleep_until(clock_now() + 500);
    assert_string_equal(session_missing_part(session)->status.text, "downloading two-4");
    session_cancel_fetch(session);
    assert_false(session_missing_part(session)->is_fetching);
    bbs_server_release(server);
    session_fetch_part(session);
    play_to(session, TICKS, 0);
    assert_string_equal(running_cart(session), "#two");
    assert_true(session_close(session));
}

static void a_cart_with_a_fallback_is_not_held_up(void **state)
{
    (void)state;
    scratch_write_cart("game/local.p8", "function _draw() end");
    static const char *const codes[] = {"load'#gone' load'local'", "load'a' load'b' load'local'"};
    for (int i = 0; i < 4; i++) {
        bbs_set_online(bbs, i / 2);
        Session *session = open_game(codes[i % 2]);
        play_to(session, TICKS, 0);
        assert_string_equal(running_cart(session), "local.p8");
        assert_true(session_close(session));
    }
    Session *session = open_game("load'a.p8' load'#gone' load'#two'");
    play_to(session, TICKS, 0);
    assert_string_equal(running_cart(session), "#two");
    assert_true(session_close(session));
}

static void a_local_part_is_waited_for_but_a_save_is_not(void **state)
{
    (void)state;
    const char *code = "reload(0,0,1,'save') flip() load'next.p8' load'sub/next.p8'";
    Session *session = open_game(code);
    play_to(session, TICKS, 0);
    assert_false(session_missing_part(session)->can_fetch);
    assert_holds(session_missing_part(session)->need.text, "needs next.p8");
    session_skip_part(session);
    play_to(session, TICKS, 0);
    assert_int_equal(play_ticks_of(session), TICKS);

    session_reset(session);
    play_to(session, 2 * TICKS, 0);
    assert_non_null(session_missing_part(session));
    scratch_write_cart("game/next.p8", "function _draw() end");
    for (int i = 0; i < FC8_TICK_RATE; i++)
        session_poll(session);
    play_to(session, 2 * TICKS, 0);
    assert_string_equal(running_cart(session), "next.p8");
    assert_true(session_close(session));
    assert_int_equal(bbs_server_count(server), 0);
}

static void states_rewind_and_quitting_work_while_it_waits(void **state)
{
    (void)state;
    bbs_set_online(bbs, false);
    const char *code =
        "function _update60() if(btn(4) or pressed) if(pressed) load'#two' else pressed=1\nend";
    Session *session = open_game(code);
    play_to(session, TICKS, 0);
    assert_true(session_save_slot(session, 1));
    assert_true(session_rewind(session));
    assert_null(session_missing_part(session));
    play_to(session, TICKS, 0);
    assert_non_null(session_missing_part(session));
    assert_true(session_load_slot(session, 1));
    assert_null(session_missing_part(session));
    play_to(session, TICKS, 0);
    assert_int_equal(play_ticks_of(session), 11);

    bbs_set_online(bbs, true);
    bbs_server_misbehave(server, FAULT_SLOW);
    session_fetch_part(session);
    assert_true(session_close(session));
    bbs_server_release(server);
    session = open_game(code);
    assert_true(session_take_offer(session));
    play_to(session, TICKS, 0);
    assert_string_equal(running_cart(session), "#two");
    assert_true(session_close(session));
}

static void a_damaged_file_in_the_cache_is_fetched_again(void **state)
{
    (void)state;
    scratch_write("home/bbs/carts/two-4.p8.png", "{\"status\": 404}");
    Session *session = open_game("load'#two'");
    play_to(session, TICKS, 0);
    assert_string_equal(running_cart(session), "#two");
    assert_true(session_close(session));
}

static void a_cart_asks_only_for_so_many_sound_ids(void **state)
{
    (void)state;
    static const char code[] =
        "load'#../two' load'#two&max=9' load'#' for i=1,999 do load('#x'..i) end";
    for (int is_unattended = 0; is_unattended < 2; is_unattended++) {
        config.is_unattended = is_unattended;
        config.online = bbs_server_config(server);
        Session *session = open_game(code);
        for (play_to(session, 200, 0); play_ticks_of(session) < 200; play_to(session, 200, 0))
            session_skip_part(session);
        assert_true(session_close(session));
        assert_int_equal(bbs_server_count(server), (1 + is_unattended) * BBS_MOST_PARTS);
    }
    assert_true(path_ends_with(bbs_server_request(server, 0).target.text, "&lid=x1"));
}

#define PART_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PART_TEST(a_cart_cannot_tell_that_its_part_was_fetched),
        PART_TEST(nor_can_a_menu_item),
        PART_TEST(it_waits_as_it_was_before_the_tick_whatever_came_before),
        PART_TEST(offline_it_waits_and_asks_for_nothing),
        PART_TEST(a_failed_fetch_can_be_tried_again_or_cancelled),
        PART_TEST(a_cart_with_a_fallback_is_not_held_up),
        PART_TEST(a_local_part_is_waited_for_but_a_save_is_not),
        PART_TEST(states_rewind_and_quitting_work_while_it_waits),
        PART_TEST(a_damaged_file_in_the_cache_is_fetched_again),
        PART_TEST(a_cart_asks_only_for_so_many_sound_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Stopping a cart in the core, lines of Lua in its globals, and going on.
#include "fc8/repl.h"
#include "support/autoplayer.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

static const char game[] =
    "n=0 music(0) co=cocreate(function() while true do n+=1 yield() end end)\n"
    "function spin() while true do end end\n"
    "function fail() return n.x end\n"
    "function _update() coresume(co) camera(n,3) pal(7,n) clip(4,4,90,90) fillp(n) end\n"
    "function _draw() pal(n%16,130,1) circfill(rnd(99),n,9,7) ?t()..btn()..stat(1)..tostr({},1)\n "
    "end";

static const uint8_t black[FC8_PIXELS];
static const fc8_input no_input;

static void play(Autoplayer *player, int ticks)
{
    while (ticks-- > 0)
        autoplayer_tick(player);
}

static fc8_line_state run_line(fc8_repl *repl, const char *line)
{
    fc8_line_state state = fc8_repl_enter(repl, line, strlen(line), black, 0);
    for (int tick = 0; tick < 30 && state == FC8_LINE_RUNNING; tick++)
        state = fc8_repl_tick(repl, &no_input);
    return state;
}

static fc8_repl *stop(Autoplayer *player)
{
    fc8_stop(player->console);
    fc8_repl *repl = fc8_repl_open(player->console);
    assert_non_null(repl);
    return repl;
}

static void resume(Autoplayer *player, fc8_repl *repl)
{
    fc8_repl_close(repl);
    assert_true(fc8_resume(player->console, false));
}

static void expect_printed(Autoplayer *player, fc8_repl *repl, const char *line, const char *text)
{
    player->printed[0] = '\0';
    assert_int_equal(run_line(repl, line), FC8_LINE_DONE);
    assert_string_equal(player->printed, text);
}

static void lines_leave_the_cart_as_it_was(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        fc8_line_state state;
    } lines[] = {
        {"cls(3) camera(9,9) pal(1,2,1) poke(0x5f2c,3) ?n", FC8_LINE_DONE},
        {"sfx(1) flip() music(-1) poke(0x5f55,0x80) _set_fps(60)", FC8_LINE_DONE},
        {"poke(0x5f36,1) _map_display(1) cls(2)", FC8_LINE_DONE},
        {"spin()", FC8_LINE_RUNNING},
        {"coresume(cocreate(spin))", FC8_LINE_RUNNING},
        {"::a:: flip() goto a", FC8_LINE_RUNNING},
        {"fail()", FC8_LINE_FAILED},
        {"x = = (", FC8_LINE_FAILED},
        {"local s='a' for i=1,30 do s..=s end", FC8_LINE_FAILED},
        {"yield()", FC8_LINE_DONE},
        {"stop('here')", FC8_LINE_DONE},
        {"extcmd('shutdown')", FC8_LINE_DONE},
        {"run()", FC8_LINE_WANTS_RUN},
    };
    Autoplayer plain = {0}, stopped = {0};
    autoplayer_start(&plain, game);
    autoplayer_start(&stopped, game);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        for (int tick = 0; tick < 3; tick++)
            assert_int_equal(autoplayer_tick(&stopped), autoplayer_tick(&plain));
        fc8_repl *repl = stop(&stopped);
        assert_int_equal(fc8_tick(stopped.console, &no_input), 0);
        assert_int_equal(run_line(repl, lines[i].line), lines[i].state);
        resume(&stopped, repl);
    }
    Autoplayer twin = {0};
    autoplayer_copy(&twin, &stopped, game);
    for (int tick = 0; tick < 8; tick++) {
        uint32_t sum = autoplayer_tick(&plain);
        assert_int_equal(autoplayer_tick(&stopped), sum);
        assert_int_equal(autoplayer_tick(&twin), sum);
    }
    autoplayer_close(&plain);
    autoplayer_close(&stopped);
    autoplayer_close(&twin);
}

static void a_line_has_the_globals_and_a_clean_draw_state(void **state)
{
    (void)state;
    Autoplayer player = {0};
    autoplayer_start(&player, game);
    play(&player, 10);
    fc8_repl *repl = stop(&player);
    expect_printed(&player, repl, "printh(n) n=100 print('a') pset(0,127,7)", "5\n");
    uint8_t pixels[FC8_PIXELS];
    assert_int_equal(fc8_repl_picture(repl, pixels), 6);
    assert_int_equal(pixels[(size_t)127 * FC8_WIDTH], 7);
    assert_int_equal(pixels[0], 6);

    assert_int_equal(run_line(repl, "fail()"), FC8_LINE_FAILED);
    assert_int_equal(fc8_repl_failure(repl)->call_count, 1);
    assert_int_equal(fc8_repl_failure(repl)->calls[0].tab_line, 3);
    assert_int_equal(run_line(repl, "x=nil+1"), FC8_LINE_FAILED);
    assert_int_equal(fc8_repl_failure(repl)->call_count, 0);

    size_t count;
    assert_null(fc8_repl_sound(repl, &count));
    run_line(repl, "sfx(1)");
    fc8_repl_tick(repl, &no_input);
    assert_non_null(fc8_repl_sound(repl, &count));
    resume(&player, repl);

    play(&player, 2);
    repl = stop(&player);
    expect_printed(&player, repl, "printh(n)", "101\n");
    fc8_repl_close(repl);
    autoplayer_close(&player);
}

static void stop_goes_on_where_it_was(void **state)
{
    (void)state;
    Autoplayer player = {0};
    autoplayer_start(&player, "function _update() camera(5) local k=7 coresume(cocreate(function() "
                              "stop('wait') printh(k+peek(0x5f28)) end)) printh(stat(110)) end");
    fc8_keep_stopped_carts(player.console, true);
    play(&player, 5);
    assert_int_equal(fc8_get_status(player.console).phase, FC8_ENDED);
    assert_string_equal(fc8_stop_message(player.console), "wait");
    assert_string_equal(player.printed, "");
    fc8_repl *repl = stop(&player);
    expect_printed(&player, repl, "for i=1,999 do x={i..''} end stat(0)", "");
    fc8_repl_close(repl);

    assert_true(fc8_resume(player.console, true));
    play(&player, 9);
    assert_string_equal(player.printed, "12\ntrue\n");
    assert_true(fc8_can_resume(player.console));
    assert_string_equal(fc8_stop_message(player.console), "");

    autoplayer_start(&player, "print(setmetatable({},{__tostring=function() stop() end}))");
    play(&player, 2);
    assert_int_equal(fc8_get_status(player.console).phase, FC8_ENDED);
    assert_false(fc8_resume(player.console, false));
    autoplayer_close(&player);
}

static void a_failed_cart_keeps_its_variables(void **state)
{
    (void)state;
    Autoplayer player = {0};
    autoplayer_start(&player, "local a,b={},{v=4} function get() return b.v end a=a.x.y");
    play(&player, 2);
    fc8_repl *repl = stop(&player);
    expect_printed(&player, repl, "stat(0) printh(get())", "4\n");
    assert_int_equal(run_line(repl, "nope()"), FC8_LINE_FAILED);
    assert_non_null(strstr(fc8_failure(player.console)->message.text, "'x'"));
    assert_false(fc8_can_resume(player.console));
    fc8_repl_close(repl);

    autoplayer_start(&player, "x=");
    fc8_stop(player.console);
    assert_null(fc8_repl_open(player.console));
    autoplayer_close(&player);
}

static void a_typed_function_is_in_snapshots_but_in_no_state(void **state)
{
    (void)state;
    Autoplayer player = {0};
    autoplayer_start(&player, "n=0 function _update60() n+=1 if (f) f() end");
    play(&player, 3);
    fc8_repl *repl = stop(&player);
    run_line(repl, "function f() for i=1,200 do _ENV[n..'_'..i]=i end printh(n) end");
    resume(&player, repl);

    size_t size;
    fc8_message why;
    assert_null(fc8_save_state(player.console, &size));
    assert_false(fc8_can_save_state(player.console, &why));
    assert_non_null(strstr(why.text, "typed at the prompt"));
    const void *memory = fc8_snapshot(player.console, &size);
    Buffer snapshot = buffer_copy(&BUFFER_VIEW(memory, size));
    play(&player, 2);
    fc8_restore(player.console, snapshot.bytes, snapshot.size);
    play(&player, 2);
    assert_string_equal(player.printed, "4\n5\n4\n5\n");
    buffer_free(&snapshot);

    repl = stop(&player);
    run_line(repl, "f=nil");
    resume(&player, repl);
    assert_true(fc8_can_save_state(player.console, &why));
    autoplayer_close(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_leave_the_cart_as_it_was),
        cmocka_unit_test(a_line_has_the_globals_and_a_clean_draw_state),
        cmocka_unit_test(stop_goes_on_where_it_was),
        cmocka_unit_test(a_failed_cart_keeps_its_variables),
        cmocka_unit_test(a_typed_function_is_in_snapshots_but_in_no_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The debugger's engine, on a session as a window opens it.
#include "debug/debugger.h"
#include "debug/history.h"
#include "platform/files.h"
#include "support/play.h"

#include <stdio.h>
#include <string.h>

enum { HEADER_LINES = 3, PATIENCE = 5000 };

static Session *session;
static Debugger *debugger;
static DebuggerStop stop;
static Buffer logged;
static int moves;
static fc8_input input;

static void keep_log(void *user, int breakpoint, const char *line)
{
    (void)user;
    (void)breakpoint;
    buffer_append_format(&logged, "%s;", line);
}

static void count_move(void *user, int breakpoint)
{
    (void)user;
    (void)breakpoint;
    moves++;
}

static void open_with(const char *flag, const char *value)
{
    session = play_open("game.p8", flag, value, NULL);
    debugger = debugger_attach(session, &(DebuggerSetup){NULL, keep_log, count_move});
    buffer_set(&logged, "", 0);
    input = (fc8_input){0};
    moves = 0;
}

static void open_cart(const char *code)
{
    scratch_write_cart("game.p8", code);
    open_with(NULL, NULL);
}

static void close_cart(void)
{
    debugger_detach(debugger);
    session_close(session);
    buffer_free(&logged);
    debugger = NULL;
    session = NULL;
}

static int leave(void **state)
{
    close_cart();
    return scratch_leave(state);
}

// Lines are counted from the first of the code.
static int line_now(void)
{
    fc8_call call = {0};
    fc8_calls(session_console(session), 0, &call, 1);
    return call.place.line - (*call.place.file ? 0 : HEADER_LINES);
}

static int wait_for_stop(void)
{
    for (int ticks = 0; !debugger_take_stop(debugger, &stop); ticks++) {
        assert_true(ticks < PATIENCE);
        session_tick(session, &input);
    }
    return line_now();
}

static int go(void (*command)(Debugger *))
{
    command(debugger);
    return wait_for_stop();
}

static int step(StepKind kind)
{
    debugger_step(debugger, kind);
    return wait_for_stop();
}

static void play_to(uint64_t tick)
{
    debugger_continue(debugger);
    while (play_ticks_of(session) < tick || debugger_state(debugger) == DEBUGGER_SEEKING) {
        session_tick(session, &input);
        assert_int_not_equal(debugger_state(debugger), DEBUGGER_STOPPED);
    }
}

static const char *value_of(const char *expression)
{
    static fc8_value value;
    fc8_message why;
    if (!fc8_evaluate((fc8_console *)session_console(session), 0, expression, &value, &why))
        fail_msg("%s: %s", expression, why.text);
    return value.text;
}

static void change(const char *code)
{
    fc8_value value;
    fc8_message why;
    if (!debugger_change(debugger, &(fc8_change_request){.code = code}, &value, &why))
        fail_msg("%s: %s", code, why.text);
}

static int add(BreakpointRequest request)
{
    if (!request.path && !request.file) {
        request.path = "game.p8";
        request.line += HEADER_LINES;
    }
    int number = debugger_add_breakpoint(debugger, &request, NULL);
    assert_int_not_equal(number, 0);
    return number;
}

static int break_at(int line)
{
    return add((BreakpointRequest){.line = line});
}

static int watch(fc8_data data)
{
    return add((BreakpointRequest){.kind = BREAKPOINT_DATA, .data = data});
}

static const char *lines_of_steps(StepKind kind, int count)
{
    static Path lines;
    lines = (Path){""};
    for (int i = 0; i < count; i++)
        lines = path_format("%s%s%d", lines.text, i ? " " : "", step(kind));
    return lines.text;
}

#define assert_value(expression, text) assert_string_equal(value_of(expression), text)
#define assert_logged(text) assert_string_equal((const char *)logged.bytes, text)

static const char calls[] = "function add1(n)\n"
                            " return n+1\n"
                            "end\n"
                            "function twice(n)\n"
                            " n=add1(n)\n" // 5
                            " return add1(n)\n"
                            "end\n"
                            "x=0\n"
                            "function _update60()\n"
                            " x=twice(x)\n" // 10
                            " for i=1,2 do\n"
                            "  y=max(i,\n"
                            "   x)\n"
                            " end\n"
                            "end\n" // 15
                            "function _draw()\n"
                            " cls(x)\n"
                            "end\n";

static void steps_go_in_over_and_out(void **state)
{
    (void)state;
    open_cart(calls);
    assert_int_equal(go(debugger_pause), 1);
    assert_int_equal(stop.reason, STOP_PAUSE);
    assert_string_equal(lines_of_steps(STEP_IN, 19),
                        "4 8 9 16 10 5 2 6 2 11 12 13 11 12 13 11 15 17 18");
    assert_string_equal(lines_of_steps(STEP_OVER, 3), "10 11 12");
    assert_int_equal(step(STEP_OUT), 17);
    assert_int_equal(step(STEP_OUT), 10);
    assert_int_equal(step(STEP_IN), 5);
    assert_string_equal(lines_of_steps(STEP_OVER, 2), "6 11");
    assert_string_equal(lines_of_steps(STEP_OUT, 2), "17 10");
    assert_string_equal(lines_of_steps(STEP_IN, 2), "5 2");
    assert_string_equal(lines_of_steps(STEP_OUT, 2), "5 10");
    assert_int_equal(stop.reason, STOP_STEP);
}

static void each_kind_of_statement_stops_at_its_own_line(void **state)
{
    (void)state;
    open_cart("n=0\n"
              "if(n==0) n+=1 else n=9\n"
              "?n\n"
              "while(n<3) n+=1\n"
              "if n==1 then\n" // 5
              " n=7\n"
              "elseif n==3 then\n"
              " n=4\n"
              "else\n"
              " n=8\n" // 10
              "end\n"
              "for v in all({1,2}) do\n"
              " if(v==1) goto skip\n"
              " n+=v\n"
              " ::skip::\n" // 15
              "end\n"
              "repeat\n"
              " n-=3\n"
              "until n<1\n"
              "local function f()\n" // 20
              "end\n"
              "add({},{\n"
              " a=n,\n"
              "})\n"
              "while true do\n" // 25
              " if n==0 then break end\n"
              "end\n"
              "n=1\n");
    assert_int_equal(go(debugger_pause), 1);
    assert_string_equal(lines_of_steps(STEP_IN, 22),
                        "2 3 4 4 4 5 7 8 12 13 12 13 14 12 18 19 18 19 22 23 26 28");
}

static void a_step_back_undoes_a_step_or_goes_over_calls(void **state)
{
    (void)state;
    open_cart(calls);
    play_to(40);
    int breakpoint = break_at(11);
    wait_for_stop();
    debugger_remove_breakpoint(debugger, breakpoint);
    Path before = path_format("%s", value_of("x"));
    assert_int_equal(go(debugger_step_back), 10);
    assert_string_equal(lines_of_steps(STEP_IN, 3), "5 2 6");
    assert_int_equal(go(debugger_step_back), 2);
    assert_int_equal(go(debugger_step_back), 5);
    assert_int_equal(go(debugger_step_back), 10);
    assert_int_equal(go(debugger_step_back), 18);
    assert_int_equal(play_ticks_of(session), 39);
    assert_value("x+2", before.text);
    assert_int_equal(go(debugger_reverse_continue), 1);
    assert_int_equal(stop.reason, STOP_OLDEST);
    assert_int_equal(go(debugger_step_back), 1);
    assert_int_equal(stop.reason, STOP_OLDEST);
}

static void steps_follow_coroutines_metamethods_and_foreach(void **state)
{
    (void)state;
    open_cart("t=setmetatable({},{__len=function()\n"
              " n=1\n"
              " return n\n"
              "end,__add=function()\n"
              " return 7\n" // 5
              "end})\n"
              "c=cocreate(function()\n"
              " yield()\n"
              " z=1\n"
              "end)\n" // 10
              "coresume(c)\n"
              "coresume(c)\n"
              "foreach({1,2},function(v)\n"
              " s=v\n"
              "end)\n" // 15
              "a=t+1\n"
              "add(t,9)\n"
              "b=rawget(t,n+1)\n");
    break_at(11);
    wait_for_stop();
    assert_string_equal(lines_of_steps(STEP_IN, 13), "8 12 9 10 13 14 15 14 15 16 5 17 2");
    // That one is on the C stack, under add().
    assert_int_equal(step(STEP_OVER), 3);
    change("n=4");
    assert_int_equal(step(STEP_OVER), 18);
    assert_value("rawget(t,5)", "9");
    assert_int_equal(go(debugger_reverse_continue), 11);
    assert_string_equal(lines_of_steps(STEP_OVER, 5), "12 13 16 17 18");
    step(STEP_OVER);
    assert_int_equal(stop.reason, STOP_ENDED);
    assert_value("b", "9");
    assert_int_equal(go(debugger_step_back), 18);
}

static void an_endless_loop_is_paused_with_its_picture_half_drawn(void **state)
{
    (void)state;
    open_cart("function _draw()\n cls(1) pset(0,0,8)\n while true do end\nend\n");
    play_to(5);
    assert_int_equal(go(debugger_pause), 3);
    uint8_t pixels[FC8_PIXELS];
    size_t count = 1;
    fc8_picture(session_console(session), pixels);
    fc8_sound(session_console(session), &count);
    assert_int_equal(pixels[0], 8);
    assert_int_equal(pixels[1], 1);
    assert_int_equal(count, 0);
    uint64_t tick = play_ticks_of(session);
    play_hold(session, 3, 0);
    assert_int_equal(play_ticks_of(session), tick);
}

static void breakpoints_move_to_code_in_their_own_file(void **state)
{
    (void)state;
    scratch_write("lib/a.lua", "-- one\n\nfunction f()\n -- four\n g=1\nend\n");
    open_cart("x=1\n#include lib/a.lua\n\nf()\n");
    int inner = add((BreakpointRequest){.path = "lib/../lib/a.lua", .line = 2});
    int outer = break_at(2);
    assert_int_equal(debugger_breakpoint_place(debugger, inner).line, 5);
    assert_int_equal(debugger_breakpoint_place(debugger, outer).line, 4 + HEADER_LINES);
    assert_false(debugger_breakpoint_place(debugger, break_at(5)).is_found);
    int spelt = add((BreakpointRequest){.file = "lib/a.lua", .line = 6});
    assert_int_equal(wait_for_stop(), 4);
    assert_int_equal(stop.breakpoint, outer);
    assert_int_equal(go(debugger_continue), 5);
    assert_int_equal(stop.breakpoint, inner);
    assert_int_equal(go(debugger_continue), 6);
    assert_int_equal(stop.breakpoint, spelt);
    assert_string_equal(debugger_source_path(debugger, "lib/a.lua").text,
                        path_resolve("lib/a.lua").text);
}

static void functions_are_found_by_name(void **state)
{
    (void)state;
    open_cart("a={} local b={}\n"
              "function a:go() x=1 end\n"
              "function b.go() x=2 end\n"
              "c={run=function() x=3 end}\n"
              "b.go() a:go() c.run() b.go()\n");
    add((BreakpointRequest){.kind = BREAKPOINT_FUNCTION, .function = "a:go"});
    add((BreakpointRequest){.kind = BREAKPOINT_FUNCTION, .function = "c.run"});
    int absent = add((BreakpointRequest){.kind = BREAKPOINT_FUNCTION, .function = "c.go"});
    assert_false(debugger_breakpoint_place(debugger, absent).is_found);
    assert_int_equal(wait_for_stop(), 2);
    assert_int_equal(stop.reason, STOP_FUNCTION_BREAKPOINT);
    assert_int_equal(go(debugger_continue), 4);
    add((BreakpointRequest){.kind = BREAKPOINT_FUNCTION, .function = "go"});
    assert_int_equal(go(debugger_continue), 3);
}

static const char counter[] = "n=0 name='ab'\n"
                              "function _update60()\n"
                              " n+=1\n"
                              "end\n";

static void hits_are_counted_and_logged_once(void **state)
{
    (void)state;
    open_cart(counter);
    add((BreakpointRequest){.line = 4, .condition = "n%2==0", .hit_count = "%3"});
    add((BreakpointRequest){.line = 3, .hit_count = "<3", .message = "{name} {n+1} {#{1}} {"});
    wait_for_stop();
    assert_value("n", "6");
    go(debugger_continue);
    assert_value("n", "12");
    go(debugger_reverse_continue);
    assert_value("n", "6");
    go(debugger_reverse_continue);
    assert_int_equal(stop.reason, STOP_OLDEST);
    for (int i = 0; i < 3; i++)
        go(debugger_continue);
    assert_value("n", "18");
    assert_logged("ab 1 1 {;ab 2 1 {;");

    const char *const wrong[] = {"0", "x", "=>3", "%0", "3 4", "<1"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        fc8_message why = {""};
        BreakpointRequest request = {.path = "game.p8", .hit_count = wrong[i]};
        assert_int_equal(debugger_add_breakpoint(debugger, &request, &why), 0);
        assert_non_null(strstr(why.text, "hit"));
    }
}

static void a_condition_changes_nothing_and_shows_its_mistake(void **state)
{
    (void)state;
    open_cart("function bump() n+=100 return n end\n"
              "n=0 for i=1,3000 do\n"
              " n+=1\n"
              "end\n");
    int slow = add((BreakpointRequest){.line = 3, .condition = "bump()==400"});
    session_tick(session, &input);
    assert_int_equal(debugger_state(debugger), DEBUGGER_RUNNING);
    assert_int_equal(play_ticks_of(session), 0); // it has given the front end a turn
    wait_for_stop();
    assert_value("i", "301");
    debugger_remove_breakpoint(debugger, slow);
    add((BreakpointRequest){.line = 3, .condition = "missing.x"});
    go(debugger_continue);
    assert_non_null(strstr(stop.text.text, "missing"));
}

static void quick_conditions_agree_with_the_interpreter(void **state)
{
    (void)state;
    open_cart("local top,hidden=5,6 i=9 s='ab' poke(9,3)\n"
              "p={x=2,l={4,5}} m=setmetatable({},{__index=p,__eq=function() return true end})\n"
              "m2=setmetatable({},getmetatable(m))\n"
              "function _update() do local s=0 end local i=top-4\n"
              " local _ENV=_ENV\n"
              " i=0\n"
              "end\n");
    break_at(6);
    wait_for_stop();
    static const struct {
        const char *text;
        unsigned outcome;
    } cases[] = {
        {"i==1 and top==5", FC8_CONDITION_HOLDS},
        {"i==9", 0},
        {"s=='ab' and s!='never seen'", FC8_CONDITION_HOLDS},
        {"p.l[i+1]*2>=10 and #p.l<3 and -p.x<0", FC8_CONDITION_HOLDS},
        {"not (p.y or nothing) and @9&1==1", FC8_CONDITION_HOLDS},
        {"(p.y or p.x)==3", 0},
        {"hidden==6", FC8_CONDITION_HOLDS | FC8_CONDITION_WAS_SLOW},
        {"m.x==2", FC8_CONDITION_HOLDS | FC8_CONDITION_WAS_SLOW},
        {"m==m2", FC8_CONDITION_HOLDS | FC8_CONDITION_WAS_SLOW},
        {"flr(1.5)==2", FC8_CONDITION_WAS_SLOW},
        {"p<1", FC8_CONDITION_FAILED | FC8_CONDITION_WAS_SLOW},
        {"i==", FC8_CONDITION_FAILED | FC8_CONDITION_WAS_SLOW},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fc8_condition *condition = fc8_condition_create(cases[i].text);
        unsigned outcome =
            fc8_condition_test(condition, (fc8_console *)session_console(session), NULL);
        fc8_free(condition);
        if (outcome != cases[i].outcome)
            fail_msg("%s gives %u", cases[i].text, outcome);
    }
}

static void errors_stop_with_their_calls_intact(void **state)
{
    (void)state;
    open_cart("function check(v)\n"
              " assert(v<2,'too big')\n"
              "end\n"
              "coresume(cocreate(check),5)\n"
              "check(1)\n"
              "check(3)\n");
    debugger_stop_on(debugger, FC8_AT_ERROR | FC8_AT_CAUGHT_ERROR);
    assert_int_equal(wait_for_stop(), 2);
    assert_int_equal(stop.reason, STOP_CAUGHT_ERROR);
    assert_value("v", "5");
    assert_int_equal(go(debugger_continue), 2);
    assert_int_equal(stop.reason, STOP_ERROR);
    assert_string_equal(stop.text.text, "too big");
    assert_value("v", "3");
    assert_null(fc8_failure(session_console(session)));
    play_to(5000);
    assert_non_null(fc8_failure(session_console(session)));
    go(debugger_pause);
    assert_int_equal(stop.reason, STOP_ENDED);
    go(debugger_reverse_continue);
    assert_int_equal(stop.reason, STOP_ERROR);

    close_cart();
    open_cart("x=1\nstop('here')\n");
    debugger_stop_on(debugger, FC8_AT_STOP);
    assert_int_equal(wait_for_stop(), 2);
    assert_int_equal(stop.reason, STOP_CALLED);
    assert_string_equal(stop.text.text, "here");
}

static void data_breakpoints_name_the_line_that_wrote(void **state)
{
    (void)state;
    open_cart("function get()\n"
              " return 7\n"
              "end\n"
              "n=0 function _update60() n+=1\n"
              " if(n==20) p={hp=3} other={hp=1}\n" // 5
              " if(n==30) p.hp=get()\n"
              " if(n==40) rawset(p,'hp',p.hp) other.hp=2 stat(0)\n"
              " if(n==50) score=get()\n"
              " if(n==60) memset(0x4300,1,9)\n"
              " if(n==70) p=nil stat(0)\n" // 10
              "end\n");
    play_to(65);
    go(debugger_pause);
    fc8_value table;
    fc8_data field;
    assert_true(fc8_evaluate((fc8_console *)session_console(session), 0, "p", &table, NULL));
    fc8_scope members = {.kind = FC8_SCOPE_MEMBERS, .id = table.id};
    assert_true(fc8_data_of_variable(session_console(session), members, "hp", &field));
    watch(field);
    watch(fc8_data_of_global("score"));
    watch(fc8_data_of_memory(0x4308, 2));

    assert_int_equal(go(debugger_reverse_continue), 9);
    assert_string_equal(stop.text.text, "0x00 0x00 -> 0x01 0x00");
    assert_int_equal(go(debugger_reverse_continue), 8);
    assert_int_equal(go(debugger_reverse_continue), 6);
    assert_int_equal(stop.reason, STOP_DATA_BREAKPOINT);
    assert_string_equal(stop.text.text, "3 -> 7");
    assert_value("p.hp", "3");
    assert_int_equal(go(debugger_reverse_continue), 5);
    go(debugger_reverse_continue);
    assert_int_equal(stop.reason, STOP_OLDEST);
    assert_int_equal(go(debugger_continue), 5);
    assert_int_equal(go(debugger_continue), 6);
    assert_value("p.hp", "7");
    assert_int_equal(go(debugger_continue), 8);
    assert_int_equal(go(debugger_continue), 9);
    play_to(90);
}

static int find_pixel(int x, int y)
{
    debugger_find_pixel(debugger, x, y);
    return wait_for_stop();
}

static void a_pixel_leads_to_the_call_that_drew_it(void **state)
{
    (void)state;
    open_cart("sset(1,0,3) pset(9,9,5) clip(0,0,8,8)\n"
              "function _draw()\n"
              " rectfill(0,0,7,7,3)\n"
              " pset(2,0,12) pset(3,0,3)\n"
              " spr(0,0,0)\n" // 5
              " if(pget(3,0)!=3) fail()\n"
              " x=1\n"
              "end\n");
    play_to(100);
    int breakpoint = break_at(7);
    const int expected[][3] = {{0, 0, 3}, {1, 0, 5}, {2, 0, 4}, {3, 0, 4}, {9, 9, 1}};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        go(debugger_continue);
        assert_int_equal(find_pixel(expected[i][0], expected[i][1]), expected[i][2]);
        assert_int_equal(stop.reason, STOP_PIXEL);
    }
    go(debugger_continue);
    debugger_remove_breakpoint(debugger, breakpoint);
    assert_int_equal(find_pixel(50, 50), 7);
    assert_int_equal(stop.reason, STOP_NOT_FOUND);
    change("poke(0x5f2c,3)");
    assert_int_equal(find_pixel(3, 1), 5);
}

static void a_minute_can_be_searched_and_the_search_cut_off(void **state)
{
    (void)state;
    open_cart(counter);
    play_to(3700);
    go(debugger_pause);
    Path now = path_format("%s", value_of("n"));
    add((BreakpointRequest){.line = 4, .condition = "n==10"});
    debugger_reverse_continue(debugger);
    assert_true(debugger_work(debugger));
    go(debugger_pause);
    assert_value("n", now.text);
    go(debugger_reverse_continue);
    assert_value("n", "10");
}

static void the_past_repeats_what_came_in_and_writes_nothing(void **state)
{
    (void)state;
    scratch_write_cart("two.p8", "printh('two','log')\n"
                                 "got=stat(6)\n"
                                 "function _update60() end\n");
    open_cart("cartdata('past') dset(0,dget(0)+1) sum=rnd()\n"
              "printh('one','log')\n"
              "printh('run '..dget(0),'log')\n"
              "function _update60()\n"
              " sum+=btn()+stat(95)\n" // 5
              " if(t()>.2 and dget(0)==1) run()\n"
              " if(t()>.2) load('two',nil,sum)\n"
              "end\n");
    int later = add((BreakpointRequest){.path = "two.p8", .line = 3 + HEADER_LINES});
    assert_false(debugger_breakpoint_place(debugger, later).is_found);
    int first = add((BreakpointRequest){.file = "", .line = 3 + HEADER_LINES});
    wait_for_stop();
    go(debugger_step_back);
    step(STEP_OVER);
    debugger_remove_breakpoint(debugger, first);
    input.buttons[0] = FC8_X;
    go(debugger_continue);
    assert_int_equal(stop.breakpoint, later);
    assert_int_equal(moves, 1);
    Path got = path_format("%s", value_of("got"));

    scratch_write_cart("two.p8", "edited=1\n");
    input.buttons[0] = 0;
    first = break_at(2);
    go(debugger_reverse_continue);
    assert_value("dget(0)", "2");
    go(debugger_reverse_continue);
    assert_value("dget(0)", "1");
    session_pause(session);
    play_settle(session);
    assert_int_equal(tally_read_save("home/cdata/past.p8d.txt"), 2);
    debugger_remove_breakpoint(debugger, first);
    go(debugger_continue);
    assert_value("got", got.text);
    close_cart();
    scratch_expect(scratch_find("home/fc8/overlay/*/log.p8l").text,
                   "one\nrun 1\none\nrun 2\ntwo\n");
}

static void a_change_in_the_past_replaces_the_future(void **state)
{
    (void)state;
    open_cart(counter);
    play_to(50);
    go(debugger_pause);
    int breakpoint = add((BreakpointRequest){.line = 4, .condition = "n==10"});
    go(debugger_reverse_continue);
    uint64_t tick = play_ticks_of(session);
    debugger_remove_breakpoint(debugger, breakpoint);
    change("n=1000");
    assert_value("n", "1000");
    play_to(tick + 5);
    go(debugger_pause);
    assert_value("n", "1004");
    assert_int_equal(play_ticks_of(session), tick + 5);
    add((BreakpointRequest){.line = 3, .condition = "n<1001"});
    go(debugger_reverse_continue);
    assert_value("n", "1000");
    go(debugger_reverse_continue);
    assert_value("n", "9");
    go(debugger_continue);
    assert_value("n", "1000");
}

static void the_player_takes_the_cart_back_to_the_present(void **state)
{
    (void)state;
    open_cart(counter);
    play_to(30);
    go(debugger_pause);
    go(debugger_reverse_continue);
    assert_false(session_save_slot(session, 1));
    session_reset(session);
    assert_int_equal(debugger_state(debugger), DEBUGGER_RUNNING);
    assert_int_equal(play_ticks_of(session), 31);
    play_to(40);
    go(debugger_pause);
    add((BreakpointRequest){.line = 4, .condition = "n==20"});
    go(debugger_reverse_continue);
    assert_value("n", "20");
    add((BreakpointRequest){.line = 4, .condition = "n==3"});
    go(debugger_continue);
    assert_in_range(play_ticks_of(session), 31, 39);
}

static void a_replay_runs_to_its_error_through_a_menu_choice(void **state)
{
    (void)state;
    scratch_write_cart("game.p8", "n=0 menuitem(1,'hop',function()\n"
                                  " n+=rnd(9)+1\n"
                                  "end)\n"
                                  "function _update60()\n"
                                  " if(btn(4) and n>0) fail()\n"
                                  "end\n");
    session = play_open("game.p8", "-record", "bug.txt", NULL);
    play_hold(session, 10, 0);
    session_menu_choose(session, 0, FC8_X);
    Path n = path_format("%s", value_of("n"));
    play_hold(session, 3, FC8_O);
    session_close(session);

    open_with("-replay", "bug.txt");
    debugger_stop_on(debugger, FC8_AT_ERROR);
    break_at(2);
    assert_int_equal(wait_for_stop(), 2);
    assert_int_equal(go(debugger_continue), 5);
    assert_int_equal(stop.reason, STOP_ERROR);
    assert_value("n", n.text);
    assert_int_equal(go(debugger_reverse_continue), 2);
    change("n=50");
    assert_int_equal(go(debugger_continue), 5);
    assert_value("n-50", n.text);
}

static void a_frame_at_the_prompt_and_a_typed_line_are_part_of_the_past(void **state)
{
    (void)state;
    open_cart("n=0 function _update60()\n"
              " n+=stat(110) and 100 or 1\n"
              "end\n");
    play_to(4);
    session_stop(session);
    assert_true(session_resume(session, true));
    play_hold(session, 3, 0);
    fc8_repl *repl = session_open_repl(session);
    fc8_repl_enter(repl, "n*=2", 4, (uint8_t[FC8_PIXELS]){0}, 0);
    assert_int_equal(session_tick_repl(session, repl, &input), FC8_LINE_DONE);
    fc8_repl_close(repl);
    assert_true(session_resume(session, false));
    play_hold(session, 1, 0);
    go(debugger_pause);
    break_at(3);
    go(debugger_reverse_continue);
    Path doubled = path_format("%s", value_of("(n-1)/2"));
    go(debugger_reverse_continue);
    assert_value("n", doubled.text);
    assert_value("n>100", "true");
}

static void an_edit_of_the_code_ends_the_past(void **state)
{
    (void)state;
    open_cart(counter);
    play_to(20);
    go(debugger_pause);
    scratch_write_cart("game.p8", "n=0 name='ab'\nfunction _update60()\n\n n+=2\nend\n");
    int breakpoint = break_at(3);
    assert_false(session_reload_live(session));
    assert_int_equal(wait_for_stop(), 4);
    assert_int_equal(debugger_breakpoint_place(debugger, breakpoint).line, 4 + HEADER_LINES);
    Path before = path_format("%s", value_of("n"));
    go(debugger_continue);
    go(debugger_reverse_continue);
    go(debugger_reverse_continue);
    assert_int_equal(stop.reason, STOP_OLDEST);
    assert_value("n", before.text);
}

// No page is like the last keyframe's, so a minute of them would pass the budget.
static void a_large_heap_keeps_its_minute_with_fewer_keyframes(void **state)
{
    (void)state;
    enum { SIZE = 512 << 10, STEPS = 4500, MINUTE = 3600 };
    static uint8_t bytes[SIZE], copy[SIZE];
    History history;
    assert_true(history_open(&history));
    for (int i = 0; i < STEPS; i++) {
        for (size_t at = 0; at < SIZE; at += 1024)
            memcpy(bytes + at, &i, sizeof i);
        assert_true(history_begin_step(&history, &(Step){0}, &BUFFER_VIEW(bytes, SIZE), false));
        history_end_step(&history);
        assert_in_range(history.bytes_held, 0, 128 << 20);
    }
    assert_in_range(history.first, 1, STEPS - MINUTE);
    uint64_t keyed = history_keyframe_before(&history, STEPS - MINUTE);
    assert_in_range(STEPS - MINUTE - keyed, 0, 24);
    keyframe_read(history_at(&history, keyed)->keyframe, &BUFFER_VIEW(copy, SIZE));
    assert_memory_equal(copy + SIZE - 1024, &(int){(int)keyed}, sizeof(int));
    history_close(&history);
    assert_int_equal(history.bytes_held, 0);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(steps_go_in_over_and_out),
        TEST(each_kind_of_statement_stops_at_its_own_line),
        TEST(a_step_back_undoes_a_step_or_goes_over_calls),
        TEST(steps_follow_coroutines_metamethods_and_foreach),
        TEST(an_endless_loop_is_paused_with_its_picture_half_drawn),
        TEST(breakpoints_move_to_code_in_their_own_file),
        TEST(functions_are_found_by_name),
        TEST(hits_are_counted_and_logged_once),
        TEST(a_condition_changes_nothing_and_shows_its_mistake),
        TEST(quick_conditions_agree_with_the_interpreter),
        TEST(errors_stop_with_their_calls_intact),
        TEST(data_breakpoints_name_the_line_that_wrote),
        TEST(a_pixel_leads_to_the_call_that_drew_it),
        TEST(a_minute_can_be_searched_and_the_search_cut_off),
        TEST(the_past_repeats_what_came_in_and_writes_nothing),
        TEST(a_change_in_the_past_replaces_the_future),
        TEST(the_player_takes_the_cart_back_to_the_present),
        TEST(a_replay_runs_to_its_error_through_a_menu_choice),
        TEST(a_frame_at_the_prompt_and_a_typed_line_are_part_of_the_past),
        TEST(an_edit_of_the_code_ends_the_past),
        TEST(a_large_heap_keeps_its_minute_with_fewer_keyframes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

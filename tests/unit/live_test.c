// Live reload in the core: what an edit changes, what it leaves, and what it refuses.
#include "fc8/live.h"
#include "support/autoplayer.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

// Each version of the code runs for three ticks. `last` is the last line that the last one prints,
// or part of the reason why it is refused.
typedef struct {
    const char *name;
    const char *versions[4];
    fc8_live_outcome outcome;
    const char *last;
} Edit;

#define EACH_TICK(code) " function _update60() " code " end "
#define COUNT(shown) EACH_TICK("n+=1 printh(" shown ")")
#define DONE FC8_LIVE_RELOADED
#define RESTART FC8_LIVE_NEEDS_RESTART
#define MAKER(body) "function make() local n,m=0,7 return function() n+=1 " body " end end"
#define TASK(step, pause)                                                                          \
    "function step(n) return " step " end co=cocreate(function() for n=1,99 do "                   \
    "printh(step(n)) " pause " end end)" EACH_TICK("coresume(co)")

static const Edit edits[] = {
    {"a global keeps its value", {"n=0" COUNT("n"), "n=0" COUNT("-n")}, DONE, "-6"},
    {"a local keeps its value",
     {"local n=0" COUNT("n"), "local a,b local n=0" COUNT("-n")},
     DONE,
     "-6"},
    {"another of the API's locals", {"n=0" COUNT("flr(n/4)"), "n=0" COUNT("ceil(n/4)")}, DONE, "2"},
    {"a local that nothing used",
     {"local k=rnd(0)+5 n=0" COUNT("n"), "local k=rnd(0)+5 n=0" COUNT("n*k")},
     DONE,
     "30"},
    {"a local added, then used",
     {"n=0" COUNT("n"), "local k=5 n=0" COUNT("n"), "local k=5 n=0" COUNT("n*k")},
     DONE,
     "45"},
    {"a local unused for a while",
     {"local n=0" COUNT("n"), "local n=0" EACH_TICK(""), "local n=0" COUNT("n")},
     DONE,
     "6"},
    {"a local callback", {"n=0 local" COUNT("n"), "n=0 local" COUNT("-n")}, DONE, "-6"},
    {"a new function",
     {"n=0" COUNT("n"), "n=0 local function f(x) return x<1 and 0 or 2+f(x-1) end" COUNT("f(n)")},
     DONE,
     "12"},
    {"a function that is removed",
     {"n=0 function f() end" COUNT("f"), "n=0" COUNT("f")},
     DONE,
     "[nil]"},
    {"a tuned constant", {"n,k=0,1" COUNT("n*k"), "n,k=0,-2*3" COUNT("n*k")}, DONE, "-36"},
    {"the game's value wins", {"n=0" COUNT("n"), "n=100" COUNT("n")}, DONE, "6"},
    {"a tuned field",
     {"p={x=0,v={1,1}} q=p" EACH_TICK("p.x+=p.v[2] printh(q.x)"),
      "p={x=0,v={1,10}} q=p" EACH_TICK("p.x+=p.v[2] printh(q.x)")},
     DONE,
     "33"},
    {"data in a string",
     {"n=0 t=split'1,2,3'" COUNT("#t..t[2]"), "n=0 k=1 t=split(k..',9')" COUNT("#t..t[2]")},
     DONE,
     "29"},
    {"a method of old objects",
     {"c={} c.__index=c o=setmetatable({k=4},c) function c:f() return 1 end" EACH_TICK(
          "printh(o:f())"),
      "c={} c.__index=c o=setmetatable({k=4},c) function c:g() return self.k end function c:f() "
      "return self:g() end" EACH_TICK("printh(o:f())")},
     DONE,
     "4"},
    {"two of one name",
     {"a={f=function() return 1 end} b={f=function() return 2 end} g=b.f" EACH_TICK("printh(g())"),
      "z={f=function() end} a={f=function() return 3 end} b={f=function() return 4 end} "
      "g=b.f" EACH_TICK("printh(g())")},
     DONE,
     "4"},
    {"a function as a key",
     {"function f() end t={[f]=5} g=f" EACH_TICK(""),
      "function f() g=1 end t={[f]=5} g=f" EACH_TICK("printh(t[g]..tostr(f==g))")},
     DONE,
     "5true"},
    {"closures keep their own",
     {MAKER("return n") " a,b=make(),make()" EACH_TICK("b() b() printh(a())"),
      MAKER("return -n") " a,b=make(),make()" EACH_TICK("printh(a()..b())")},
     DONE,
     "-6-9"},
    {"a loop's closures",
     {"t={} for i=1,3 do t[i]=function() return i end end" EACH_TICK(""),
      "t={} for i=1,3 do t[i]=function() return -i end end" EACH_TICK("printh(t[1]()..t[3]())")},
     DONE,
     "-1-3"},
    {"under a coroutine", {TASK("n", "yield()"), TASK("-n", "yield()")}, DONE, "-6"},
    {"under the top level's own loop",
     {"local n=0 function f() end ::_:: n+=1 f() flip() goto _",
      "local n=0 function f() printh(max(n,0)) end ::_:: n+=1 f() flip() goto _"},
     DONE,
     "3"},
    {"a syntax error", {"n=0" COUNT("n"), "n=0\n\nif"}, FC8_LIVE_SYNTAX_ERROR, "3: "},
    {"a running coroutine",
     {TASK("n", "yield()"), TASK("n", "yield() yield()")},
     FC8_LIVE_BUSY,
     "still running"},
    {"a running top level",
     {"::_:: flip() goto _", "::_:: cls() flip() goto _"},
     FC8_LIVE_BUSY,
     "top level"},
    {"a new call",
     {"n=0" COUNT("n"), "n=0 k=2\nmusic(0)" COUNT("n")},
     RESTART,
     "2: this top-level code"},
    {"a removed call", {"n=0 srand(1)" COUNT("n"), "n=0" COUNT("n")}, RESTART, "already run"},
    {"_init",
     {"function _init() n=0 end" COUNT("n"), "function _init() n=1 end" COUNT("n")},
     RESTART,
     "_init()"},
    {"the frame rate", {"function _update() end", EACH_TICK("")}, RESTART, "frame rate"},
    {"a local that is over",
     {MAKER("") " a=make()" EACH_TICK("a()"), MAKER("n=m") " a=make()" EACH_TICK("a()")},
     RESTART,
     "the local m"},
    {"a function that is gone",
     {"function f() end" EACH_TICK("g=f"), EACH_TICK("")},
     RESTART,
     "f() is gone"},
};

static fc8_live_outcome reload(Autoplayer *player, const char *code, fc8_error *why)
{
    fc8_cart *cart = autoplayer_cart(code);
    fc8_live_outcome outcome = fc8_live_reload(player->console, cart, why);
    fc8_cart_free(cart);
    return outcome;
}

static void play(Autoplayer *player, int ticks)
{
    while (ticks--)
        autoplayer_tick(player);
    if (fc8_failure(player->console))
        fail_msg("%s", fc8_failure(player->console)->message.text);
}

static Buffer state_of(const Autoplayer *player)
{
    Buffer state = {0};
    state.bytes = fc8_save_state(player->console, &state.size);
    assert_non_null(state.bytes);
    return state;
}

static void expect_refusal(Autoplayer *player, const char *code, const Edit *edit)
{
    fc8_error why;
    Buffer before = state_of(player);
    assert_int_equal(reload(player, code, &why), edit->outcome);
    Buffer after = state_of(player);
    assert_true(buffer_equals(&before, after.bytes, after.size));
    Path reason = path_format("%d: %s", why.calls[0].line, why.message.text);
    if (!strstr(reason.text, edit->last))
        fail_msg("%s", reason.text);
    buffer_free(&before);
    buffer_free(&after);
}

// It goes on in a console that has only ever seen the new code, from a save state.
static void expect_reload(Autoplayer *player, const char *code)
{
    fc8_error why;
    if (reload(player, code, &why) != FC8_LIVE_RELOADED)
        fail_msg("%s", why.message.text);
    Autoplayer twin = {0};
    autoplayer_copy(&twin, player, code);
    for (int tick = 0; tick < 3; tick++)
        assert_int_equal(autoplayer_tick(player), autoplayer_tick(&twin));
    autoplayer_close(&twin);
    play(player, 0);
}

static void edit_has_its_outcome(void **state)
{
    const Edit *edit = *state;
    Autoplayer player = {0};
    autoplayer_start(&player, edit->versions[0]);
    play(&player, 3);
    if (edit->outcome == FC8_LIVE_RELOADED) {
        for (const char *const *code = edit->versions + 1; *code; code++)
            expect_reload(&player, *code);
        *strrchr(player.printed, '\n') = '\0';
        const char *line_break = strrchr(player.printed, '\n');
        assert_string_equal(line_break ? line_break + 1 : player.printed, edit->last);
    } else {
        expect_refusal(&player, edit->versions[1], edit);
    }
    autoplayer_close(&player);
}

static void a_syntax_error_is_told_even_while_the_cart_starts_or_has_ended(void **state)
{
    (void)state;
    Autoplayer player = {0};
    autoplayer_start(&player, "flip()");
    for (int tick = 0; tick < 8; tick++, play(&player, 1))
        expect_refusal(&player, "\nif", &(Edit){.outcome = FC8_LIVE_SYNTAX_ERROR, .last = "2: "});
    assert_int_equal(fc8_get_status(player.console).phase, FC8_ENDED);
    autoplayer_close(&player);
}

static void only_edited_bytes_reach_memory(void **state)
{
    (void)state;
    const char *code = "poke(0,1,2)" EACH_TICK("");
    Autoplayer player = {0};
    autoplayer_start(&player, code);
    play(&player, 3);
    fc8_cart *cart = autoplayer_cart(code);
    cart->rom[1]++;
    fc8_error why;
    assert_int_equal(fc8_live_reload(player.console, cart, &why), FC8_LIVE_RELOADED);
    uint8_t bytes[2];
    fc8_read_ram(player.console, 0, bytes, sizeof bytes);
    assert_memory_equal(bytes, ((uint8_t[]){1, cart->rom[1]}), sizeof bytes);
    fc8_cart_free(cart);
    autoplayer_close(&player);
}

int main(void)
{
    enum { EDITS = sizeof edits / sizeof *edits };
    struct CMUnitTest tests[EDITS + 2] = {
        cmocka_unit_test(only_edited_bytes_reach_memory),
        cmocka_unit_test(a_syntax_error_is_told_even_while_the_cart_starts_or_has_ended),
    };
    for (int index = 0; index < EDITS; index++)
        tests[2 + index] = (struct CMUnitTest){.name = edits[index].name,
                                               .test_func = edit_has_its_outcome,
                                               .initial_state = (void *)&edits[index]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

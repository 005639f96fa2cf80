// Reading a cart's calls and variables, and running a debugger's code in their scope.
#include "support/cart_samples.h"

#include "base/buffer.h"
#include "fc8/inspect.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { ROOM = 40 };

static fc8_console *console;
static char printed[256];

static void print(void *user, const fc8_printout *out)
{
    (void)user;
    size_t used = strlen(printed);
    snprintf(printed + used, sizeof printed - used, "%.*s;", (int)out->size, out->text);
}

static void tick(int count)
{
    while (count-- > 0)
        fc8_tick(console, &(fc8_input){0});
}

static void start(const char *code)
{
    char text[2048];
    snprintf(text, sizeof text, SAMPLE_HEADER "__lua__\n%s\n", code);
    fc8_cart *cart =
        sample_parse(text, (const char *[]){"lib.lua", "function lib(n)\nn.x=1\nend\n", NULL});
    fc8_start(console, cart, "");
    fc8_cart_free(cart);
    printed[0] = '\0';
    tick(4);
}

static const char *listed(fc8_scope scope)
{
    static char text[2048];
    fc8_variable variables[ROOM];
    size_t count = fc8_variables(console, scope, 0, variables, ROOM);
    size_t used = text[0] = '\0';
    for (size_t i = 0; i < count && i < ROOM; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%s=%s", i ? " " : "",
                                 variables[i].name, variables[i].value.text);
    return text;
}

static const char *in_scope(fc8_scope_kind kind, int call)
{
    return listed((fc8_scope){.kind = kind, .call = call});
}

static fc8_value value;
static fc8_message why;

static const char *evaluated(int call, const char *expression)
{
    return fc8_evaluate(console, call, expression, &value, &why) ? value.text : why.text;
}

static fc8_scope members_of(const char *expression)
{
    assert_true(fc8_evaluate(console, 0, expression, &value, &why));
    return (fc8_scope){.kind = FC8_SCOPE_MEMBERS, .id = value.id};
}

static const char *changed(const char *code)
{
    const fc8_change_request request = {.code = code};
    return fc8_change(console, &request, &value, &why) ? value.text : why.text;
}

static const char *assigned(fc8_scope scope, const char *name, const char *code)
{
    const fc8_change_request request = {.code = code, .name = name, .scope = scope};
    return fc8_change(console, &request, &value, &why) ? value.text : why.text;
}

static Buffer snapshot(void)
{
    size_t size = 0;
    const void *bytes = fc8_snapshot(console, &size);
    return buffer_copy(&BUFFER_VIEW(bytes, size));
}

static void assert_still(Buffer before)
{
    Buffer now = snapshot();
    assert_true(buffer_equals(&before, now.bytes, now.size));
    buffer_free(&now);
    buffer_free(&before);
}

static void an_error_leaves_its_calls_and_their_variables(void **state)
{
    (void)state;
    start("#include lib.lua\n"
          "local near,far=1,2\n"
          "function _update()\n"
          " for i=3,4 do local a,a=5,6\n"
          "  foreach({7},function(...) lib(near) end)\n"
          " end\n"
          "end\n"
          "local later=8 score=0.5 spr=print");
    fc8_call calls[2];
    assert_int_equal(fc8_calls(console, 0, calls, 1), 3);
    assert_string_equal(calls[0].place.file, "lib.lua");
    assert_int_equal(calls[0].place.line, 2);
    assert_int_equal(fc8_calls(console, 1, calls, 2), 3);
    assert_string_equal(calls[1].place.function, "_update");
    assert_int_equal(calls[1].place.line, 8);

    assert_string_equal(in_scope(FC8_SCOPE_LOCALS, 0), "n=1");
    assert_string_equal(in_scope(FC8_SCOPE_LOCALS, 1), "...[1]=7");
    assert_string_equal(in_scope(FC8_SCOPE_LOCALS, 2), "i=3 a=6");
    assert_string_equal(in_scope(FC8_SCOPE_UPVALUES, 1), "near=1");
    assert_string_equal(in_scope(FC8_SCOPE_TOP_LEVEL, 2), "spr=function print near=1 far=2");
    assert_string_equal(in_scope(FC8_SCOPE_GLOBALS, 0),
                        "_update=function _update() lib=function lib(n) score=0.5");
    assert_non_null(strstr(in_scope(FC8_SCOPE_API, 0), " abs=function abs "));

    assert_string_equal(evaluated(1, "...+near+far"), "10");
    assert_string_equal(evaluated(2, "later"), "nil");
    assert_string_equal(evaluated(FC8_NO_CALL, "later"), "8");
    assert_string_equal(evaluated(2, "i*a"), "18");
    assert_int_equal(value.number, 18 << 16);
}

static void calls_lead_out_through_coroutines(void **state)
{
    (void)state;
    start("function inner(a) while true do flip() end end\n"
          "idle=cocreate(function() local waits=1 yield() end) coresume(idle)\n"
          "local outside=2 co=cocreate(inner) coresume(co,3)");
    fc8_call calls[2];
    assert_int_equal(fc8_calls(console, 0, calls, 2), 2);
    assert_string_equal(evaluated(0, "co"), "coroutine, running");
    assert_int_equal(calls[0].coroutine, value.id);
    assert_int_equal(calls[1].coroutine, 0);
    assert_string_equal(in_scope(FC8_SCOPE_LOCALS, 1), "outside=2");
    assert_string_equal(listed(members_of("idle")), "waits=1");
}

static void tables_are_listed_in_order_and_in_pages(void **state)
{
    (void)state;
    start("t=setmetatable({'a',b=true,['a b']=1,[-1]=2,[9]=3,[0.1]=4,['end']=5},{__index=stop})\n"
          "t[2]=t big={} for i=1000,1,-1 do big[i]=i*2 end function _draw() end");
    assert_string_equal(listed(members_of("{}")), "");
    fc8_scope t = members_of("t");
    assert_int_equal(value.length, 2);
    assert_int_equal(value.members, 9);
    fc8_variable page[ROOM];
    fc8_variables(console, t, 1, page, ROOM);
    assert_int_equal(page[0].value.id, t.id);
    const char *names[] = {"[2]",       "[-1]", "[0x0.1999]", "[9]",
                           "[\"a b\"]", "b",    "[\"end\"]",  "(metatable)"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_string_equal(page[i].name, names[i]);

    assert_int_equal(fc8_variables(console, members_of("big"), 998, page, ROOM), 1000);
    assert_string_equal(page[1].name, "[1000]");
    assert_string_equal(page[1].value.text, "2000");

    const char *made = "{1,{x=t[1]}}";
    fc8_scope outer = members_of(made);
    assert_int_equal(fc8_variables_after(console, 0, made, outer, 0, page, ROOM), 2);
    assert_string_equal(page[1].value.text, "{x=\"a\"}");
}

static void strings_are_spelt_as_code_would(void **state)
{
    (void)state;
    start("s='♥\\0\\n\\f\"' long='' for i=1,400 do long..='あ' end");
    assert_string_equal(evaluated(0, "s"), "\"♥\\000\\n\\f\\\"\"");
    assert_string_equal(evaluated(0, "s[1]=='♥'"), "true");
    evaluated(0, "long");
    assert_string_equal(value.text + strlen(value.text) - strlen("あ..."), "あ...");
}

static void reading_and_evaluating_change_nothing(void **state)
{
    (void)state;
    start("n=0 t={} function bump() n+=1 cls(8) printh(n) add(t,rnd()) return n end\n"
          "function spin() while true do end end\n"
          "local mine=5 while true do flip() end");
    Buffer before = snapshot();
    for (int kind = FC8_SCOPE_LOCALS; kind <= FC8_SCOPE_API; kind++)
        in_scope((fc8_scope_kind)kind, 0);
    assert_string_equal(evaluated(0, "bump()+bump()"), "3");
    assert_string_equal(evaluated(0, "(function() mine=6 return mine end)()"), "6");
    assert_string_equal(evaluated(0, "spin()"), "it ran for too long, and was cut off");
    assert_string_equal(evaluated(0, "tostr(setmetatable({},{__tostring=spin}))"),
                        "it ran for too long, and was cut off");
    assert_string_equal(evaluated(0, "n.x"), "attempt to index global 'n' (a number value)");
    assert_string_equal(evaluated(0, "n=1"), "syntax error near '='");
    const char *waits[] = {"flip()", "yield()", "stop('no')", "run()", "extcmd('shutdown')"};
    for (size_t i = 0; i < sizeof waits / sizeof *waits; i++)
        assert_non_null(strstr(evaluated(0, waits[i]), "cannot wait"));
    assert_non_null(strstr(changed("bump() n.x=1"), "attempt to index"));
    assert_still(before);
    assert_string_equal(printed, "1;");
}

static void changes_reach_the_cart(void **state)
{
    (void)state;
    start("local up=1 g=2 t={x=3}\n"
          "function show() local a,b=4,5 local function peek_b() return b end\n"
          " while not go do flip() end printh(up..g..t.x..a..peek_b()..tostr(t.y)) end\n"
          "function _update() if not done then show() done=true end end");
    assert_string_equal(assigned((fc8_scope){.kind = FC8_SCOPE_LOCALS}, "a", "a+b"), "9");
    assert_string_equal(assigned((fc8_scope){.kind = FC8_SCOPE_UPVALUES}, "up", "'u'"), "\"u\"");
    assert_string_equal(assigned(members_of("t"), "x", "'x'"), "\"x\"");
    assert_string_equal(assigned(members_of("t"), "z", "1"), "there is no z here");
    assert_string_equal(changed("b=6 a-=peek_b() foreach({t},function(e) e.y=7 end)"), "nil");
    assert_string_equal(changed("g=function() end"),
                        "a function cannot be kept unless it is in the cart");
    assert_string_equal(changed("go=true"), "nil");

    size_t size = 0;
    uint8_t *saved = fc8_save_state(console, &size);
    assert_true(fc8_load_state(console, saved, size, &why));
    fc8_free(saved);
    tick(4);
    assert_string_equal(printed, "u2x367;");
}

static void a_cart_that_did_not_compile_has_nothing_to_read(void **state)
{
    (void)state;
    start("x=");
    assert_int_equal(fc8_calls(console, 0, NULL, 0), 0);
    assert_string_equal(in_scope(FC8_SCOPE_API, 0), "");
    assert_string_equal(evaluated(0, "1"), "the cart's code has not begun to run");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_leaves_its_calls_and_their_variables),
        cmocka_unit_test(calls_lead_out_through_coroutines),
        cmocka_unit_test(tables_are_listed_in_order_and_in_pages),
        cmocka_unit_test(strings_are_spelt_as_code_would),
        cmocka_unit_test(reading_and_evaluating_change_nothing),
        cmocka_unit_test(changes_reach_the_cart),
        cmocka_unit_test(a_cart_that_did_not_compile_has_nothing_to_read),
    };
    console = fc8_create(&(fc8_host){.print = print});
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fc8_destroy(console);
    return failures;
}

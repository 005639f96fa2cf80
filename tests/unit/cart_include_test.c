#include "support/cart_samples.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static const char tabs[] = SAMPLE_HEADER "__lua__\nt0\n-->8\nt1\n-->8 \nt2\n__gfx__\n77\n";

// clang-format off
static const char *const files[] = {
    "lib.lua", "\xef\xbb\xbfl1\r\nl2=\"\u2665\"\r\n",
    "../my lib.lua", "m",
    "empty.lua", "",
    "nested.lua", "#include lib.lua",
    "opens.lua", "--[=[",
    "closes.lua", "]]",
    "tabs.p8", tabs,
    NULL,
};
// clang-format on

static void assert_expands(const char *text, const char *code)
{
    fc8_cart *cart = sample_parse(text, files);
    assert_string_equal(cart->code, code);
    assert_int_equal(cart->rom[0], 0);
    fc8_cart_free(cart);
}

static void assert_refused(const char *text, const char *const *listed, const char *message)
{
    fc8_message why;
    assert_null(sample_try(text, listed, &why));
    sample_assert_holds(why.text, message);
}

static void files_carts_and_tabs_are_pasted_in(void **state)
{
    (void)state;
    assert_expands("__lua__\na\n#include lib.lua\nb", "a\nl1\nl2=\"\x87\"\nb");
    assert_expands("__lua__\n#include tabs.p8", "t0\n-->8\nt1\n-->8 \nt2");
    assert_expands("__lua__\n#include tabs.p8:0\n#include tabs.p8:2", "t0\nt2");
    assert_expands("__lua__\na\n#include empty.lua\nb", "a\nb");
}

static void the_line_may_be_typed_loosely(void **state)
{
    (void)state;
    assert_expands("__lua__\n\t#INCLUDE  ..\\my lib.lua  -- why\n", "m");
    assert_expands("__lua__\n--#include lib.lua\nn=\n#includes",
                   "--#include lib.lua\nn=\n#includes");
}

static void includes_do_not_nest(void **state)
{
    (void)state;
    assert_expands("__lua__\n#include nested.lua", "#include lib.lua");
}

static void assert_after(const char *before, const char *line)
{
    char text[128], code[128];
    snprintf(text, sizeof text, "__lua__\n%s\n#include tabs.p8:0", before);
    snprintf(code, sizeof code, "%s\n%s", before, line);
    assert_expands(text, code);
}

static void in_a_comment_or_string_it_is_text(void **state)
{
    (void)state;
    static const char *const open[] = {"--[[",        "a=[[",         "a=[==[ ]] ]=]",
                                       "--[=[\n]]\n", "a='\\'' --[[", "a=\"\\\\\"[[",
                                       "--[[]]--[[",  "a=\"b\\",      "a='--'..[["};
    static const char *const closed[] = {"--[[\n--]]", "a=[=[]]=]", "---[[",    "-- [[",
                                         "//[[",       "a='[['",    "--[=",     "a=\"\\\"[[\"",
                                         "--it's",     "a=[['\\]]", "a=b[c[1]]"};
    for (size_t i = 0; i < sizeof open / sizeof *open; i++)
        assert_after(open[i], "#include tabs.p8:0");
    for (size_t i = 0; i < sizeof closed / sizeof *closed; i++)
        assert_after(closed[i], "t0");
}

static void a_comment_goes_on_from_file_to_file(void **state)
{
    (void)state;
    assert_expands("__lua__\n#include opens.lua\n#include lib.lua\n]=]\n#include tabs.p8:0",
                   "--[=[\n#include lib.lua\n]=]\nt0");
    assert_expands("__lua__\n--[[\n#include closes.lua\n#include gone.lua",
                   "--[[\n#include closes.lua\n#include gone.lua");
}

static void former_code_is_kept_where_it_differs(void **state)
{
    (void)state;
    fc8_cart *cart = sample_parse("__lua__\n--[[\n#include tabs.p8:0\n]]", files);
    assert_string_equal(cart->former->code, "--[[\nt0\n]]");
    fc8_cart_free(cart);
    cart = sample_parse("__lua__\n--[[\n]]\n#include tabs.p8:0", files);
    assert_null(cart->former);
    fc8_cart_free(cart);
}

static void an_include_that_is_text_can_be_written(void **state)
{
    (void)state;
    fc8_cart *cart = sample_parse("__lua__\na=[[\n#include gone.lua\n]]", files);
    fc8_message why;
    size_t size = 0;
    uint8_t *file = fc8_cart_write(cart, FC8_FORMAT_TEXT, &size, &why);
    assert_non_null(file);
    assert_non_null(memmem(file, size, cart->code, cart->code_size));
    free(file);
    fc8_cart_free(cart);
}

static void origins_lead_back_to_the_real_lines(void **state)
{
    (void)state;
    static const fc8_origin expected[] = {
        {1, 4, NULL}, {2, 1, "lib.lua"}, {4, 6, "tabs.p8"}, {5, 7, NULL}};
    fc8_cart *cart = sample_parse(
        SAMPLE_HEADER "__lua__\na\n#include lib.lua\n#include tabs.p8:1\nb\nc\n", files);
    assert_int_equal(cart->origin_count, 4);
    for (size_t i = 0; i < 4; i++) {
        const fc8_origin *origin = &cart->origins[i];
        assert_int_equal(origin->code_line, expected[i].code_line);
        assert_int_equal(origin->file_line, expected[i].file_line);
        assert_string_equal(origin->file ? origin->file : "", i % 3 ? expected[i].file : "");
    }
    fc8_cart_free(cart);
}

static void a_failed_include_names_its_line(void **state)
{
    (void)state;
    assert_refused("__lua__\n\n#include x.lua", files,
                   "line 3: cannot include x.lua: no such file");
    assert_refused("__lua__\n#include tabs.p8:a", files, "it has no tab 10; its last is 2");
    assert_refused("__lua__\n#include \"lib.lua\"", files, "line 2: #include takes a bare name");
}

static void includes_have_limits(void **state)
{
    (void)state;
    static char text[8192] = "__lua__\n";
    for (size_t i = 0, size = strlen(text); i <= FC8_MAX_INCLUDES; i++)
        size += (size_t)snprintf(text + size, sizeof text - size, "#include lib.lua\n");
    assert_refused(text, files, "line 258: more includes than fc8's limit of 256");

    static char large[FC8_MAX_FILE_SIZE / 8] = SAMPLE_HEADER;
    memset(large + strlen(large), ' ', sizeof large - strlen(large) - 1);
    const char *const large_files[] = {"lib.lua", large, NULL};
    assert_refused(text, large_files, "line 10: cannot include lib.lua: the included files pass");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_carts_and_tabs_are_pasted_in),
        cmocka_unit_test(the_line_may_be_typed_loosely),
        cmocka_unit_test(includes_do_not_nest),
        cmocka_unit_test(in_a_comment_or_string_it_is_text),
        cmocka_unit_test(a_comment_goes_on_from_file_to_file),
        cmocka_unit_test(former_code_is_kept_where_it_differs),
        cmocka_unit_test(an_include_that_is_text_can_be_written),
        cmocka_unit_test(origins_lead_back_to_the_real_lines),
        cmocka_unit_test(a_failed_include_names_its_line),
        cmocka_unit_test(includes_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "session/capture/naming.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

static void assert_named(const char *pattern, const char *expected)
{
    CaptureName name = name_from_pattern(pattern);
    Path path = name_choose(&(NameHistory){0}, "/no/such/folder", &name, ".png", false);
    assert_string_equal(path_below("/no/such/folder", path.text), expected);
}

static void a_pattern_places_the_number(void **state)
{
    (void)state;
    assert_named("shot", "shot.png");
    assert_named("shot.PNG", "shot.png");
    assert_named("a%db%d%s", "a0b%d%s.png");
    assert_named("%d", "0.png");
    assert_named("\u2665 1", "\u2665 1.png");
}

static void a_name_stays_one_plain_file_name(void **state)
{
    (void)state;
    assert_named("../../x", "_._.._x.png");
    assert_named("/etc/x%d/../y", "_etc_x0_.._y.png");
    assert_named("-rf", "_rf.png");
    assert_named("a\x1b[2J\n\\:*\xff", "a_[2J_____.png");
}

static void a_long_name_is_cut(void **state)
{
    (void)state;
    char pattern[2000] = {0};
    memset(pattern, 'x', sizeof pattern - 1);
    char expected[128];
    snprintf(expected, sizeof expected, "%.98s.png", pattern);
    assert_named(pattern, expected);
}

static void assert_saved_as(NameHistory *history, CaptureName name, bool may_replace,
                            const char *expected)
{
    Path path = name_choose(history, ".", &name, ".gif", may_replace);
    assert_string_equal(path_name(path.text), expected);
    scratch_write(path.text, "");
}

static void no_file_is_replaced_unless_it_may_be(void **state)
{
    (void)state;
    NameHistory earlier_run = {0};
    assert_saved_as(&earlier_run, name_after_cart("x/moth.p8.png"), false, "moth_0.gif");
    assert_saved_as(&earlier_run, name_from_pattern("moth"), false, "moth.gif");
    assert_saved_as(&earlier_run, name_from_pattern("moth"), false, "moth.gif");
    NameHistory history = {0};
    assert_saved_as(&history, name_after_cart("moth.p8"), true, "moth_1.gif");
    assert_saved_as(&history, name_from_pattern("moth"), false, "moth_2.gif");
    assert_saved_as(&history, name_from_pattern("moth"), true, "moth.gif");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_places_the_number),
        cmocka_unit_test(a_name_stays_one_plain_file_name),
        cmocka_unit_test(a_long_name_is_cut),
        SCRATCH_TEST(no_file_is_replaced_unless_it_may_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

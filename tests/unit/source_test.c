// Reading a file's code for an editor, and putting it back.
#include "base/buffer.h"
#include "core/cart/line_diff.h"
#include "fc8/source.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define HEAD "pico-8 cartridge\nversion 8\n"
#define MARK "\xef\xbb\xbf"

static const struct {
    const char *name, *file, *code, *expected;
} rewrites[] = {
    {NULL, HEAD "__lua__\na\nb\n__gfx__\n1\n\n", "a\nx\nb",
     HEAD "__lua__\na\nx\nb\n__gfx__\n1\n\n"},
    {NULL, HEAD "__lua__\na\n__meta:x__\nkept\n", "", HEAD "__lua__\n__meta:x__\nkept\n"},
    {NULL, HEAD "__lua__", "a", HEAD "__lua__\na\n"},
    {NULL, HEAD "__gfx__\n1\n", "", HEAD "__gfx__\n1\n"},
    {NULL, HEAD "__gfx__\n1\n", "a", HEAD "__lua__\na\n__gfx__\n1\n"},
    {NULL, "__lua__\na\n__gfx__\n__lua__\nb\n", "x\na\nb\ny",
     "__lua__\nx\na\n__gfx__\n__lua__\nb\ny\n"},
    {"a.p8", HEAD "__lua__\na\n__map__\n", "b", HEAD "__lua__\nb\n__map__\n"},
    {"a.lua", "a\n", "a\n__gfx__", "a\n__gfx__\n"},
    // Marks and endings.
    {"a.lua", MARK "a\r\nb\r\n\x1a", "x\na\nb\ny", MARK "x\r\na\r\nb\r\ny\r\n\x1a"},
    {"a.lua", "a\rb\r", "a\nx\nb", "a\rx\rb\r"},
    {"a.lua", "a\nb\r\nc\nd\r\ne\n", "x\nb\nc\ny\nz", "x\nb\r\nc\ny\r\nz\n"},
    {"a.lua", "a", "b", "b"},
    {"a.lua", "a", "a\nb", "a\nb\n"},
    {"a.lua", "a\nb", "a\n", "a\n\n"},
    {"a.lua", "a\n", "a\r", "a\r\r\n"},
    {"a.lua", "\n", "", "\n"},
    // Only a changed line is spelt anew: here an arrow lacks its emoji selector.
    {"a.lua", "1\n⬇\n2\n⬇.\n", "one\n\x83\ntwo\n\x83!", "one\n⬇\ntwo\n⬇\xef\xb8\x8f!\n"},
    {"a.lua", "--café\n", "x\n--café noir", "x\n--café noir\n"},
    {"a.lua", "--\n", "--\xc3\xa9", "--れた\n"},
};

static char *rewrite(const char *name, const char *file, const char *code, fc8_message *why)
{
    size_t size;
    return (char *)fc8_source_rewrite(name, (const uint8_t *)file, strlen(file), code, strlen(code),
                                      &size, why);
}

static void rewriting_keeps_what_did_not_change(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof rewrites / sizeof *rewrites; i++) {
        fc8_message why;
        char *file = rewrite(rewrites[i].name, rewrites[i].file, rewrites[i].code, &why);
        assert_string_equal(file ? file : why.text, rewrites[i].expected);
        fc8_free(file);
    }
}

static void a_line_that_would_be_a_heading_is_refused(void **state)
{
    (void)state;
    static const char *const codes[] = {"a=[[\n__gfx__\n]]", "a\n__lua__\nb", "a\n__mine__"};
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        fc8_message why;
        assert_null(rewrite(NULL, HEAD "__lua__\n", codes[i], &why));
        assert_non_null(strstr(why.text, "cannot hold line 2 "));
    }
}

static void reading_tells_where_the_code_begins(void **state)
{
    (void)state;
    static const char file[] = "\n" HEAD "__lua__\n#include x.lua\n♥\n__gfx__\n";
    size_t size;
    int line;
    char *code = fc8_source_read(NULL, (const uint8_t *)file, strlen(file), &size, &line, NULL);
    assert_string_equal(code, "#include x.lua\n\x87");
    assert_int_equal(line, 5);
    fc8_free(code);
}

static void list_include(void *user, const char *name, int line)
{
    buffer_append_format(user, "%d:%s ", line, name);
}

static void includes_are_listed_unless_they_are_text(void **state)
{
    (void)state;
    static const char code[] = "#include a.lua\n--[[\n#include b.lua\n]]\n #INCLUDE d\\c.p8:1 --x";
    Buffer found = {0};
    fc8_source_includes(code, strlen(code), list_include, &found);
    assert_string_equal(found.bytes, "1:a.lua 5:d/c.p8 ");
    buffer_free(&found);
}

enum { MOST_LINES = 14 };

static int longest_common(const DiffLine *a, int a_count, const DiffLine *b, int b_count)
{
    int table[MOST_LINES + 1][MOST_LINES + 1] = {{0}};
    for (int x = 1; x <= a_count; x++) {
        for (int y = 1; y <= b_count; y++) {
            int better = table[x - 1][y] > table[x][y - 1] ? table[x - 1][y] : table[x][y - 1];
            table[x][y] =
                a[x - 1].text.text == b[y - 1].text.text ? table[x - 1][y - 1] + 1 : better;
        }
    }
    return table[a_count][b_count];
}

static void the_diff_is_a_longest_common_subsequence(void **state)
{
    (void)state;
    static const char letters[] = "abcd";
    unsigned seed = 1;
    for (int round = 0; round < 20000; round++) {
        DiffLine lines[2][MOST_LINES] = {0};
        char common[2][MOST_LINES + 1] = {""};
        int counts[2];
        for (int side = 0; side < 2; side++) {
            counts[side] = rand_r(&seed) % (MOST_LINES + 1);
            for (int i = 0; i < counts[side]; i++)
                lines[side][i].text = (Span){&letters[rand_r(&seed) % 4], 1};
        }
        assert_true(line_diff(lines[0], counts[0], lines[1], counts[1]));
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < counts[side]; i++)
                strncat(common[side], lines[side][i].text.text, lines[side][i].is_common);
        assert_string_equal(common[0], common[1]);
        assert_int_equal(strlen(common[0]),
                         longest_common(lines[0], counts[0], lines[1], counts[1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewriting_keeps_what_did_not_change),
        cmocka_unit_test(a_line_that_would_be_a_heading_is_refused),
        cmocka_unit_test(reading_tells_where_the_code_begins),
        cmocka_unit_test(includes_are_listed_unless_they_are_text),
        cmocka_unit_test(the_diff_is_a_longest_common_subsequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

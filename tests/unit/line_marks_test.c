// Marks on lines, through the edits that one diff must explain.
#include "studio/code/line_marks.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

// Marks a line of the first text, and returns where the mark is after the others, or -1.
static int follow(int line, const char *const *texts)
{
    Document *document = document_create();
    LineMarks marks = {0};
    for (; *texts; texts++) {
        assert_true(document_replace(document, PART_CODE, *texts, strlen(*texts)));
        if (marks.count == 0)
            assert_true(line_marks_toggle(&marks, document, PART_CODE, line));
        line_marks_follow(&marks, document);
    }
    line = marks.marks[0].line;
    line_marks_clear(&marks);
    document_free(document);
    return line;
}

#define FOLLOW(line, ...) follow(line, (const char *const[]){__VA_ARGS__, NULL})

static void a_mark_moves_with_its_line(void **state)
{
    (void)state;
    assert_int_equal(FOLLOW(1, "a\nb\nc", "a\n\nb\nc"), 2);
    assert_int_equal(FOLLOW(1, "a\nb\nc", "b\nc"), 0);
    assert_int_equal(FOLLOW(1, "a\nb\nc", "x\ny\n a\n b\n c\nz"), 3);
    assert_int_equal(FOLLOW(0, "a\nb\nc", "b\nc\na"), 2);
    assert_int_equal(FOLLOW(3, "f\nend\ng\nend\nh", "x\nend\nf\nend\ng\nend\ny"), 5);
}

static void a_mark_stays_on_a_line_that_is_edited(void **state)
{
    (void)state;
    assert_int_equal(FOLLOW(1, "a\nb\nc", "a\nb2\nc", "a\n\nb2\nc"), 2);
    assert_int_equal(FOLLOW(1, "a\nb c\nd", "a\nb\nc\nd"), 1);
    assert_int_equal(FOLLOW(1, "a\nb\nc", "x\na\n--b\nc\ny"), 2);
}

static void a_mark_goes_and_comes_back_with_its_line(void **state)
{
    (void)state;
    assert_int_equal(FOLLOW(1, "a\nb\nc", "a\nc"), -1);
    assert_int_equal(FOLLOW(1, "a\nb\nc", "a\nc", "a\nx\nc"), -1);
    assert_int_equal(FOLLOW(1, "a\nb\nc", "a\nc", "a\nc\nb"), 2);
    assert_int_equal(FOLLOW(1, "a\nbb\nc", "a\nb\nc", "a\n\nc", "a\nc", "a\nbb\nc"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_moves_with_its_line),
        cmocka_unit_test(a_mark_stays_on_a_line_that_is_edited),
        cmocka_unit_test(a_mark_goes_and_comes_back_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

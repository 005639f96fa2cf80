// Paths, messages, whole files and the thread that writes them.
#include "base/message.h"
#include "platform/files.h"
#include "storage/writer.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void paths_are_tidied(void **state)
{
    (void)state;
    const char *pairs[][2] = {
        {"./a//b/", "a/b"},
        {"a/b/../../../c", "../c"},
        {"../../a/..", "../.."},
        {"/../a", "/a"},
        {"a\\b", "a/b"},
        {"a/..", ""},
        {"/", "/"},
        {"...", "..."},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        assert_string_equal(path_tidy(pairs[i][0]).text, pairs[i][1]);
    assert_string_equal(path_stem("x.y/a.b.P8.png").text, "a.b");
    assert_string_equal(path_below("/a", "/a/b"), "b");
    assert_null(path_below("/a", "/ab"));
    assert_true(path_is_hidden("../a/.b/c"));
    assert_false(path_is_hidden("../a./c"));
}

static void a_path_that_is_too_long_names_nothing(void **state)
{
    (void)state;
    Path folder = path_format("%*s", PATH_SIZE, "x");
    assert_string_equal(path_join(folder.text, "etc").text, "");
}

static void messages_lose_what_would_steer_a_terminal(void **state)
{
    (void)state;
    const char override[] = {'\xe2', '\x80', '\xae', '\0'};
    Path text = path_format("♥🅾\t\033[0m\r\n\xc2\x9b%s\xc0\x9b\xe2\x99", override);
    message_make_plain(text.text);
    assert_string_equal(text.text, "♥🅾 ?[0m???????????");
}

static void reading_is_bounded(void **state)
{
    (void)state;
    scratch_write("five", "12345");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    fc8_message why;
    uint8_t *bytes = files_read("five", 5, &why).bytes;
    assert_string_equal(bytes, "12345");
    free(bytes);
    assert_null(files_read("five", 4, &why).bytes);
    assert_non_null(strstr(why.text, "limit"));
    assert_null(files_read_input("/dev/zero", 1 << 16, &why).bytes);
    assert_non_null(strstr(why.text, "limit"));
    assert_null(files_read("pipe", 5, &why).bytes);
    assert_non_null(strstr(why.text, "not a regular file"));
}

static void replacing_never_writes_into_the_old_file(void **state)
{
    (void)state;
    scratch_write("a/save", "old");
    scratch_write("a/.save.new", "left by a killed writer");
    assert_int_equal(link("a/save", "witness"), 0);
    assert_int_equal(chmod("a/save", 0600), 0);
    fc8_message why;
    assert_true(files_replace("a/save", "new", 3, &why));
    scratch_expect("a/save", "new");
    scratch_expect("witness", "old");
    assert_false(files_exist("a/.save.new"));
    struct stat status;
    assert_int_equal(stat("a/save", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void a_draft_that_another_writer_holds_is_passed_over(void **state)
{
    (void)state;
    scratch_write(".save.new", "of a writer that was stopped");
    int held = open(".save.new", O_RDONLY);
    assert_int_equal(flock(held, LOCK_EX), 0);
    fc8_message why;
    assert_true(files_replace("save", "new", 3, &why));
    scratch_expect("save", "new");
    scratch_expect(".save.new", "of a writer that was stopped");
    close(held);
}

static void the_longest_name_can_be_replaced(void **state)
{
    (void)state;
    Path name = path_format("%0255d", 7);
    fc8_message why;
    assert_true(files_replace(name.text, "new", 3, &why));
    scratch_expect(name.text, "new");
}

static void saving_follows_links_and_replacing_does_not(void **state)
{
    (void)state;
    fc8_message why;
    scratch_write("sync/other", "");
    assert_int_equal(symlink("../step", "sync/link") | symlink("sync/save", "step"), 0);
    assert_true(files_save("sync/link", "one", 3, NULL, &why));
    assert_true(files_replace("sync/link", "two", 3, &why));
    scratch_expect("sync/save", "one");

    assert_int_equal(symlink("unmounted/save", "far") | symlink("loop", "loop"), 0);
    assert_false(files_save("far", "", 0, NULL, &why) || files_save("loop", "", 0, NULL, &why));
    assert_false(files_exist("unmounted"));
}

static void expect_read(Writer *writer, const char *path, const char *text)
{
    fc8_message why;
    Buffer content = writer_read(writer, path, 100, &why);
    assert_string_equal(content.bytes ? (const char *)content.bytes : why.text, text);
    buffer_free(&content);
}

static void reads_see_writes_that_are_still_waiting(void **state)
{
    (void)state;
    Writer *writer = writer_create();
    scratch_write("log", "a");
    writer_write(writer, "log", "b", 1, true);
    writer_write(writer, "log", "c", 1, true);
    expect_read(writer, "log", "abc");
    writer_write(writer, "log", "d", 1, false);
    writer_write(writer, "log", "e", 1, true);
    expect_read(writer, "log", "de");
    writer_destroy(writer);
    scratch_expect("log", "de");
}

static void a_failed_save_is_reported_once_and_written_when_it_can_be(void **state)
{
    (void)state;
    Writer *writer = writer_create();
    fc8_message why;
    scratch_write("folder", "a file in the way");
    for (int i = 0; i < 2; i++) {
        writer_write(writer, "folder/save", "kept", 4, false);
        writer_flush(writer);
        assert_int_equal(writer_take_failure(writer, &why), i == 0);
    }
    assert_non_null(strstr(why.text, "folder/save"));
    expect_read(writer, "folder/save", "kept");
    assert_int_equal(unlink("folder"), 0);
    writer_destroy(writer);
    scratch_expect("folder/save", "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_tidied),
        cmocka_unit_test(a_path_that_is_too_long_names_nothing),
        cmocka_unit_test(messages_lose_what_would_steer_a_terminal),
        SCRATCH_TEST(reading_is_bounded),
        SCRATCH_TEST(replacing_never_writes_into_the_old_file),
        SCRATCH_TEST(a_draft_that_another_writer_holds_is_passed_over),
        SCRATCH_TEST(the_longest_name_can_be_replaced),
        SCRATCH_TEST(saving_follows_links_and_replacing_does_not),
        SCRATCH_TEST(reads_see_writes_that_are_still_waiting),
        SCRATCH_TEST(a_failed_save_is_reported_once_and_written_when_it_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

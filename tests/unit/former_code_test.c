// The slots of a cart whose code had another CRC when they were made.
#include "platform/files.h"
#include "support/play.h"

static void copy_sample(const char *name, const char *to)
{
    Buffer file = scratch_read(path_join(FC8_SOURCE_DIR "/tests/samples", name).text);
    fc8_message why;
    assert_true(files_replace(to, file.bytes, file.size, &why));
    buffer_free(&file);
}

static void an_old_resume_point_is_offered_and_kept_up(void **state)
{
    (void)state;
    copy_sample("remarks.p8", "remarks.p8");
    copy_sample("remarks.txt", "remarks.txt");
    copy_sample("remarks-resume-1.state", "home/fc8/states/remarks-b24aaa83/resume.state");

    Session *session = play_open("remarks.p8", NULL, NULL, NULL);
    assert_true(session_take_offer(session));
    uint64_t reached = play_ticks_of(session);
    assert_true(reached > 1000);
    play_hold(session, 5, FC8_O);
    session_close(session);

    session = play_open("remarks.p8", NULL, NULL, NULL);
    assert_true(session_take_offer(session));
    assert_int_equal(play_ticks_of(session), reached + 5);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(an_old_resume_point_is_offered_and_kept_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

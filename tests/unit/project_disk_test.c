// The studio's cart when others change its files, and after the studio was killed.
#include "platform/clock.h"
#include "platform/files.h"
#include "support/project_rig.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORK "home/fc8/recovery/*.work"

enum { FIRST = PART_FIRST_INCLUDE };

static Project *open_sample(void)
{
    scratch_write_cart("a.p8", "a=1\n#include b.lua\n");
    scratch_write("b.lua", "b=1\n");
    return project_rig_open("a.p8");
}

static Conflict expect_conflict(Project *project, const char *name)
{
    Conflict conflict;
    assert_true(project_conflict(project, &conflict));
    assert_string_equal(path_name(conflict.path), name);
    return conflict;
}

static void resolve(Project *project, ConflictChoice choice)
{
    assert_true(project_resolve(project, choice, NULL));
    Conflict conflict;
    assert_false(project_conflict(project, &conflict));
}

static void a_changed_file_is_reloaded_as_a_step(void **state)
{
    (void)state;
    Project *project = open_sample();
    project_rig_type(project, FIRST, "0");
    scratch_write_cart("a.p8", "a=22\n#include b.lua\n__gfx__\n7\n");
    project_rig_wait(project);
    project_rig_expect_notice(project, "reloaded a.p8");
    project_rig_expect_derived(project, "a=22\nb=10");
    assert_int_equal(document_rom(project_document(project))[0], 7);
    project_rig_undo(project);
    project_rig_expect_derived(project, "a=1\nb=10");
    assert_int_equal(document_rom(project_document(project))[0], 0);
    project_free(project);
}

static void saving_finds_a_newer_file_and_waits_for_a_choice(void **state)
{
    (void)state;
    Project *project = open_sample();
    project_rig_type(project, FIRST, "0");
    scratch_write("b.lua", "b=2\n");
    project_rig_expect_refusal(project, NULL, "b.lua has changed on the disk");
    scratch_expect("b.lua", "b=2\n");
    Conflict conflict = expect_conflict(project, "b.lua");
    assert_true(conflict.can_reload && !conflict.can_merge);
    assert_false(project_resolve(project, CONFLICT_MERGE, NULL));

    resolve(project, CONFLICT_RELOAD);
    assert_false(project_has_unsaved(project));
    project_rig_undo(project);
    scratch_write("b.lua", "b=33\n");
    project_rig_wait(project);
    expect_conflict(project, "b.lua");
    resolve(project, CONFLICT_KEEP_OURS);
    project_rig_save(project, NULL);
    scratch_expect("b.lua", "b=10\n");
    scratch_expect("home/fc8/backup/b.lua", "b=33\n");
    project_free(project);
}

static void changes_to_different_things_can_be_merged(void **state)
{
    (void)state;
    Project *project = open_sample();
    const uint8_t *rom = document_rom(project_document(project));
    document_poke(project_document(project), 1, 9);
    scratch_write_cart("a.p8", "a=2\n__gfx__\n708\n");
    project_rig_wait(project);
    assert_false(expect_conflict(project, "a.p8").can_merge);
    scratch_write_cart("a.p8", "a=2\n__gfx__\n7\n");
    project_rig_wait(project);
    assert_true(expect_conflict(project, "a.p8").can_merge);
    resolve(project, CONFLICT_MERGE);
    assert_string_equal(project_rig_text(project, PART_CODE), "a=2");
    assert_memory_equal(rom, "\7\11", 2);
    assert_true(project_has_unsaved(project));
    project_free(project);
}

static void a_change_to_what_is_not_edited_here_is_kept(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "a=1\n");
    Project *project = project_rig_open("a.p8");
    project_rig_type(project, PART_CODE, "0");
    scratch_write_cart("a.p8", "a=1\r\n__meta:x__\nnew\n");
    project_rig_save(project, NULL);
    scratch_expect("a.p8", CART_HEAD "a=10\r\n__meta:x__\nnew\n");
    project_free(project);
}

static void a_file_that_is_spoilt_or_gone_leaves_the_document(void **state)
{
    (void)state;
    Project *project = open_sample();
    scratch_write_cart("a.p8", "__gfx__\n<<<<<<< HEAD\n");
    project_rig_wait(project);
    Conflict conflict = expect_conflict(project, "a.p8");
    assert_false(conflict.can_reload);
    assert_non_null(strstr(conflict.fault.text, "a.p8:5: "));
    resolve(project, CONFLICT_KEEP_OURS);
    assert_true(project_has_unsaved(project));
    project_rig_save(project, NULL);
    scratch_expect("a.p8", CART_HEAD "a=1\n#include b.lua\n");

    files_remove("b.lua");
    project_rig_wait(project);
    project_rig_expect_notice(project, "b.lua is gone");
    assert_true(project_has_unsaved(project));
    project_rig_save(project, NULL);
    scratch_expect("b.lua", "b=1\n");
    project_free(project);
}

static void a_new_cart_does_not_replace_a_file_that_has_appeared(void **state)
{
    (void)state;
    Project *project = project_rig_open(NULL);
    assert_true(project_new(project, "a.p8", NULL));
    project_rig_type(project, PART_CODE, "ours");
    scratch_write_cart("a.p8", "theirs\n");
    project_rig_expect_refusal(project, NULL, "has changed on the disk");
    project_free(project);
}

static void edit(Project *project)
{
    project_rig_type(project, PART_CODE, "\nc=1");
    project_rig_type(project, FIRST, "0");
    document_poke(project_document(project), 0, 7);
    project_rig_wait(project);
}

static void expect_edits(Project *project)
{
    project_rig_expect_derived(project, "a=1\nb=10\nc=1");
    assert_int_equal(document_rom(project_document(project))[0], 7);
    assert_true(project_has_unsaved(project));
}

static bool has_offer(void)
{
    Project *project = project_rig_open(NULL);
    RecoveryOffer offer;
    bool is_offered = project_recovery_offer(project, &offer);
    project_free(project);
    return is_offered;
}

static void work_is_offered_once_its_studio_is_killed(void **state)
{
    (void)state;
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        edit(open_sample());
        for (;;)
            pause();
    }
    while (scratch_count(WORK) == 0 && waitpid(child, NULL, WNOHANG) == 0)
        clock_sleep_until(clock_now() + 1000);
    bool is_offered_early = has_offer();
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    assert_false(is_offered_early);

    Project *project = project_rig_open(NULL);
    RecoveryOffer offer;
    assert_true(project_recovery_offer(project, &offer));
    assert_true(files_are_same(offer.path.text, "a.p8"));
    assert_false(has_offer());
    assert_true(project_recover(project, NULL));
    assert_false(project_recovery_offer(project, &offer) || has_offer());
    expect_edits(project);
    project_rig_undo(project);
    assert_false(project_has_unsaved(project));
    project_rig_wait(project);
    assert_int_equal(scratch_count("home/fc8/recovery/*"), 0);
    project_free(project);
}

static void work_is_written_only_when_it_changes_and_goes_with_a_save(void **state)
{
    (void)state;
    Project *project = open_sample();
    project_rig_wait(project);
    assert_false(files_exist("home"));
    edit(project);
    project_flush(project);
    Path work = scratch_find(WORK);
    files_set_modified(work.text, FILES_SECOND);
    expect_edits(project);
    project_rig_wait(project);
    project_flush(project);
    assert_int_equal(files_modified(work.text), FILES_SECOND);
    project_rig_save(project, NULL);
    assert_int_equal(scratch_count("home/fc8/recovery/*"), 0);

    edit(project);
    assert_true(project_discard(project, NULL));
    project_rig_wait(project);
    project_free(project);
    assert_false(has_offer());
}

static void recovered_work_does_not_win_over_a_newer_file(void **state)
{
    (void)state;
    Project *project = open_sample();
    edit(project);
    project_free(project);
    scratch_write("b.lua", "b=2\n");
    project = project_rig_open(NULL);
    RecoveryOffer offer;
    assert_true(project_recovery_offer(project, &offer) && project_recover(project, NULL));
    expect_conflict(project, "b.lua");
    expect_edits(project);
    project_free(project);
}

static void each_work_is_offered_and_a_declined_one_is_backed_up(void **state)
{
    (void)state;
    Project *project = open_sample();
    edit(project);
    project_free(project);
    project = project_rig_open(NULL);
    project_rig_type(project, PART_CODE, "nameless");
    project_free(project);

    project = project_rig_open("a.p8");
    RecoveryOffer offer;
    assert_true(project_recovery_offer(project, &offer));
    assert_string_equal(offer.path.text, project_path(project));
    assert_true(project_decline_recovery(project, NULL));
    scratch_expect("home/fc8/backup/b.unsaved.lua", "b=10\n");
    assert_true(project_recovery_offer(project, &offer) && project_recover(project, NULL));
    assert_string_equal(project_path(project), "");
    project_rig_expect_derived(project, "nameless");
    project_free(project);
}

static void a_home_that_cannot_be_written_is_told_of(void **state)
{
    (void)state;
    scratch_write("home", "no folder");
    Project *project = open_sample();
    edit(project);
    project_flush(project);
    project_rig_wait(project);
    project_rig_expect_notice(project, "would not outlive a crash");
    project_free(project);
}

static void the_first_version_of_the_format_is_read(void **state)
{
    (void)state;
    Buffer sample = scratch_read(FC8_SOURCE_DIR "/tests/samples/recovery-1.work");
    assert_true(files_replace("home/fc8/recovery/cut.work", sample.bytes, sample.size - 1, NULL));
    assert_true(files_replace("home/fc8/recovery/whole.work", sample.bytes, sample.size, NULL));
    buffer_free(&sample);
    Project *project = project_rig_open(NULL);
    RecoveryOffer offer;
    assert_true(project_recovery_offer(project, &offer));
    project_rig_expect_notice(project, "cut.work: it is damaged");
    assert_int_equal(offer.time, 1767268800);
    assert_true(path_ends_with(offer.path.text, "/gone/a.p8"));
    assert_true(project_recover(project, NULL));
    expect_edits(project);
    project_rig_save(project, NULL);
    scratch_expect("gone/b.lua", "b=10\r\n");
    Buffer cart = scratch_read("gone/a.p8");
    assert_non_null(strstr((const char *)cart.bytes, "c=1\n__meta:x__\nkept\n__gfx__\n70"));
    buffer_free(&cart);
    assert_true(files_exist("home/fc8/recovery/cut.work"));
    project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_changed_file_is_reloaded_as_a_step),
        SCRATCH_TEST(saving_finds_a_newer_file_and_waits_for_a_choice),
        SCRATCH_TEST(changes_to_different_things_can_be_merged),
        SCRATCH_TEST(a_change_to_what_is_not_edited_here_is_kept),
        SCRATCH_TEST(a_file_that_is_spoilt_or_gone_leaves_the_document),
        SCRATCH_TEST(a_new_cart_does_not_replace_a_file_that_has_appeared),
        SCRATCH_TEST(work_is_offered_once_its_studio_is_killed),
        SCRATCH_TEST(work_is_written_only_when_it_changes_and_goes_with_a_save),
        SCRATCH_TEST(recovered_work_does_not_win_over_a_newer_file),
        SCRATCH_TEST(each_work_is_offered_and_a_declined_one_is_backed_up),
        SCRATCH_TEST(a_home_that_cannot_be_written_is_told_of),
        SCRATCH_TEST(the_first_version_of_the_format_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Fails each of a session's allocations in turn. It may refuse, but must not crash, leak or damage
// a file.
#include "cli/configs.h"
#include "cli/standard_streams.h"
#include "platform/files.h"
#include "session/session.h"
#include "storage/saves/cartdata_file.h"
#include "support/scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
// Under AddressSanitizer, its allocator must stay the one that is used.
void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
__attribute__((weak)) void *asan_realloc(void *block, size_t size) __asm__("__interceptor_realloc");
__attribute__((weak)) void *asan_calloc(size_t count, size_t size) __asm__("__interceptor_calloc");

// These run before the sanitizers are ready.
#define BARE __attribute__((no_sanitize("address", "undefined")))

static _Thread_local long countdown;

BARE static bool is_refused(void)
{
    if (countdown == 0 || --countdown > 0)
        return false;
    errno = ENOMEM;
    return true;
}

BARE void *realloc(void *block, size_t size)
{
    return is_refused() ? NULL : (asan_realloc ? asan_realloc : glibc_realloc)(block, size);
}

BARE void *malloc(size_t size)
{
    return is_refused() ? NULL : (asan_realloc ? asan_realloc : glibc_realloc)(NULL, size);
}

BARE void *calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : (asan_calloc ? asan_calloc : glibc_calloc)(count, size);
}

static void go_back_and_forth(Session *session)
{
    session_undo(session, UNDO_SAVE);
    session_undo(session, UNDO_JUMP);
    session_reset(session);
    KeptSlot kept[MOST_KEPT_SLOTS];
    session_list_slots(session, kept);
    EarlierSaves list = session_list_earlier_saves(session);
    if (list.count > 0)
        session_bring_back(session, &list.saves[0]);
    session_free_earlier_saves(&list);
}

static void use_everything(const Options *options)
{
    fc8_message why;
    SessionSetup setup = {.rewind = true, .slots = true, .resume = true, .history = true};
    SessionConfig config = configs_session(options);
    Session *session = session_open(&config, "game.p8", &setup, &why);
    if (!session)
        return;
    for (int tick = 0; tick < 14; tick++)
        session_tick(session, NULL);
    session_rewind(session);
    session_save_slot(session, 1);
    session_load_slot(session, 1);
    session_drop_file(session, "keys");
    if (!options->input)
        go_back_and_forth(session);
    session_close(session);
}

static void expect_whole_save(void)
{
    fc8_message why;
    uint8_t bytes[FC8_CARTDATA_SIZE];
    Buffer text = files_read("home/cdata/a.p8d.txt", 1000, &why);
    assert_non_null(text.bytes);
    assert_true(cartdata_read(bytes, &text, &why));
    assert_int_equal(bytes[6], 7);
    buffer_free(&text);
}

static void fail_each_allocation(const char *flag, bool has_script)
{
    const char *arguments[] = {"fc8", "-home", "home", flag, "-input", "keys", "-record", "replay"};
    Options options;
    fc8_message why;
    assert_true(options_parse(&options, has_script ? 8 : 4, arguments, &standard_streams, &why));
    scratch_write("keys", "1 pad 0 1\n2 paste hello\n");
    scratch_write("lib.lua", "cartdata('a') dset(0,dget(0)+1)");
    scratch_write_cart("game.p8", "cartdata('a') dset(1,7)");
    use_everything(&options);
    scratch_write_cart("two.p8", "function _update60() end");
    scratch_write_cart("game.p8", "#include lib.lua\n"
                                  "poke(0,@0+1) cstore(0,0,1) printh('x','log') ls() load('two')");
    long failures = 0;
    for (long left = 0; left == 0; failures++) {
        countdown = failures + 1;
        use_everything(&options);
        left = countdown;
        countdown = 0;
        expect_whole_save();
    }
    assert_true(failures > 50);
}

static void in_plain_play(void **state)
{
    (void)state;
    fail_each_allocation("-run", true);
}

static void beside_the_cart(void **state)
{
    (void)state;
    fail_each_allocation("-watch", true);
}

static void with_undo_and_a_resume_point(void **state)
{
    (void)state;
    fail_each_allocation("-run", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(in_plain_play), SCRATCH_TEST(beside_the_cart),
                                       SCRATCH_TEST(with_undo_and_a_resume_point)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void)
{
    return 77;
}
#endif

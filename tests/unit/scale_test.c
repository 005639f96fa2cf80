// Large folders and lists. The work is counted in comparisons of names, which the linker sends
// here.
#include "platform/files.h"
#include "storage/lists/favourites.h"
#include "support/play.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { CARTS = 5000, FRAMES = 50 };

static atomic_long comparisons;

int real_strcmp(const char *a, const char *b) __asm__("__real_strcmp");
int real_strcasecmp(const char *a, const char *b) __asm__("__real_strcasecmp");
int real_strncasecmp(const char *a, const char *b, size_t size) __asm__("__real_strncasecmp");
int counted_strcmp(const char *a, const char *b) __asm__("__wrap_strcmp");
int counted_strcasecmp(const char *a, const char *b) __asm__("__wrap_strcasecmp");
int counted_strncasecmp(const char *a, const char *b, size_t size) __asm__("__wrap_strncasecmp");

int counted_strcmp(const char *a, const char *b)
{
    comparisons++;
    return real_strcmp(a, b);
}

int counted_strcasecmp(const char *a, const char *b)
{
    comparisons++;
    return real_strcasecmp(a, b);
}

int counted_strncasecmp(const char *a, const char *b, size_t size)
{
    comparisons++;
    return real_strncasecmp(a, b, size);
}

static void fill_folder(const char *folder)
{
    assert_true(files_make_folder(folder));
    for (int i = 0; i < CARTS; i++)
        close(open(path_format("%s/cart%d-1.p8.png", folder, i).text, O_CREAT | O_WRONLY, 0600));
}

static void a_frame_does_not_search_the_whole_folder(void **state)
{
    (void)state;
    fill_folder("all");
    scratch_write_cart("all/DATA.p8.png", "\n__gfx__\n7");
    scratch_write_cart("all/game.p8", "function _update60()\n"
                                      " reload(0x7000,0,2,'data.p8')\n"
                                      " reload(0x7002,0,2,'late') load('#missing')\n"
                                      "end function _draw() end");
    // A folder that has only just changed is read once more, in case it changed again.
    files_set_modified("all", FILES_SECOND);
    Session *session = play_open("all/game.p8", NULL, NULL, NULL);
    play_hold(session, 4, 0);
    comparisons = 0;
    play_hold(session, FRAMES, 0);
    assert_in_range(comparisons / FRAMES, 1, CARTS / 2);
    assert_int_equal(play_shown(session, 0), 7);

    scratch_write_cart("all/LATE.P8", "\n__gfx__\n5");
    play_hold(session, 2, 0);
    assert_int_equal(play_shown(session, 1), 5);
    session_close(session);
}

static void favourites_are_not_each_compared_with_all_others(void **state)
{
    (void)state;
    fill_folder("home/bbs/carts");
    FILE *file = fopen("home/favourites.txt", "w");
    for (int i = 0; i < CARTS; i++)
        fprintf(file, "|cart%d-0|cart%d|1794|||\n|||0||own%d.p8|\n", i, i, i / 2);
    assert_int_equal(fclose(file), 0);
    Home home = {.folder = {"home"}, .root_path = {"home/carts"}};
    Listing listing = {0};
    fc8_message why;
    comparisons = 0;
    assert_true(favourites_read(&listing, &home, &why));
    for (int i = 0; i < listing.count; i++)
        assert_int_equal(listing_find(&listing, listing.entries[i].path), i);
    assert_in_range(comparisons / CARTS, 1, CARTS / 10);
    assert_int_equal(listing.count, CARTS + CARTS / 2);
    assert_string_equal(path_name(listing.entries[2].path), "cart1-1.p8.png");
    listing_clear(&listing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_frame_does_not_search_the_whole_folder),
        SCRATCH_TEST(favourites_are_not_each_compared_with_all_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

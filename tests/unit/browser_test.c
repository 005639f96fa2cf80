#include "platform/files.h"
#include "player/browser/browser.h"
#include "storage/lists/recent.h"
#include "support/scratch.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ART_ROW = 40, MANY_CARTS = 5000 };

typedef struct {
    Home home;
    Browser *browser;
    Nav nav;
    Canvas canvas;
} Bench;

static BrowserAction step(Bench *bench, unsigned held)
{
    nav_update(&bench->nav, held);
    return browser_step(bench->browser, &bench->nav);
}

static void settle(Bench *bench)
{
    for (int tick = 0; tick <= NAV_BOUNCE_TICKS || !browser_is_at_rest(bench->browser); tick++) {
        assert_int_equal(step(bench, 0), BROWSER_STAY);
        sched_yield();
    }
    browser_draw(bench->browser, &bench->canvas);
}

static BrowserAction press(Bench *bench, unsigned buttons)
{
    BrowserAction action = step(bench, buttons);
    settle(bench);
    return action;
}

static void open_browser(Bench *bench, bool kiosk)
{
    *bench = (Bench){.home = {.folder = {"home"}, .root_path = {"carts"}}};
    bench->browser = browser_open(&bench->home, kiosk, NULL);
    assert_non_null(bench->browser);
    settle(bench);
}

static void expect_cursor_on(const Bench *bench, const char *name)
{
    assert_string_equal(path_name(browser_chosen(bench->browser)), name);
}

static bool spells_at(const Canvas *canvas, int x, int y, const char *text)
{
    Canvas wanted = {{0}};
    int end = canvas_text(&wanted, x, y, text, 1), ink = -1;
    for (int i = 0; i < (end - x) * FC8_GLYPH_HEIGHT; i++) {
        int at = (y + i / (end - x)) * FC8_WIDTH + x + i % (end - x);
        ink = ink < 0 && wanted.pixels[at] ? canvas->pixels[at] : ink;
        if (wanted.pixels[at] != (canvas->pixels[at] == ink))
            return false;
    }
    return true;
}

static bool shows(const Bench *bench, const char *text)
{
    for (int y = 0; y <= FC8_HEIGHT - FC8_GLYPH_HEIGHT; y++) {
        for (int x = 0; x <= FC8_WIDTH - canvas_text_width(text); x++) {
            if (spells_at(&bench->canvas, x, y, text))
                return true;
        }
    }
    return false;
}

static void write_labelled_cart(const char *path, const char *code)
{
    static char text[FC8_LABEL_SIZE + 512];
    char *at = text + snprintf(text, 256, "%s\n__label__\n", code);
    for (int i = 0; i < FC8_LABEL_SIZE; i++) {
        *at++ = "0123456789abcdefghijklmnopqrstuv"[i % FC8_COLOURS];
        if (i % FC8_WIDTH == FC8_WIDTH - 1)
            *at++ = '\n';
    }
    *at = '\0';
    scratch_write_cart(path, text);
}

static void shows_the_label_title_and_author(void **state)
{
    (void)state;
    write_labelled_cart("carts/a.p8", "-- Moon Walk\n-- by ann");
    Bench bench;
    open_browser(&bench, false);
    for (int x = 0; x < FC8_WIDTH; x++)
        assert_int_equal(bench.canvas.pixels[ART_ROW * FC8_WIDTH + x], x % FC8_COLOURS);
    assert_true(shows(&bench, "moon walk"));
    assert_true(shows(&bench, "by ann"));
    assert_false(shows(&bench, "put more carts"));
    assert_int_equal(press(&bench, NAV_CONFIRM), BROWSER_PLAY);
    expect_cursor_on(&bench, "a.p8");

    scratch_write_cart("carts/a.p8", "-- sun walk");
    browser_resume(bench.browser);
    settle(&bench);
    assert_true(shows(&bench, "sun walk"));
    browser_close(bench.browser);
}

static void goes_into_a_folder_and_back_to_it(void **state)
{
    (void)state;
    scratch_write_cart("carts/a/x.p8", "");
    scratch_write_cart("carts/b/y.p8", "");
    Bench bench;
    open_browser(&bench, false);
    press(&bench, NAV_DOWN);
    assert_int_equal(press(&bench, NAV_CONFIRM), BROWSER_STAY);
    expect_cursor_on(&bench, "y.p8");
    press(&bench, NAV_BACK);
    expect_cursor_on(&bench, "b");
    press(&bench, NAV_BACK);
    expect_cursor_on(&bench, "b");
    assert_true(shows(&bench, "shutdown"));
    browser_close(bench.browser);
}

static void with_no_carts_offers_the_bundled_ones(void **state)
{
    (void)state;
    Bench bench;
    open_browser(&bench, false);
    expect_cursor_on(&bench, "lantern.p8");
    assert_true(shows(&bench, "by the fc8 project"));
    assert_true(shows(&bench, "put more carts in"));
    browser_close(bench.browser);
}

static void a_broken_cart_among_thousands_is_only_marked(void **state)
{
    (void)state;
    for (int i = 1; i <= MANY_CARTS; i++)
        scratch_write_cart(path_format("carts/%d.p8", i).text, "");
    scratch_write("carts/2.p8", "junk");
    Bench bench;
    open_browser(&bench, false);
    assert_true(shows(&bench, "!"));
    assert_false(shows(&bench, "cannot play this"));
    press(&bench, NAV_DOWN);
    assert_true(shows(&bench, "cannot play this"));
    press(&bench, NAV_PAGE_DOWN);
    expect_cursor_on(&bench, "12.p8");
    assert_false(shows(&bench, "!"));

    for (int tick = 0; tick < 6 * FC8_TICK_RATE; tick++)
        step(&bench, NAV_PAGE_DOWN);
    settle(&bench);
    assert_true(shows(&bench, "5000/5000"));
    press(&bench, NAV_DOWN);
    expect_cursor_on(&bench, "1.p8");
    browser_close(bench.browser);
}

static void favourites_last_and_are_all_that_a_kiosk_shows(void **state)
{
    (void)state;
    scratch_write_cart("carts/a.p8", "");
    scratch_write_cart("carts/b.p8", "");
    Bench bench;
    open_browser(&bench, false);
    press(&bench, NAV_DOWN);
    press(&bench, NAV_SELECT);
    browser_close(bench.browser);

    open_browser(&bench, true);
    static const unsigned tries[] = {NAV_UP, NAV_LEFT, NAV_RIGHT, NAV_SELECT, NAV_DOWN};
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++) {
        press(&bench, tries[i]);
        expect_cursor_on(&bench, "b.p8");
    }
    browser_close(bench.browser);

    open_browser(&bench, false);
    press(&bench, NAV_RIGHT);
    press(&bench, NAV_START);
    press(&bench, NAV_DOWN);
    press(&bench, NAV_CONFIRM);
    expect_cursor_on(&bench, "");
    scratch_expect("home/favourites.txt", "");
    browser_close(bench.browser);
}

static void lists_recent_carts_and_downloads(void **state)
{
    (void)state;
    scratch_write_cart("carts/a.p8", "");
    scratch_write_cart("elsewhere/b.p8", "");
    scratch_write_cart("home/bbs/carts/c-1.p8.png", "");
    Bench bench;
    open_browser(&bench, false);
    recent_note(&bench.home, "elsewhere/b.p8");
    press(&bench, NAV_RIGHT);
    press(&bench, NAV_RIGHT);
    expect_cursor_on(&bench, "b.p8");
    press(&bench, NAV_RIGHT);
    expect_cursor_on(&bench, "c-1.p8.png");
    browser_close(bench.browser);
}

static void shutdown_is_in_the_menu_even_of_an_empty_kiosk(void **state)
{
    (void)state;
    Bench bench;
    open_browser(&bench, true);
    assert_int_equal(press(&bench, NAV_CONFIRM), BROWSER_STAY);
    press(&bench, NAV_START);
    press(&bench, NAV_UP);
    assert_int_equal(press(&bench, NAV_CONFIRM), BROWSER_SHUTDOWN);
    browser_close(bench.browser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(shows_the_label_title_and_author),
        SCRATCH_TEST(goes_into_a_folder_and_back_to_it),
        SCRATCH_TEST(with_no_carts_offers_the_bundled_ones),
        SCRATCH_TEST(a_broken_cart_among_thousands_is_only_marked),
        SCRATCH_TEST(favourites_last_and_are_all_that_a_kiosk_shows),
        SCRATCH_TEST(lists_recent_carts_and_downloads),
        SCRATCH_TEST(shutdown_is_in_the_menu_even_of_an_empty_kiosk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

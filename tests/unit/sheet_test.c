// The edits that the sprite and map editors share, and their text on the clipboard.
#include "studio/sheet/pen.h"
#include "studio/sheet/piece_text.h"
#include "studio/sheet/sprite_move.h"
#include "support/cells.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static Graphics graphics;
static const Grid pixels = {&graphics, GRID_PIXELS}, tiles = {&graphics, GRID_TILES};
static const Piece white = {1, 1, {7}};

static Pen blank_page(Grid grid, const Piece *ink)
{
    graphics = (Graphics){0};
    return (Pen){grid, grid_bounds(grid.kind), ink, {0, 0}, 1, false};
}

static void expect_pixels(const char *picture)
{
    cells_expect(graphics.bytes, GRID_PIXELS, 0, 0, picture);
}

static void small_ovals_are_round(void **state)
{
    (void)state;
    Pen pen = blank_page(pixels, &white);
    pen_oval(&pen, (Box){0, 0, 3, 3}, false);
    pen_oval(&pen, (Box){4, 0, 4, 4}, true);
    pen_oval(&pen, (Box){9, 0, 7, 5}, false);
    expect_pixels(".7...77....777.. 7.7.7777.77...77 .7..7777.7.....7 .....77..77...77 "
                  "...........777..");
}

static void every_oval_touches_all_sides_of_its_box(void **state)
{
    (void)state;
    static const uint8_t empty[GRAPHICS_SIZE];
    for (int size = 0; size < 100; size++) {
        Pen pen = blank_page(pixels, &white);
        Box box = {1, 1, 1 + size % 10 * 3, 1 + size / 10};
        pen_oval(&pen, box, false);
        assert_true(box_equals(grid_difference(pixels, empty, 0, MAP_ADDRESS), box));
    }
}

static void snapped_lines_have_even_runs(void **state)
{
    (void)state;
    Pen pen = blank_page(pixels, &white);
    pen_line(&pen, (Point){0, 0}, pen_snap_line((Point){0, 0}, (Point){4, 2}));
    pen_line(&pen, (Point){9, 0}, pen_snap_line((Point){9, 0}, (Point){6, 3}));
    pen_line(&pen, (Point){0, 4}, pen_snap_line((Point){0, 4}, (Point){8, 5}));
    expect_pixels("77.......7 ..77....7. ....77.7.. ......7... 777777777. ..........");
}

static void a_fill_ends_though_its_ink_holds_the_old_value(void **state)
{
    (void)state;
    static const Piece stripes = {2, 1, {0, 5}};
    Pen pen = blank_page(tiles, &stripes);
    pen_fill(&pen, (Point){64, 40});
    assert_int_equal(cells_count(graphics.bytes, GRID_TILES, 5), 128 * 64 / 2);
    cells_expect(graphics.bytes, GRID_TILES, 124, 63, ".5.5");
}

static void a_fill_does_not_cross_a_diagonal(void **state)
{
    (void)state;
    Pen pen = blank_page(pixels, &white);
    pen_line(&pen, (Point){2, 0}, (Point){0, 2});
    pen_fill(&pen, (Point){0, 0});
    expect_pixels("777. 77.. 7... ....");
}

static void a_move_may_overlap_its_source(void **state)
{
    (void)state;
    blank_page(pixels, &white);
    for (int sprite = 0; sprite < 2; sprite++) {
        grid_set(pixels, sprite * 8, 0, (uint8_t)(10 + sprite));
        grid_set((Grid){&graphics, GRID_FLAGS}, sprite, 0, (uint8_t)(3 + sprite));
    }
    grid_set(tiles, 1, 0, 1);
    assert_int_equal(sprite_move(&graphics, (Box){0, 0, 2, 1}, (Point){1, 0}, (Box){0, 0, 128, 32}),
                     1);
    expect_pixels("........a.......b");
    cells_expect(graphics.bytes, GRID_FLAGS, 0, 0, ".34");
    cells_expect(graphics.bytes, GRID_TILES, 0, 0, ".2.");
}

static void text_is_read_as_posts_have_it(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "[gfx]0302012abf[/gfx]",
        "[GFX]0302012ABF[/GFX]",
        "\xef\xbb\xbf  [gfx]0302\r\n012\r\n\tabf\r\n[/gfx]\r\n",
        "put this [gfx] in:\n```\n--[gfx]0302012abf[/gfx]\n```\nor [gfx]01010[/gfx]",
        "[gfx]0302012\u200bab\u00a0f[/gfx]",
    };
    static const Piece expected = {3, 2, {0, 1, 2, 10, 11, 15}};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++) {
        Piece piece = {0};
        GridKind kind = GRID_TILES;
        assert_true(piece_text_read(texts[index], &piece, &kind, NULL));
        assert_int_equal(kind, GRID_PIXELS);
        assert_true(piece_equals(&piece, &expected));
    }
    Buffer text = piece_text_write(&expected, GRID_PIXELS);
    assert_string_equal((char *)text.bytes, texts[0]);
    buffer_free(&text);
}

static void bad_text_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "holds no [gfx]"},
        {"[sfx]0101[/sfx]", "holds no [gfx]"},
        {"[gfx]02020123", "has no [/gfx]"},
        {"[gfx]01011[/map]", "has no [/gfx]"},
        {"[gfx][/gfx]", "its size"},
        {"[gfx]0001[/gfx]", "says 0x1"},
        {"[gfx]8101[/gfx]", "says 129x1"},
        {"[gfx]0202012[/gfx]", "has 3 digits, but 2x2 pixels need 4"},
        {"[map]0101123[/map]", "has 3 digits, but 1x1 tiles need 2"},
        {"[gfx]0202o123[/gfx]", "has \"o\""},
        {"[gfx]020201\xe2\x80\xa6[/gfx]", "has \"\xe2\x80\xa6\""},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        Piece piece;
        GridKind kind = GRID_PIXELS;
        fc8_message why;
        assert_false(piece_text_read(cases[index][0], &piece, &kind, &why));
        if (!strstr(why.text, cases[index][1]))
            fail_msg("%s: %s", cases[index][0], why.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_ovals_are_round),
        cmocka_unit_test(every_oval_touches_all_sides_of_its_box),
        cmocka_unit_test(snapped_lines_have_even_runs),
        cmocka_unit_test(a_fill_ends_though_its_ink_holds_the_old_value),
        cmocka_unit_test(a_fill_does_not_cross_a_diagonal),
        cmocka_unit_test(a_move_may_overlap_its_source),
        cmocka_unit_test(text_is_read_as_posts_have_it),
        cmocka_unit_test(bad_text_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The sprite editor, by its keys and the mouse. It opens on sprite 1, with colour 7.
#include "base/raster.h"
#include "platform/files.h"
#include "support/cells.h"
#include "support/scratch.h"
#include "support/sight.h"
#include "support/studio_rig.h"

#include <string.h>

#define PIXEL(x, y) (12 + 8 * (x)), (16 + 8 * (y))
#define SPRITE(n) (4 + (n) % 16 * 8), (92 + (n) % 64 / 16 * 8)
#define PAGE(n) (99 + 8 * (n)), 83
#define COLOUR(n) (85 + (n) % 4 * 10), (17 + (n) / 4 * 10)
#define FLAG(n) (79 + 6 * (n)), 74

static StudioRig *open_editor(void **state)
{
    studio_rig_open(*state, EDITOR_SPRITES, &sprite_editor);
    return *state;
}

static void expect_sprite(const StudioRig *rig, int sprite, const char *picture)
{
    cells_expect(document_rom(rig->document), GRID_PIXELS, sprite % 16 * 8, sprite / 16 * 8,
                 picture);
}

static int count(const StudioRig *rig, int colour)
{
    return cells_count(document_rom(rig->document), GRID_PIXELS, colour);
}

static bool shows(StudioRig *rig, const char *text)
{
    return sight_shows(studio_rig_look(rig), text);
}

static void choose_sprites(StudioRig *rig, int first, int last)
{
    rig->modifiers = WITH_SHIFT;
    studio_rig_drag(rig, SPRITE(first), SPRITE(last));
    rig->modifiers = 0;
}

static void a_fast_stroke_has_no_gaps_stays_in_view_and_is_one_step(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_point(rig, PIXEL(0, 0));
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    studio_rig_point(rig, PIXEL(3, 3));
    studio_rig_point(rig, PIXEL(500, 3));
    studio_rig_set_button(rig, MOUSE_LEFT, false);
    expect_sprite(rig, 1, "7........ .7....... ..7...... ...77777.");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_int_equal(count(rig, 7), 0);
}

static void the_pixel_to_come_is_shown_but_not_drawn(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_click(rig, COLOUR(11));
    int before = sight_count_colour(studio_rig_look(rig), 11);
    studio_rig_point(rig, PIXEL(2, 5));
    assert_int_equal(sight_count_colour(studio_rig_look(rig), 11), before + 8 * 8);
    assert_true(shows(rig, "x:10 y:5"));
    assert_int_equal(rig->document->history.count, 0);
}

static void escape_gives_up_a_stroke(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_point(rig, PIXEL(0, 0));
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    assert_true(studio_rig_send(rig, (Event){.kind = EVENT_KEY, .key = PRESS_ESCAPE}));
    studio_rig_point(rig, PIXEL(3, 3));
    studio_rig_set_button(rig, MOUSE_LEFT, false);
    assert_int_equal(count(rig, 7), 0);
}

static void colours_are_picked_stepped_and_replaced(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_paste(rig, "[gfx]0901121212121[/gfx]");
    studio_rig_type(rig, "\nd");
    studio_rig_right_click(rig, PIXEL(1, 0));
    studio_rig_type(rig, "221");
    rig->modifiers = WITH_CTRL;
    studio_rig_drag(rig, PIXEL(0, 0), PIXEL(0, 1));
    expect_sprite(rig, 1, "323232321 .........");
}

static void the_pen_widens(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_type(rig, "]");
    studio_rig_click(rig, PIXEL(0, 0));
    studio_rig_type(rig, "]]");
    studio_rig_click(rig, PIXEL(4, 1));
    expect_sprite(rig, 1, "77..77.. 77.7777. ...7777. ....77.. ........");
}

static void a_fill_keeps_to_the_view_or_the_selection(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_type(rig, "b");
    studio_rig_click(rig, PIXEL(4, 4));
    assert_int_equal(count(rig, 7), 64);
    rig->modifiers = WITH_SHIFT;
    studio_rig_drag(rig, PIXEL(3, 2), PIXEL(1, 1));
    rig->modifiers = 0;
    assert_true(shows(rig, "w:3 h:2"));
    studio_rig_click(rig, COLOUR(8));
    studio_rig_click(rig, PIXEL(1, 1));
    studio_rig_click(rig, PIXEL(0, 0));
    assert_true(shows(rig, "enter drops"));
    expect_sprite(rig, 1, "77777 78887 78887 77777");
}

static void shapes_leave_no_trail_and_are_filled_and_snapped(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_type(rig, "oo");
    studio_rig_point(rig, PIXEL(0, 0));
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    studio_rig_point(rig, PIXEL(7, 7));
    studio_rig_point(rig, PIXEL(2, 2));
    studio_rig_set_button(rig, MOUSE_LEFT, false);
    rig->modifiers = WITH_CTRL | WITH_SHIFT;
    studio_rig_drag(rig, PIXEL(4, 0), PIXEL(6, 1));
    expect_sprite(rig, 1, "777.777. 7.7.777. 777.777. ........");
    assert_int_equal(count(rig, 7), 17);
}

static void a_moved_selection_floats_and_spares_the_next_sprite(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_paste(rig, "[gfx]0901123456789[/gfx]");
    studio_rig_type(rig, "\n");
    studio_rig_drag(rig, PIXEL(0, 0), PIXEL(1, 0));
    studio_rig_drag(rig, PIXEL(0, 0), PIXEL(3, 0));
    expect_sprite(rig, 1, "..3126789");
    studio_rig_drag(rig, PIXEL(3, 0), PIXEL(7, 0));
    expect_sprite(rig, 1, "..3456719");
    studio_rig_key(rig, PRESS_LEFT, 0);
    studio_rig_type(rig, "f");
    expect_sprite(rig, 1, "..3456219");
    studio_rig_key(rig, PRESS_DELETE, 0);
    expect_sprite(rig, 1, "..3456789");
}

static void a_sprite_is_flipped_turned_and_shifted_round(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_paste(rig, "[gfx]02021234[/gfx]");
    studio_rig_type(rig, "\nr");
    expect_sprite(rig, 1, "......31 ......42");
    studio_rig_key(rig, PRESS_RIGHT, 0);
    expect_sprite(rig, 1, "1......3. 2......4.");
    studio_rig_type(rig, "hv");
    cells_expect(document_rom(rig->document), GRID_PIXELS, 8, 6, "4......2 3......1");
    choose_sprites(rig, 1, 2);
    studio_rig_type(rig, "r");
    assert_true(shows(rig, "only a square"));
}

static void the_stamp_is_clear_where_it_is_black_with_ctrl(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_paste(rig, "[gfx]0301102[/gfx]");
    studio_rig_type(rig, "td");
    studio_rig_drag(rig, PIXEL(0, 1), PIXEL(7, 1));
    studio_rig_type(rig, "t");
    studio_rig_click(rig, PIXEL(1, 1));
    rig->modifiers = WITH_CTRL;
    studio_rig_click(rig, PIXEL(5, 1));
    expect_sprite(rig, 1, "1.2..... 1.271727");
}

static void cut_sprites_take_their_flags_along(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_click(rig, PIXEL(0, 0));
    choose_sprites(rig, 18, 1);
    studio_rig_click(rig, FLAG(2));
    studio_rig_key(rig, 'x', WITH_CTRL);
    assert_memory_equal(rig->workspace.copied.bytes, "[gfx]10107000", 13);
    studio_rig_click(rig, SPRITE(4));
    studio_rig_paste(rig, NULL);
    expect_sprite(rig, 4, "7");
    assert_int_equal(count(rig, 7), 1);
    cells_expect(document_rom(rig->document), GRID_FLAGS, 0, 0, "....44. ....44. .......");
}

static void a_big_paste_doubles(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_paste(rig, "[gfx]020112[/gfx]");
    studio_rig_type(rig, "w");
    studio_rig_key(rig, 'b', WITH_CTRL);
    expect_sprite(rig, 2, "1122. 1122. .....");
}

static void a_bad_paste_says_why_and_changes_nothing(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_paste(rig, "[gfx]0808123");
    assert_true(shows(rig, "cut short"));
    studio_rig_paste(rig, "[map]010101[/map]");
    assert_true(shows(rig, "those are tiles"));
    assert_int_equal(rig->document->history.count, 0);
}

static void keys_step_by_the_view_and_round_a_loop(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_type(rig, "wz=qW");
    assert_int_equal(rig->workspace.sprite, 19);
    studio_rig_type(rig, "<w+>");
    assert_int_equal(rig->workspace.sprite, 53);
    studio_rig_type(rig, "lwwlw");
    assert_int_equal(rig->workspace.sprite, 53);
    studio_rig_type(rig, "a");
    studio_rig_key(rig, 'h', WITH_CTRL);
    assert_true(shows(rig, "$37"));
}

static void panning_moves_the_view_by_pixels(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_set_key(rig, ' ', 0, true);
    studio_rig_drag(rig, PIXEL(7, 2), PIXEL(1, 1));
    studio_rig_set_key(rig, ' ', 0, false);
    studio_rig_click(rig, PIXEL(0, 0));
    expect_sprite(rig, 1, "........ ......7.");
    assert_int_equal(rig->workspace.sprite, 2);
}

static void an_undo_goes_to_its_sprite(void **state)
{
    StudioRig *rig = open_editor(state);
    studio_rig_click(rig, SPRITE(37));
    studio_rig_click(rig, PIXEL(3, 3));
    studio_rig_click(rig, SPRITE(5));
    studio_rig_click(rig, FLAG(0));
    studio_rig_click(rig, SPRITE(9));
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_int_equal(rig->workspace.sprite, 5);
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_int_equal(rig->workspace.sprite, 37);

    Change unseen;
    document_poke(rig->document, 0x600, 1);
    document_undo(rig->document, &unseen);
    sprite_editor.reveal(rig->desk.editors[EDITOR_SPRITES], &unseen);
    assert_int_equal(rig->workspace.sprite, 48);
}

static void map_data_is_drawn_over_only_after_a_yes(void **state)
{
    StudioRig *rig = open_editor(state);
    document_poke(rig->document, 0x11ff, 0x55);
    document_poke(rig->document, 0x13ff, 0x55);
    studio_rig_click(rig, PAGE(2));
    studio_rig_click(rig, SPRITE(128));
    assert_true(shows(rig, "!map rows 32-35"));
    studio_rig_click(rig, PIXEL(0, 0));
    assert_true(shows(rig, "draw over it?"));
    assert_int_equal(count(rig, 7), 0);
    studio_rig_key(rig, PRESS_ESCAPE, 0);
    studio_rig_click(rig, PIXEL(1, 0));
    studio_rig_key(rig, PRESS_ENTER, 0);
    studio_rig_click(rig, PIXEL(2, 0));
    expect_sprite(rig, 128, ".77.");

    studio_rig_click(rig, SPRITE(160));
    studio_rig_click(rig, PIXEL(0, 0));
    expect_sprite(rig, 160, "7");
    studio_rig_click(rig, SPRITE(144));
    studio_rig_click(rig, PIXEL(0, 0));
    expect_sprite(rig, 144, ".");
}

static void a_dropped_picture_lands_on_the_chosen_sprite(void **state)
{
    void *scratch = NULL;
    scratch_enter(&scratch);
    Buffer png = raster_encode_indexed((const uint8_t[]){8, 9, 10, 11}, 2, 2, RASTER_OPAQUE, NULL);
    assert_true(files_replace("my art.PNG", png.bytes, png.size, NULL));
    buffer_free(&png);
    scratch_write("broken.png", "no picture");
    StudioRig *rig = open_editor(state);
    studio_rig_click(rig, SPRITE(18));
    studio_rig_drop(rig, "my art.PNG");
    expect_sprite(rig, 18, "89. ab. ...");
    studio_rig_drop(rig, "broken.png");
    assert_true(shows(rig, "cannot import broken.png"));
    assert_int_equal(rig->document->history.count, 1);
    assert_false(studio_rig_send(rig, (Event){.kind = EVENT_DROP, .text = "game.p8.png"}));
    scratch_leave(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_fast_stroke_has_no_gaps_stays_in_view_and_is_one_step),
        STUDIO_TEST(the_pixel_to_come_is_shown_but_not_drawn),
        STUDIO_TEST(escape_gives_up_a_stroke),
        STUDIO_TEST(colours_are_picked_stepped_and_replaced),
        STUDIO_TEST(the_pen_widens),
        STUDIO_TEST(a_fill_keeps_to_the_view_or_the_selection),
        STUDIO_TEST(shapes_leave_no_trail_and_are_filled_and_snapped),
        STUDIO_TEST(a_moved_selection_floats_and_spares_the_next_sprite),
        STUDIO_TEST(a_sprite_is_flipped_turned_and_shifted_round),
        STUDIO_TEST(the_stamp_is_clear_where_it_is_black_with_ctrl),
        STUDIO_TEST(cut_sprites_take_their_flags_along),
        STUDIO_TEST(a_big_paste_doubles),
        STUDIO_TEST(a_bad_paste_says_why_and_changes_nothing),
        STUDIO_TEST(keys_step_by_the_view_and_round_a_loop),
        STUDIO_TEST(panning_moves_the_view_by_pixels),
        STUDIO_TEST(an_undo_goes_to_its_sprite),
        STUDIO_TEST(map_data_is_drawn_over_only_after_a_yes),
        STUDIO_TEST(a_dropped_picture_lands_on_the_chosen_sprite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

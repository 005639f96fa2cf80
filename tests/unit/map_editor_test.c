// The map editor, by its keys and the mouse, and how it gets on with the sprite editor.
#include "support/cells.h"
#include "support/sight.h"
#include "support/studio_rig.h"

#include <string.h>

#define TILE(x, y) (4 + 8 * (x)), (12 + 8 * (y))
#define SPRITE(n) (4 + (n) % 16 * 8), (92 + (n) % 64 / 16 * 8)

// In the full view at the smallest zoom.
#define ANY_TILE(x, y) (x), (32 + (y))

static StudioRig *open_editors(void **state)
{
    studio_rig_open(*state, EDITOR_SPRITES, &sprite_editor);
    studio_rig_open(*state, EDITOR_MAP, &map_editor);
    return *state;
}

static void expect_tiles(const StudioRig *rig, int x, int y, const char *picture)
{
    cells_expect(document_rom(rig->document), GRID_TILES, x, y, picture);
}

static bool shows(StudioRig *rig, const char *text)
{
    return sight_shows(studio_rig_look(rig), text);
}

static void drag_with_shift(StudioRig *rig, int x, int y, int to_x, int to_y)
{
    rig->modifiers = WITH_SHIFT;
    studio_rig_drag(rig, x, y, to_x, to_y);
    rig->modifiers = 0;
}

static void a_brush_of_several_tiles_does_not_smear(void **state)
{
    StudioRig *rig = open_editors(state);
    drag_with_shift(rig, SPRITE(1), SPRITE(3));
    studio_rig_drag(rig, TILE(1, 0), TILE(5, 0));
    expect_tiles(rig, 0, 0, ".123123. ........");
    drag_with_shift(rig, SPRITE(1), SPRITE(18));
    studio_rig_click(rig, TILE(0, 2));
    studio_rig_right_click(rig, TILE(1, 3));
    assert_int_equal(rig->workspace.sprite, 18);
    assert_true(shows(rig, "x:1 y:3"));
    studio_rig_point(rig, TILE(2, 0));
    assert_true(shows(rig, "002"));
}

static void every_corner_can_be_drawn_on(void **state)
{
    StudioRig *rig = open_editors(state);
    studio_rig_type(rig, "\t<<<o");
    studio_rig_click(rig, 77, 3); // the shape tool, in the top bar
    studio_rig_drag(rig, ANY_TILE(0, 0), ANY_TILE(127, 63));
    expect_tiles(rig, 0, 0, "11 1.");
    expect_tiles(rig, 126, 62, ".1 11");
    assert_int_equal(cells_count(document_rom(rig->document), GRID_TILES, 1), 2 * 128 + 2 * 62);
}

static void the_wheel_zooms_about_the_mouse(void **state)
{
    StudioRig *rig = open_editors(state);
    studio_rig_type(rig, "\t<<<");
    studio_rig_point(rig, ANY_TILE(100, 20));
    for (int step = 0; step < 3; step++)
        studio_rig_wheel(rig, 1);
    assert_true(shows(rig, "x:100 y:20"));
    studio_rig_key(rig, PRESS_RIGHT, 0);
    assert_true(shows(rig, "x:102 y:20"));
}

static void tiles_go_to_another_cart_as_text(void **state)
{
    StudioRig *rig = open_editors(state);
    studio_rig_click(rig, TILE(0, 0));
    studio_rig_click(rig, SPRITE(31));
    studio_rig_click(rig, TILE(1, 1));
    drag_with_shift(rig, TILE(0, 0), TILE(1, 1));
    studio_rig_key(rig, 'x', WITH_CTRL);
    assert_string_equal((char *)rig->workspace.copied.bytes, "[map]02020100001f[/map]");
    expect_tiles(rig, 0, 0, ".. ..");

    desk_close_editors(&rig->desk);
    open_editors(state);
    studio_rig_point(rig, TILE(5, 2));
    studio_rig_paste(rig, NULL);
    studio_rig_key(rig, PRESS_DOWN, 0);
    expect_tiles(rig, 5, 2, ".. 1. .?");
}

static void moved_sprites_keep_their_tiles_and_one_undo_takes_all_back(void **state)
{
    StudioRig *rig = open_editors(state);
    document_poke(rig->document, 4, 0x0c);
    document_poke(rig->document, 0x3001, 9);
    document_write_rom(rig->document, 0x2000, "\1\2\1", 3);
    document_poke(rig->document, 0x1000, 1);
    uint8_t before[FC8_ROM_SIZE];
    memcpy(before, document_rom(rig->document), sizeof before);

    studio_rig_key(rig, 'x', WITH_CTRL);
    studio_rig_click(rig, SPRITE(5));
    studio_rig_paste(rig, NULL);
    assert_true(shows(rig, "2 tiles"));
    expect_tiles(rig, 0, 0, "525");
    expect_tiles(rig, 0, 32, "1");
    cells_expect(document_rom(rig->document), GRID_FLAGS, 0, 0, ".....9");
    cells_expect(document_rom(rig->document), GRID_PIXELS, 40, 0, "c.");
    cells_expect(document_rom(rig->document), GRID_PIXELS, 8, 0, "..");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_memory_equal(document_rom(rig->document), before, sizeof before);

    studio_rig_click(rig, SPRITE(1));
    studio_rig_key(rig, 'x', WITH_CTRL);
    studio_rig_key(rig, 'a', WITH_CTRL);
    studio_rig_key(rig, 'a', WITH_CTRL);
    studio_rig_click(rig, SPRITE(6));
    studio_rig_paste(rig, NULL);
    studio_rig_type(rig, "y");
    expect_tiles(rig, 0, 32, "6");
}

static void sprites_are_drawn_over_only_after_a_yes(void **state)
{
    StudioRig *rig = open_editors(state);
    studio_rig_key(rig, PRESS_LEFT, WITH_ALT);
    studio_rig_type(rig, "Q");
    studio_rig_click(rig, 12, 16);
    studio_rig_key(rig, PRESS_RIGHT, WITH_ALT);
    studio_rig_type(rig, "W\t<<<");
    studio_rig_click(rig, ANY_TILE(0, 59));
    expect_tiles(rig, 0, 59, "1");
    studio_rig_point(rig, ANY_TILE(0, 60));
    assert_true(shows(rig, "!sprites 240-255"));
    studio_rig_click(rig, ANY_TILE(0, 60));
    expect_tiles(rig, 0, 60, ".");
    Box yes = sight_find(studio_rig_look(rig), "yes");
    studio_rig_click(rig, yes.x, yes.y);
    expect_tiles(rig, 0, 60, "1");
    assert_int_equal(rig->document->history.count, 3);
}

static void an_undo_comes_into_view(void **state)
{
    StudioRig *rig = open_editors(state);
    studio_rig_type(rig, "\t<<<");
    studio_rig_click(rig, ANY_TILE(110, 50));
    studio_rig_type(rig, ">>>");
    studio_rig_point(rig, 64, 64);
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_true(shows(rig, "x:110 y:50"));
}

static int below(uint32_t *seed, int limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 8) % (uint32_t)limit);
}

static void act_at_random(StudioRig *rig, uint32_t *seed)
{
    static const char typed[] = "dtspbooffvrqwQW12[]<<>>ly\n\t\b", with_ctrl[] = "acxbghzy";
    int x = below(seed, 140) - 6, y = below(seed, 140) - 6;
    int action = below(seed, 12);
    if (action < 3) {
        studio_rig_type(rig, (char[]){typed[below(seed, sizeof typed - 1)], '\0'});
    } else if (action == 3) {
        studio_rig_key(rig, with_ctrl[below(seed, sizeof with_ctrl - 1)], WITH_CTRL);
    } else if (action == 4) {
        studio_rig_key(rig, PRESS_LEFT + below(seed, 4), below(seed, 3) ? 0 : WITH_ALT);
    } else if (action == 5 && rig->workspace.copied.bytes) {
        studio_rig_paste(rig, NULL);
    } else if (action == 6) {
        unsigned button = 1U << below(seed, 3);
        studio_rig_set_button(rig, button, !rig->gui.buttons);
    } else {
        rig->modifiers = below(seed, 3) ? 0 : (unsigned)below(seed, 4);
        studio_rig_drag(rig, x, y, x + below(seed, 60) - 30, y + below(seed, 60) - 30);
        rig->modifiers = 0;
        studio_rig_set_button(rig, MOUSE_RIGHT | MOUSE_MIDDLE, false);
    }
}

static void random_work_is_all_undone(void **state)
{
    StudioRig *rig = open_editors(state);
    uint8_t before[FC8_ROM_SIZE];
    memcpy(before, document_rom(rig->document), sizeof before);
    uint32_t seed = 19;
    for (int action = 0; action < 1200; action++)
        act_at_random(rig, &seed);
    assert_true(rig->document->history.done > 50);
    assert_memory_equal(document_rom(rig->document) + GRAPHICS_SIZE, before + GRAPHICS_SIZE,
                        sizeof before - GRAPHICS_SIZE);
    Change change;
    while (document_undo(rig->document, &change))
        continue;
    assert_memory_equal(document_rom(rig->document), before, sizeof before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_brush_of_several_tiles_does_not_smear),
        STUDIO_TEST(every_corner_can_be_drawn_on),
        STUDIO_TEST(the_wheel_zooms_about_the_mouse),
        STUDIO_TEST(tiles_go_to_another_cart_as_text),
        STUDIO_TEST(moved_sprites_keep_their_tiles_and_one_undo_takes_all_back),
        STUDIO_TEST(sprites_are_drawn_over_only_after_a_yes),
        STUDIO_TEST(an_undo_comes_into_view),
        STUDIO_TEST(random_work_is_all_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

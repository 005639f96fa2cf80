// The sound effect editor, worked by keys and the mouse.
#include "studio/score/score.h"
#include "support/sight.h"
#include "support/studio_rig.h"

#include <stdio.h>
#include <string.h>

enum { LOWEST_PITCH_Y = 92, LOUDEST_Y = 97, INSTRUMENTS_Y = 22, EFFECTS_Y = 32, HEADER_Y = 13 };

static StudioRig *open_pitches(void **state)
{
    studio_rig_open(*state, EDITOR_SFX, &sfx_editor);
    return *state;
}

static StudioRig *open_tracker(void **state)
{
    studio_rig_type(open_pitches(state), "\t");
    return *state;
}

static const Sfx *sfx(const StudioRig *rig)
{
    return &score_of(rig->document)->sfx[rig->workspace.sfx];
}

// Each note is its pitch, then instrument, volume and effect, as in "24:050". A rest is ".".
static void expect_notes(const StudioRig *rig, int first, const char *expected)
{
    char text[300] = "";
    for (int row = first; row < SFX_NOTES && strlen(text) <= strlen(expected); row++) {
        Note note = sfx_note(sfx(rig), row);
        snprintf(text + strlen(text), 12, note.volume ? "%d:%x%d%d " : ". ", note.pitch,
                 note.instrument + 8 * note.is_custom, note.volume, (int)note.effect);
    }
    text[strlen(text) - 1] = '\0';
    assert_string_equal(text, expected);
}

static void click_text(StudioRig *rig, const char *text)
{
    Box box = sight_find(studio_rig_look(rig), text);
    assert_true(box.width > 0);
    studio_rig_click(rig, box.x + 1, box.y + 1);
}

static int icon_x(int index)
{
    return 50 + 9 * index;
}

static void a_drag_draws_every_note_and_is_one_step(void **state)
{
    StudioRig *rig = open_pitches(state);
    studio_rig_click(rig, icon_x(3), INSTRUMENTS_Y);
    studio_rig_point(rig, 5, LOWEST_PITCH_Y);
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    studio_rig_point(rig, 17, LOWEST_PITCH_Y - 30);
    studio_rig_point(rig, 21, -50);
    studio_rig_set_button(rig, MOUSE_LEFT, false);
    expect_notes(rig, 0, ". 0:350 10:350 20:350 30:350 63:350 .");
    studio_rig_drag(rig, 5, LOUDEST_Y, 9, LOUDEST_Y + 3);
    expect_notes(rig, 1, "0:370 10:360 20:350");

    studio_rig_type(rig, "==");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_int_equal(rig->workspace.sfx, 0);
    expect_notes(rig, 1, "0:350 10:350 20:350");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_true(sfx_is_silent(sfx(rig)));
}

static void shift_paints_the_instrument_and_a_right_click_takes_it(void **state)
{
    StudioRig *rig = open_pitches(state);
    studio_rig_drag(rig, 1, LOWEST_PITCH_Y - 9, 5, LOWEST_PITCH_Y - 9);
    studio_rig_click(rig, icon_x(6), INSTRUMENTS_Y);
    studio_rig_click(rig, icon_x(8), INSTRUMENTS_Y);
    rig->modifiers = WITH_SHIFT;
    studio_rig_drag(rig, 5, 40, 9, 40);
    expect_notes(rig, 0, "9:050 9:e50 .");
    rig->modifiers = 0;
    studio_rig_right_click(rig, 1, 40);
    studio_rig_click(rig, 9, LOWEST_PITCH_Y - 1);
    expect_notes(rig, 0, "9:050 9:e50 1:050");
}

static void draw_snapped_ramp(StudioRig *rig)
{
    rig->modifiers = WITH_CTRL;
    studio_rig_drag(rig, 1, LOWEST_PITCH_Y - 12, 25, LOWEST_PITCH_Y - 18);
    rig->modifiers = 0;
}

static void ctrl_snaps_to_the_scale(void **state)
{
    StudioRig *rig = open_pitches(state);
    draw_snapped_ramp(rig);
    expect_notes(rig, 0, "12:050 12:050 15:050 15:050 15:050 17:050 17:050");
    studio_rig_click(rig, 122, 123);
    click_text(rig, "maj");
    draw_snapped_ramp(rig);
    expect_notes(rig, 0, "12:050 12:050 14:050 14:050 16:050 17:050 17:050");
    click_text(rig, "inv");
    click_text(rig, "+");          // D, E, G, A and B
    studio_rig_click(rig, 10, 99); // and C sharp
    draw_snapped_ramp(rig);
    expect_notes(rig, 0, "11:050 13:050 14:050 14:050 16:050 16:050 19:050");
}

static void piano_keys_go_by_their_place(void **state)
{
    StudioRig *rig = open_tracker(state);
    studio_rig_type(rig, "zsm1q2i]]0");
    expect_notes(rig, 0, "12:050 13:050 23:050 . 24:050 25:050 36:050 63:050");
    studio_rig_type(rig, "p");
    assert_true(sight_shows(studio_rig_look(rig), "highest note"));
    // A French keyboard's A.
    studio_rig_send(rig, (Event){.kind = EVENT_KEY, .key = 'a', .scancode = 20});
    expect_notes(rig, 8, "48:050 .");
}

static void new_notes_get_the_pen_and_digits_change_them(void **state)
{
    StudioRig *rig = open_tracker(state);
    studio_rig_click(rig, icon_x(2), INSTRUMENTS_Y);
    studio_rig_click(rig, icon_x(5), EFFECTS_Y);
    studio_rig_click(rig, 27, EFFECTS_Y);
    studio_rig_type(rig, "qwer");
    studio_rig_key(rig, PRESS_HOME, 0);
    for (const char *digit = "4617"; *digit; digit++) {
        studio_rig_key(rig, PRESS_RIGHT, 0);
        studio_rig_key(rig, *digit, 0);
    }
    expect_notes(rig, 0, "48:235 26:635 28:215 29:237 .");
    rig->modifiers = WITH_SHIFT;
    studio_rig_click(rig, icon_x(1), EFFECTS_Y);
    studio_rig_click(rig, 43, EFFECTS_Y);
    expect_notes(rig, 0, "48:271 26:671 28:271 29:271 .");
}

static void the_cursor_leaps(void **state)
{
    StudioRig *rig = open_tracker(state);
    static const int leaps[][3] = {
        {PRESS_PAGE_DOWN, 0, 4}, {PRESS_DOWN, WITH_CTRL, 9}, {PRESS_RIGHT, WITH_CTRL, 18},
        {PRESS_PAGE_UP, 0, 15},  {PRESS_END, 0, 31},
    };
    for (size_t i = 0; i < sizeof leaps / sizeof *leaps; i++) {
        studio_rig_key(rig, leaps[i][0], (unsigned)leaps[i][1]);
        studio_rig_type(rig, "q");
        expect_notes(rig, leaps[i][2], "24:050");
    }
}

static void rows_are_inserted_and_deleted(void **state)
{
    StudioRig *rig = open_tracker(state);
    studio_rig_type(rig, "qwe");
    studio_rig_key(rig, PRESS_UP, 0);
    studio_rig_type(rig, "\n");
    expect_notes(rig, 0, "24:050 26:050 . 28:050");
    studio_rig_type(rig, "\b\b");
    expect_notes(rig, 0, "24:050 28:050 .");
    studio_rig_key(rig, PRESS_HOME, 0);
    studio_rig_key(rig, PRESS_DELETE, 0);
    expect_notes(rig, 0, "28:050 .");
}

static void a_selection_is_transposed_copied_and_cleared(void **state)
{
    StudioRig *rig = open_tracker(state);
    studio_rig_type(rig, "q1er");
    studio_rig_drag(rig, 4, 43, 4, 59);
    studio_rig_type(rig, "WZ");
    expect_notes(rig, 0, "14:050 . 18:050 29:050");
    studio_rig_type(rig, "ZZ");
    assert_true(sight_shows(studio_rig_look(rig), "below c0"));
    expect_notes(rig, 0, "2:050 . 6:050 29:050");
    studio_rig_key(rig, 'x', WITH_CTRL);
    expect_notes(rig, 0, ". . . 29:050");
    studio_rig_type(rig, "=");
    studio_rig_paste(rig, NULL);
    studio_rig_paste(rig, NULL);
    expect_notes(rig, 0, "2:050 . 6:050 2:050 . 6:050 .");
    studio_rig_double_click(rig, 22, 59);
    studio_rig_type(rig, "\b");
    expect_notes(rig, 0, "2:050 . . 2:050");
}

static void only_the_selected_fields_are_copied(void **state)
{
    StudioRig *rig = open_tracker(state);
    studio_rig_type(rig, "qwer");
    studio_rig_click(rig, 22, 43);
    studio_rig_type(rig, "12");
    rig->modifiers = WITH_SHIFT;
    studio_rig_click(rig, 22, 43);
    rig->modifiers = 0;
    studio_rig_key(rig, 'c', WITH_CTRL);
    studio_rig_click(rig, 4, 51);
    studio_rig_paste(rig, NULL);
    expect_notes(rig, 0, "24:010 26:010 28:020 29:050");
}

static void with_no_selection_the_whole_sfx_is_copied(void **state)
{
    StudioRig *rig = open_tracker(state);
    studio_rig_type(rig, "qw>>");
    Sfx original = *sfx(rig);
    studio_rig_key(rig, 'c', WITH_CTRL);
    studio_rig_type(rig, "\t==");
    studio_rig_paste(rig, NULL);
    assert_int_equal(rig->workspace.sfx, 2);
    assert_memory_equal(sfx(rig), &original, sizeof original);
}

static void speed_loop_and_filters(void **state)
{
    StudioRig *rig = open_tracker(state);
    studio_rig_type(rig, "=..,");
    studio_rig_right_click(rig, 48, HEADER_Y);
    rig->modifiers = WITH_SHIFT;
    studio_rig_click(rig, 85, HEADER_Y);
    rig->modifiers = 0;
    assert_true(sight_shows(studio_rig_look(rig), "len"));
    studio_rig_drag(rig, 100, HEADER_Y, 114, HEADER_Y);
    assert_true(sight_shows(studio_rig_look(rig), "loop"));
    assert_true(sfx(rig)->speed == 16 && sfx(rig)->loop_start == 4 && sfx(rig)->loop_end == 8);
    static const char *const clicks[] = {"noiz",   "detune", "reverb", "reverb",
                                         "dampen", "buzz",   "buzz"};
    for (size_t i = 0; i < sizeof clicks / sizeof *clicks; i++)
        click_text(rig, clicks[i]);
    assert_int_equal(sfx(rig)->filters, 2 + 8 + 48 + 72);
    studio_rig_type(rig, "\t");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_true(sight_shows(studio_rig_look(rig), "buzz"));
}

static void a_waveform_is_drawn(void **state)
{
    StudioRig *rig = open_pitches(state);
    studio_rig_type(rig, "=");
    studio_rig_click(rig, 120, HEADER_Y);
    studio_rig_drag(rig, 0, 19, 127, 127);
    click_text(rig, "bass");
    assert_true(sfx_is_waveform(sfx(rig)) && sfx(rig)->speed & 1);
    assert_int_equal((int8_t)sfx(rig)->notes[0], INT8_MAX);
    assert_int_equal((int8_t)sfx(rig)->notes[WAVEFORM_SAMPLES - 1], INT8_MIN);
    studio_rig_type(rig, "=======");
    studio_rig_click(rig, 120, HEADER_Y);
    assert_false(sfx_is_waveform(sfx(rig)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_drag_draws_every_note_and_is_one_step),
        STUDIO_TEST(shift_paints_the_instrument_and_a_right_click_takes_it),
        STUDIO_TEST(ctrl_snaps_to_the_scale),
        STUDIO_TEST(piano_keys_go_by_their_place),
        STUDIO_TEST(new_notes_get_the_pen_and_digits_change_them),
        STUDIO_TEST(the_cursor_leaps),
        STUDIO_TEST(rows_are_inserted_and_deleted),
        STUDIO_TEST(a_selection_is_transposed_copied_and_cleared),
        STUDIO_TEST(only_the_selected_fields_are_copied),
        STUDIO_TEST(with_no_selection_the_whole_sfx_is_copied),
        STUDIO_TEST(speed_loop_and_filters),
        STUDIO_TEST(a_waveform_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

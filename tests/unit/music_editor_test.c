// The music editor, worked by keys and the mouse.
#include "studio/audition/audition.h"
#include "studio/score/pattern_edits.h"
#include "studio/tracker/look.h"
#include "support/scores.h"
#include "support/sight.h"
#include "support/studio_rig.h"

#include <string.h>

enum { STRIP_Y = 14, HEAD_Y = 26 };

static StudioRig *open_editors(void **state)
{
    studio_rig_open(*state, EDITOR_SFX, &sfx_editor);
    studio_rig_open(*state, EDITOR_MUSIC, &music_editor);
    return *state;
}

static StudioRig *open_song(void **state)
{
    StudioRig *rig = open_editors(state);
    scores_write_song(rig->document, 1);
    return rig;
}

static const Score *score(const StudioRig *rig)
{
    return score_of(rig->document);
}

static void expect_pattern(const StudioRig *rig, int pattern, const char *bytes)
{
    assert_memory_equal(&score(rig)->patterns[pattern], bytes, sizeof(Pattern));
}

static void click_cell(StudioRig *rig, int index)
{
    studio_rig_click(rig, index % 8 * 16 + 8, 32 + index / 8 * 11 + 5);
}

static int colour_of_cell(StudioRig *rig, int index)
{
    return studio_rig_look(rig)->pixels[(32 + index / 8 * 11) * FC8_WIDTH + index % 8 * 16];
}

static void play_for(StudioRig *rig, int ticks)
{
    for (size_t count; ticks > 0; ticks--) {
        audition_tick(rig->workspace.audition, &count);
        studio_rig_run(rig, 1);
    }
}

static void channels_and_flags(void **state)
{
    StudioRig *rig = open_editors(state);
    studio_rig_type(rig, "=");
    studio_rig_click(rig, 3, HEAD_Y);
    studio_rig_click(rig, 14, HEAD_Y);
    studio_rig_right_click(rig, 35, HEAD_Y);
    studio_rig_right_click(rig, 67, HEAD_Y);
    studio_rig_type(rig, "34");
    expect_pattern(rig, 1, "\x02\x08\x49\x04");
    studio_rig_click(rig, 106, STRIP_Y);
    studio_rig_click(rig, 122, STRIP_Y);
    expect_pattern(rig, 1, "\x82\x08\xc9\x04");
    studio_rig_click(rig, 58, HEAD_Y);
    assert_true(rig->workspace.editor == EDITOR_SFX && rig->workspace.sfx == 8);
}

static void notes_are_edited_in_place_and_undo_shows_where(void **state)
{
    StudioRig *rig = open_editors(state);
    studio_rig_type(rig, "=23");
    studio_rig_key(rig, PRESS_DOWN, 0);
    studio_rig_type(rig, "q");
    studio_rig_key(rig, PRESS_RIGHT, WITH_CTRL);
    studio_rig_key(rig, PRESS_END, 0);
    studio_rig_type(rig, "5");
    assert_int_equal(sfx_note(&score(rig)->sfx[2], 0).pitch, PITCH_C2);
    assert_int_equal(sfx_note(&score(rig)->sfx[3], 31).pitch, PITCH_C2 + 6);

    studio_rig_type(rig, "===\t");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_true(sfx_is_silent(&score(rig)->sfx[3]));
    assert_int_equal(rig->workspace.pattern, 1);
    studio_rig_key(rig, 'y', WITH_CTRL);
    assert_true(sight_shows(studio_rig_look(rig), "31 f#2 triangle"));
}

static void patterns_are_copied_inserted_and_deleted(void **state)
{
    StudioRig *rig = open_song(state);
    Score before = *score(rig);
    studio_rig_click(rig, 28, STRIP_Y);
    rig->modifiers = WITH_SHIFT;
    studio_rig_click(rig, 43, STRIP_Y);
    rig->modifiers = 0;
    studio_rig_key(rig, 'c', WITH_CTRL);
    studio_rig_type(rig, "\t");
    click_cell(rig, 40);
    studio_rig_paste(rig, NULL);
    assert_memory_equal(&score(rig)->patterns[40], &before.patterns[1], 2 * sizeof(Pattern));
    assert_memory_equal(score(rig)->sfx, before.sfx, sizeof before.sfx);

    studio_rig_type(rig, "\n");
    expect_pattern(rig, 40, "\x41\x42\x43\x44");
    studio_rig_key(rig, PRESS_RIGHT, WITH_SHIFT);
    studio_rig_type(rig, "\b");
    assert_memory_equal(&score(rig)->patterns[40], &before.patterns[2], 2 * sizeof(Pattern));

    pattern_set_channel(rig->document, 63, 0, 8);
    studio_rig_type(rig, "\n");
    assert_true(sight_shows(studio_rig_look(rig), "no room"));
    expect_pattern(rig, 63, "\x08\x42\x43\x44");
}

static void the_view_follows_the_music_until_the_cursor_moves(void **state)
{
    enum { PATTERN_TICKS = 32 };
    StudioRig *rig = open_song(state);
    studio_rig_type(rig, " ");
    play_for(rig, PATTERN_TICKS + 24);
    assert_int_equal(rig->workspace.pattern, 1);
    // Three channels, far below the rows that were on show.
    assert_true(sight_count_colour(studio_rig_look(rig), INK_PLAYING_ROW) > 3 * 100);
    studio_rig_type(rig, "-");
    assert_int_equal(audition_pattern(rig->workspace.audition), 0);
    studio_rig_key(rig, PRESS_DOWN, 0);
    play_for(rig, PATTERN_TICKS + 5);
    assert_int_equal(audition_pattern(rig->workspace.audition), 1);
    assert_int_equal(rig->workspace.pattern, 0);
}

static void shift_space_starts_at_the_cursors_quarter(void **state)
{
    StudioRig *rig = open_song(state);
    studio_rig_key(rig, PRESS_DOWN, 0);
    studio_rig_key(rig, PRESS_END, 0);
    studio_rig_key(rig, ' ', WITH_SHIFT);
    assert_int_equal(audition_note_of(rig->workspace.audition, 8), 24);
    assert_int_equal(audition_note_of(rig->workspace.audition, 9), 24);
    play_for(rig, 10);
    assert_int_equal(rig->workspace.pattern, 1);
}

static void the_overview_marks_and_copies_sfx(void **state)
{
    StudioRig *rig = open_song(state);
    studio_rig_type(rig, "\t\t");
    int unused = colour_of_cell(rig, 14), in_music = colour_of_cell(rig, 13);
    assert_int_not_equal(in_music, unused);
    assert_int_equal(colour_of_cell(rig, 3), unused); // its channel is off
    assert_int_not_equal(colour_of_cell(rig, 2), unused);

    click_cell(rig, 9);
    assert_true(sight_shows(studio_rig_look(rig), "in pattern 0 and 1 more"));
    studio_rig_key(rig, PRESS_RIGHT, WITH_SHIFT);
    studio_rig_key(rig, 'c', WITH_CTRL);
    click_cell(rig, 50);
    studio_rig_paste(rig, NULL);
    assert_memory_equal(&score(rig)->sfx[50], &score(rig)->sfx[9], 2 * sizeof(Sfx));
    studio_rig_type(rig, "4");
    assert_int_equal(colour_of_cell(rig, 50), in_music);
    studio_rig_double_click(rig, 20, 36);
    assert_true(rig->workspace.editor == EDITOR_SFX && rig->workspace.sfx == 1);
}

static void do_something_random(StudioRig *rig, uint32_t *seed)
{
    static const char letters[] = "qw2zp0137-=,.[]a \t\r\bcx";
    int x = scores_random(seed, 140) - 6, y = scores_random(seed, 140) - 6;
    static const unsigned modifiers[] = {0, 0, 0, WITH_SHIFT, WITH_CTRL, WITH_SHIFT | WITH_CTRL};
    rig->modifiers = modifiers[scores_random(seed, 6)];
    switch (scores_random(seed, 12)) {
    case 0:
        studio_rig_drag(rig, x, y, scores_random(seed, 600) - 250, scores_random(seed, 600) - 250);
        break;
    case 1:
        studio_rig_right_click(rig, x, y);
        break;
    case 2:
        studio_rig_double_click(rig, x, y);
        studio_rig_wheel(rig, x % 5 - 2);
        break;
    case 3:
        studio_rig_click(rig, x, y / 4);
        break;
    case 4:
        studio_rig_key(rig, x % 3 ? 'c' : 'z', WITH_CTRL);
        break;
    case 5:
        studio_rig_paste(rig, rig->workspace.copied.bytes ? NULL : "");
        break;
    case 6:
        play_for(rig, 2);
        break;
    case 7:
    case 8:
        studio_rig_key(rig, PRESS_LEFT + scores_random(seed, PRESS_MODIFIER - PRESS_LEFT),
                       rig->modifiers);
        break;
    default:
        studio_rig_key(rig, letters[scores_random(seed, sizeof letters - 1)], rig->modifiers);
    }
}

static void random_edits_in_both_editors_are_undone(void **state)
{
    StudioRig *rig = open_song(state);
    uint8_t before[FC8_ROM_SIZE];
    history_free(&rig->document->history);
    memcpy(before, document_rom(rig->document), sizeof before);
    uint32_t seed = 19;
    for (int step = 0; step < 4000; step++) {
        if (step % 100 == 0)
            rig->workspace.editor = step % 300 ? EDITOR_MUSIC : EDITOR_SFX;
        do_something_random(rig, &seed);
    }
    assert_memory_equal(document_rom(rig->document), before, SCORE_ADDRESS);
    assert_true(rig->document->history.done > 100);
    for (size_t steps = rig->document->history.done; steps > 0; steps--)
        studio_rig_key(rig, 'z', WITH_CTRL);
    assert_memory_equal(document_rom(rig->document), before, sizeof before);
}

// Odd bytes too, such as a speed of 0, stay as they are.
static void looking_changes_nothing(void **state)
{
    StudioRig *rig = open_editors(state);
    uint8_t rom[FC8_ROM_SIZE];
    uint32_t seed = 3;
    for (size_t at = 0; at < sizeof rom; at++)
        rom[at] = (uint8_t)(at % 7 ? scores_random(&seed, 256) : 0);
    document_set_part(rig->document, PART_ROM, rom, sizeof rom);
    for (int step = 0; step < 2 * SFX_COUNT; step++) {
        rig->workspace.editor = step % 2 ? EDITOR_SFX : EDITOR_MUSIC;
        studio_rig_type(rig, "\t\t\t =");
        play_for(rig, 2);
    }
    assert_int_equal(rig->document->history.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(channels_and_flags),
        STUDIO_TEST(notes_are_edited_in_place_and_undo_shows_where),
        STUDIO_TEST(patterns_are_copied_inserted_and_deleted),
        STUDIO_TEST(the_view_follows_the_music_until_the_cursor_moves),
        STUDIO_TEST(shift_space_starts_at_the_cursors_quarter),
        STUDIO_TEST(the_overview_marks_and_copies_sfx),
        STUDIO_TEST(random_edits_in_both_editors_are_undone),
        STUDIO_TEST(looking_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

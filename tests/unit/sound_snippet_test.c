// Sound on the clipboard: its text, and where a paste puts things.
#include "studio/score/pattern_edits.h"
#include "studio/score/score_clipboard.h"
#include "support/scores.h"
#include "support/studio_rig.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANK_NOTES_10 "0000000000000000000000000000000000000000"
#define LAST_30_NOTES BLANK_NOTES_10 BLANK_NOTES_10 BLANK_NOTES_10
// C2 on a square at volume 5, then D#5 on noise, fading out from 7. It has buzz, and speed 12.
#define TWO_NOTES "d80abf5f" LAST_30_NOTES "040c0002"
static const char one_pattern[] = "[sfx]010109" TWO_NOTES "094243446[/sfx]";

static const ScorePlace first_pattern = {NO_SFX, -1, 0};

static const Score *score(const StudioRig *rig)
{
    return score_of(rig->document);
}

static const char *copied(const StudioRig *rig)
{
    return (const char *)rig->workspace.copied.bytes;
}

static void go_to_new_cart(StudioRig *rig)
{
    document_free(rig->document);
    rig->document = rig->workspace.document = document_create();
}

static void fill_sfx(StudioRig *rig, Range range)
{
    uint32_t seed = 77;
    for (int index = range.first; index <= range.last; index++) {
        Sfx sfx = scores_random_sfx(&seed, 0);
        score_write_sfx(rig->document, index, &sfx);
    }
}

static Buffer record(const StudioRig *rig, bool is_song, int index)
{
    static fc8_cart cart;
    memcpy(cart.rom, document_rom(rig->document), FC8_ROM_SIZE);
    size_t count;
    int16_t *samples = (is_song ? fc8_cart_song : fc8_cart_effect)(&cart, index, &count);
    assert_true(count > 0);
    Buffer sound = {0};
    buffer_set(&sound, samples, count * sizeof *samples);
    fc8_free(samples);
    return sound;
}

static void expect_sound(const StudioRig *rig, bool is_song, int index, Buffer *expected)
{
    Buffer heard = record(rig, is_song, index);
    assert_true(buffer_equals(&heard, expected->bytes, expected->size));
    buffer_free(&heard);
    buffer_free(expected);
}

static void expect_refusal(StudioRig *rig, const char *text, ScorePlace place, const char *reason)
{
    uint64_t revision = rig->document->revision;
    score_paste(&rig->workspace, text, place);
    if (!strstr(rig->workspace.notice.text, reason))
        fail_msg("\"%s\" is not in \"%s\"", reason, rig->workspace.notice.text);
    assert_int_equal(rig->document->revision, revision);
}

static void reads_and_writes_the_form(void **state)
{
    StudioRig *rig = *state;
    score_paste(&rig->workspace, one_pattern, (ScorePlace){NO_SFX, -1, 5});
    const Sfx *sfx = &score(rig)->sfx[9];
    Note first = sfx_note(sfx, 0), second = sfx_note(sfx, 1);
    assert_true(first.pitch == PITCH_C2 && first.instrument == 3 && first.volume == 5);
    assert_true(second.pitch == 63 && second.instrument == 6 && second.effect == EFFECT_FADE_OUT);
    assert_true(sfx_filters(sfx).buzz && sfx->speed == 12 && sfx->loop_end == 2);
    assert_memory_equal(&score(rig)->patterns[5], "\x09\xc2\xc3\x44", sizeof(Pattern));
    score_copy_patterns(&rig->workspace, (Range){5, 5});
    assert_string_equal(copied(rig), one_pattern);
    score_copy_sfx(&rig->workspace, (Range){9, 9});
    assert_string_equal(copied(rig), "[sfx]010009" TWO_NOTES "[/sfx]");
}

static void takes_text_as_posts_have_it(void **state)
{
    StudioRig *rig = *state;
    static const char *const breaks[] = {"\r\n", " ", "\n\t\t", "\xc2\xa0", "\xe2\x80\x8b"};
    for (size_t kind = 0; kind < sizeof breaks / sizeof *breaks; kind++) {
        Buffer post = {0};
        buffer_append_text(&post, "My [b]tune[/b]:\n--");
        for (size_t at = 0; one_pattern[at]; at++) {
            buffer_append_format(&post, "%c",
                                 kind % 2 ? toupper(one_pattern[at]) : one_pattern[at]);
            if (at % 29 == 4 && at < 150)
                buffer_append_text(&post, breaks[kind]);
        }
        buffer_append_text(&post, " enjoy!\n");
        go_to_new_cart(rig);
        score_paste(&rig->workspace, (const char *)post.bytes, first_pattern);
        buffer_free(&post);
        score_copy_patterns(&rig->workspace, (Range){0, 0});
        assert_string_equal(copied(rig), one_pattern);
    }
}

static void names_what_is_wrong_with_text(void **state)
{
    static const char *const cases[][2] = {
        {"print(1)", "holds no"},
        {"[sfx]010009d80a[/sfx]", "cut short: it has 10 digits, not 142"},
        {"[sfx]0", "cut short"},
        {"[sfx]010009" TWO_NOTES "00[/sfx]", "too long"},
        {"[sfx]0100...[/sfx]", "something else after 4"},
        {"[sfx]0000[/sfx]", "empty"},
        {"[sfx]4100[/sfx]", "claims 65 sfx"},
        {"[sfx]010040" TWO_NOTES "[/sfx]", "sfx 64"},
        {"[sfx]010009" TWO_NOTES "[/sfx]", "paste it on an sfx"},
        {"[notes]fd80[/notes]", "whole notes"},
        {"[notes]fd80a[/notes]", "those are notes"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(*state, cases[i][0], first_pattern, cases[i][1]);
    expect_refusal(*state, one_pattern, (ScorePlace){3, 0, NO_PATTERN}, "music editor");
}

static void a_song_keeps_its_numbers_in_an_empty_cart(void **state)
{
    StudioRig *rig = *state;
    scores_write_song(rig->document, 1);
    Score original = *score(rig);
    score_copy_patterns(&rig->workspace, (Range){0, 2});
    go_to_new_cart(rig);
    score_paste(&rig->workspace, copied(rig), first_pattern);
    assert_memory_equal(score(rig), &original, sizeof original);
}

static void a_song_sounds_the_same_beside_another(void **state)
{
    StudioRig *rig = *state;
    scores_write_song(rig->document, 1);
    Buffer song = record(rig, true, 0);
    score_copy_patterns(&rig->workspace, (Range){0, 2});
    go_to_new_cart(rig);
    scores_write_song(rig->document, 2);
    // Silent, but in use: as a pattern's timing, and as an instrument.
    pattern_set_channel(rig->document, 30, 0, 14);
    notes_fill(rig->document, note_block_at(8, 0, ALL_FIELDS), (Note){1, 0, 7, EFFECT_NONE, true});
    Score before = *score(rig);

    score_paste(&rig->workspace, copied(rig), (ScorePlace){NO_SFX, -1, 10});
    expect_sound(rig, true, 10, &song);
    assert_memory_equal(score(rig)->sfx, before.sfx, 3 * sizeof(Sfx));
    assert_memory_equal(&score(rig)->sfx[8], &before.sfx[8], 7 * sizeof(Sfx));
    assert_true(pattern_flag(&score(rig)->patterns[11], PATTERN_LOOP_START));

    Score once = *score(rig);
    score_paste(&rig->workspace, copied(rig), (ScorePlace){NO_SFX, -1, 20});
    assert_memory_equal(score(rig)->sfx, once.sfx, sizeof once.sfx);
    assert_memory_equal(&score(rig)->patterns[20], &once.patterns[10], 3 * sizeof(Pattern));
}

static void no_room_changes_nothing(void **state)
{
    StudioRig *rig = *state;
    scores_write_song(rig->document, 1);
    score_copy_patterns(&rig->workspace, (Range){0, 2});
    go_to_new_cart(rig);
    expect_refusal(rig, copied(rig), (ScorePlace){NO_SFX, -1, 62}, "3 patterns from 62");
    fill_sfx(rig, (Range){4, 63});
    expect_refusal(rig, copied(rig), first_pattern, "4 more free sfx");
    fill_sfx(rig, (Range){1, 3});
    expect_refusal(rig, copied(rig), first_pattern, "instruments");
    score_copy_sfx(&rig->workspace, (Range){8, 10});
    expect_refusal(rig, copied(rig), (ScorePlace){62, -1, 0}, "3 sfx from 62");
}

static void an_sfx_brings_its_instruments(void **state)
{
    StudioRig *rig = *state;
    // The last two lie just before and just after an instrument.
    static const int sources[] = {9, 0, 3};
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        go_to_new_cart(rig);
        scores_write_song(rig->document, 1);
        Sfx sfx = score(rig)->sfx[9];
        score_write_sfx(rig->document, sources[i], &sfx);
        Buffer sound = record(rig, false, sources[i]);
        score_copy_sfx(&rig->workspace, (Range){sources[i], sources[i]});
        go_to_new_cart(rig);
        fill_sfx(rig, (Range){0, 4});
        fill_sfx(rig, (Range){19, 22});
        Score before = *score(rig);
        score_paste(&rig->workspace, copied(rig), (ScorePlace){20, -1, 0});
        expect_sound(rig, false, 20, &sound);
        assert_memory_equal(score(rig)->sfx, before.sfx, 5 * sizeof(Sfx));
        assert_memory_equal(&score(rig)->sfx[21], &before.sfx[21], 2 * sizeof(Sfx));
    }
}

static void a_run_of_sfx_may_hold_its_own_instruments(void **state)
{
    StudioRig *rig = *state;
    scores_write_song(rig->document, 1);
    Score original = *score(rig);
    Buffer sound = record(rig, false, 9);
    score_copy_sfx(&rig->workspace, (Range){0, 13});
    go_to_new_cart(rig);
    score_paste(&rig->workspace, copied(rig), (ScorePlace){0, -1, 0});
    assert_memory_equal(score(rig)->sfx, original.sfx, sizeof original.sfx);
    go_to_new_cart(rig);
    score_paste(&rig->workspace, copied(rig), (ScorePlace){6, -1, 0});
    expect_sound(rig, false, 15, &sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(reads_and_writes_the_form),
        STUDIO_TEST(takes_text_as_posts_have_it),
        STUDIO_TEST(names_what_is_wrong_with_text),
        STUDIO_TEST(a_song_keeps_its_numbers_in_an_empty_cart),
        STUDIO_TEST(a_song_sounds_the_same_beside_another),
        STUDIO_TEST(no_room_changes_nothing),
        STUDIO_TEST(an_sfx_brings_its_instruments),
        STUDIO_TEST(a_run_of_sfx_may_hold_its_own_instruments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

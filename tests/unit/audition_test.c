// What the sound editors play, held sample for sample against what a cart does.
#include "studio/audition/audition.h"
#include "studio/score/sfx_edits.h"
#include "studio/tracker/look.h"
#include "support/scores.h"
#include "support/sight.h"
#include "support/studio_rig.h"

#include <stdio.h>
#include <string.h>

enum { LONGER_THAN_ANY = 200 }; // ticks

static StudioRig *open_editor(void **state, EditorId id)
{
    StudioRig *rig = *state;
    scores_write_song(rig->document, 5);
    studio_rig_open(rig, id, id == EDITOR_SFX ? &sfx_editor : &music_editor);
    return rig;
}

static fc8_console *start_cart(const StudioRig *rig, const char *call)
{
    char code[200];
    snprintf(code, sizeof code, "%s function _update60() end", call);
    fc8_cart *cart = fc8_cart_parse_code((const uint8_t *)code, strlen(code), NULL, NULL);
    memcpy(cart->rom, document_rom(rig->document), FC8_ROM_SIZE);
    fc8_console *console = fc8_create(&(fc8_host){0});
    fc8_start(console, cart, "");
    fc8_cart_free(cart);
    return console;
}

// Returns in how many ticks there was sound.
static int compare(StudioRig *rig, fc8_console *console, int ticks)
{
    static const int16_t silence[FC8_MAX_TICK_SAMPLES];
    int sounding = 0;
    for (size_t count, cart_count; ticks > 0; ticks--) {
        fc8_tick(console, &(fc8_input){0});
        const int16_t *expected = fc8_sound(console, &cart_count);
        const int16_t *samples = audition_tick(rig->workspace.audition, &count);
        assert_int_equal(count, samples ? cart_count : 0);
        assert_memory_equal(samples ? samples : silence, expected, cart_count * sizeof *expected);
        sounding += memcmp(expected, silence, cart_count * sizeof *expected) != 0;
    }
    return sounding;
}

static void expect_sound_of(StudioRig *rig, const char *call, int least_ticks)
{
    fc8_console *console = start_cart(rig, call);
    assert_in_range(compare(rig, console, LONGER_THAN_ANY), least_ticks, LONGER_THAN_ANY);
    fc8_destroy(console);
}

// Returns the ticks until all is silent, up to LONGER_THAN_ANY.
static int listen(StudioRig *rig, Buffer *heard)
{
    int ticks = 0;
    for (size_t count; ticks < LONGER_THAN_ANY; ticks++) {
        const int16_t *samples = audition_tick(rig->workspace.audition, &count);
        if (!samples)
            break;
        if (heard)
            buffer_append(heard, samples, count * sizeof *samples);
    }
    return ticks;
}

static void space_plays_what_sfx_does(void **state)
{
    StudioRig *rig = open_editor(state, EDITOR_SFX);
    rig->workspace.sfx = 9;
    for (int time = 0; time < 2; time++) {
        studio_rig_type(rig, " ");
        expect_sound_of(rig, "sfx(9)", 30);
    }
    studio_rig_type(rig, "\t");
    studio_rig_click(rig, 68, 60);
    studio_rig_key(rig, ' ', WITH_SHIFT);
    expect_sound_of(rig, "sfx(9,0,16)", 15);
}

static void space_plays_what_music_does_until_it_is_stopped(void **state)
{
    StudioRig *rig = open_editor(state, EDITOR_MUSIC);
    studio_rig_type(rig, "= ");
    expect_sound_of(rig, "music(1)", LONGER_THAN_ANY);
    studio_rig_type(rig, " ");
    assert_in_range(listen(rig, NULL), 1, 5);
}

static void an_edit_is_heard_as_a_poke_would_be(void **state)
{
    StudioRig *rig = open_editor(state, EDITOR_SFX);
    rig->workspace.sfx = 9;
    fc8_console *console = start_cart(rig, "sfx(9)");
    studio_rig_type(rig, " ");
    compare(rig, console, 5);
    studio_rig_drag(rig, 40, 30, 120, 80);
    fc8_write_ram(console, 0, document_rom(rig->document), FC8_ROM_SIZE);
    assert_true(compare(rig, console, 40) > 20);
    fc8_destroy(console);
}

static void an_entered_note_is_heard_alone(void **state)
{
    StudioRig *rig = open_editor(state, EDITOR_SFX);
    rig->workspace.sfx = 63;
    studio_rig_type(rig, "\twe");
    listen(rig, NULL);
    studio_rig_key(rig, PRESS_HOME, 0);
    studio_rig_type(rig, "t");
    Buffer heard = {0}, expected = {0};
    assert_in_range(listen(rig, &heard), 8, 12);
    fc8_console *console = start_cart(rig, "sfx(63,0,0,1)");
    for (size_t count; expected.size < heard.size;) {
        fc8_tick(console, &(fc8_input){0});
        const int16_t *samples = fc8_sound(console, &count);
        buffer_append(&expected, samples, count * sizeof *samples);
    }
    assert_memory_equal(heard.bytes, expected.bytes, heard.size);
    buffer_free(&heard);
    buffer_free(&expected);
    fc8_destroy(console);
}

static void a_loop_is_shown_and_released(void **state)
{
    StudioRig *rig = open_editor(state, EDITOR_SFX);
    rig->workspace.sfx = 9;
    sfx_edit_loop(rig->document, 9, 2, 6);
    assert_int_equal(sight_count_colour(studio_rig_look(rig), INK_PLAYING_ROW), 0);
    studio_rig_type(rig, " ");
    assert_int_equal(listen(rig, NULL), LONGER_THAN_ANY);
    assert_true(sight_count_colour(studio_rig_look(rig), INK_PLAYING_ROW) > 0);
    studio_rig_type(rig, "a");
    assert_in_range(listen(rig, NULL), 26, 60);
}

static void a_waveform_is_held_and_no_sfx_is_touched(void **state)
{
    StudioRig *rig = open_editor(state, EDITOR_SFX);
    uint64_t revision = rig->document->revision;
    studio_rig_type(rig, "==q");
    assert_in_range(listen(rig, NULL), 15, 25);
    studio_rig_type(rig, " t");
    assert_int_equal(listen(rig, NULL), LONGER_THAN_ANY);
    studio_rig_type(rig, "=");
    assert_in_range(listen(rig, NULL), 1, 5);
    assert_int_equal(rig->document->revision, revision);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(space_plays_what_sfx_does),
        STUDIO_TEST(space_plays_what_music_does_until_it_is_stopped),
        STUDIO_TEST(an_edit_is_heard_as_a_poke_would_be),
        STUDIO_TEST(an_entered_note_is_heard_alone),
        STUDIO_TEST(a_loop_is_shown_and_released),
        STUDIO_TEST(a_waveform_is_held_and_no_sfx_is_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

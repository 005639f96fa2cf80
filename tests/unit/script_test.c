#include "session/replay/playback.h"
#include "session/replay/recorder.h"
#include "session/replay/script_text.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

static bool parse(Script *script, const char *text, size_t size, fc8_message *why)
{
    Buffer copy = {0};
    assert_true(buffer_set(&copy, text, size));
    bool is_parsed = script_parse(script, &copy, "keys", why);
    buffer_free(&copy);
    return is_parsed;
}

static void text_as_people_type_it_means_the_same(void **state)
{
    (void)state;
    const char *text = "\xef\xbb\xbf# walk\r\n\r\n 010\tPAD  1 0X1F # run\r"
                       "2 mouse -3\xc2\xa0+4 1 \n10 key 97\n0 seed -1.5\n0 paste a%20%23b";
    Script script;
    fc8_message why;
    assert_true(parse(&script, text, strlen(text), &why));
    Buffer clean = script_format(&script, 11);
    assert_string_equal(clean.bytes, "fc8 replay 1\n0 seed 0xfffe.8000\n0 paste a%20%23b\n"
                                     "2 mouse -3 4 1\n10 pad 1 0x1f\n10 key 97\n11 end\n");
    buffer_free(&clean);
    script_free(&script);
}

static void a_bad_line_is_named_with_its_fault(void **state)
{
    (void)state;
    const char *pairs[][2] = {
        {"\n1 pad 0", "keys:2: expected TICK pad PLAYER MASK"},
        {"1 key 97 98", "keys:1: expected TICK key CODE"},
        {"1 pad 8 0", "keys:1: \"8\" is not a whole number from 0 to 7"},
        {"1,pad,0,1", "keys:1: a line starts with a tick and a space, not \"1,pad,0,1\""},
        {"1 jump", "keys:1: \"jump\" is not a kind of input"},
        {"1 paste 100%", "keys:1: a % needs two hex digits after it"},
        {"1 drop 0 3 789c4b4c0200012600c4", "keys:1: the data is damaged or cut short"},
        {"fc8 replay 2", "keys:1: this replay needs a later fc8"},
    };
    Script script;
    fc8_message why;
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        assert_false(parse(&script, pairs[i][0], strlen(pairs[i][0]), &why));
        assert_string_equal(why.text, pairs[i][1]);
    }
    assert_false(parse(&script, "\xff\xfe#\0", 4, &why));
    assert_non_null(strstr(why.text, "UTF-16"));
}

static fc8_input input_at(uint32_t tick)
{
    uint32_t noise = (tick / 3 + 1) * 2654435761U;
    fc8_input input = {.mouse_x = (int)(noise % 200) - 50,
                       .mouse_buttons = (int)(noise >> 8 & 7),
                       .wheel = tick % 7 ? 0 : -2,
                       .motion_y = tick % 5 ? 0 : 9,
                       .typed = {(uint8_t)tick, 0},
                       .typed_count = (int)(tick % 3),
                       .pasted = tick % 11 ? NULL : "# 100% \n♥"};
    input.buttons[noise >> 12 & 7] = (uint8_t)(noise >> 16);
    input.held_keys[noise >> 24 & 31] = (uint8_t)noise;
    return input;
}

static void expect_input(const fc8_input *found, const fc8_input *wanted)
{
    assert_memory_equal(found, wanted, offsetof(fc8_input, typed));
    assert_int_equal(found->typed_count, wanted->typed_count);
    assert_memory_equal(found->typed, wanted->typed, (size_t)wanted->typed_count);
    assert_string_equal(found->pasted ? found->pasted : "", wanted->pasted ? wanted->pasted : "");
}

static void playback_gives_what_was_recorded_less_what_was_rewound(void **state)
{
    (void)state;
    Recorder recorder = {.is_on = true};
    for (uint32_t tick = 0; tick < 100; tick++) {
        for (uint32_t astray = tick; tick % 10 == 5 && astray < tick + 4; astray++) {
            fc8_input input = input_at(astray + 1000);
            recorder_advance(&recorder, astray);
            recorder_input(&recorder, &input);
        }
        recorder_go_back(&recorder, tick);
        fc8_input input = input_at(tick);
        recorder_input(&recorder, &input);
    }
    Buffer text = script_format(&recorder.script, 100);
    Playback playback;
    fc8_message why;
    assert_true(script_parse(&playback.script, &text, "replay", &why));
    playback_restart(&playback);
    assert_int_equal(playback.end, 100);
    for (uint32_t tick = 0; tick < 100; tick += tick == 40 ? 20 : 1) {
        playback_reach(&playback, tick, &(MemoryFiles){0});
        while (playback_next(&playback, tick))
            ;
        fc8_input wanted = input_at(tick);
        expect_input(&playback.conditions.input, &wanted);
    }
    script_free(&playback.script);
    buffer_free(&text);
    recorder_free(&recorder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_as_people_type_it_means_the_same),
        cmocka_unit_test(a_bad_line_is_named_with_its_fault),
        cmocka_unit_test(playback_gives_what_was_recorded_less_what_was_rewound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

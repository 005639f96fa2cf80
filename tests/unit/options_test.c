#include "cli/options.h"
#include "platform/files.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    bool is_accepted;
    Options options;
    char said[2048];
} Parsed;

static Parsed parsed_last;

static void note_line(const char *line)
{
    size_t used = strlen(parsed_last.said);
    snprintf(parsed_last.said + used, sizeof parsed_last.said - used, "%s\n", line);
}

static Parsed parse_list(const char *const *arguments)
{
    int count = 0;
    while (arguments[count])
        count++;
    fc8_message why;
    parsed_last = (Parsed){0};
    parsed_last.is_accepted = options_parse(&parsed_last.options, count, arguments,
                                            &(Terminal){.report = note_line}, &why);
    if (!parsed_last.is_accepted)
        note_line(why.text);
    return parsed_last;
}

#define PARSE(...) parse_list((const char *const[]){"/opt/pico8_64", __VA_ARGS__, NULL})

static Options expect_launch(Parsed parsed)
{
    assert_true(parsed.is_accepted);
    assert_string_equal(parsed.said, "");
    assert_int_equal(parsed.options.mode, MODE_WINDOW);
    assert_true(parsed.options.named_pico8);
    if (!parsed.options.splore)
        assert_string_equal(parsed.options.cart, "a b.p8");
    return parsed.options;
}

static void a_home_with_no_value_is_the_root_path(void **state)
{
    (void)state;
    Options o = expect_launch(PARSE("-home", "-root_path", "/roms/", "-joystick", "0", "-run",
                                    "-pixel_perfect", "1", "a b.p8"));
    assert_string_equal(o.home.folder.text, "/roms/");
    assert_string_equal(o.home.cdata_path.text, "/roms/cdata");
    assert_int_equal(o.pixel_perfect, 1);
    o = expect_launch(PARSE("-home", "-root_path", "/roms/", "-joystick", "0", "-splore", ""));
    assert_true(o.splore);
    assert_null(o.cart);
}

static void launchers_lines_are_understood(void **state)
{
    Options o = expect_launch(PARSE("-home", "/p/", "-root_path", "/p/carts/", "-joystick", "0",
                                    "-draw_rect", "0,8,720,704", "-run", "a b.p8"));
    assert_memory_equal(o.draw_rect, ((int[]){0, 8, 720, 704}), sizeof o.draw_rect);
    assert_string_equal(home_own_file(&o.home, "x").text, "/p/fc8/x");
    o = expect_launch(PARSE("-root_path", "r", "-run", "a b.p8", "-cdata_path", "/saves"));
    assert_string_equal(o.home.cdata_path.text, "/saves");
    assert_string_equal(o.home.folder.text, path_join(*state, ".lexaloffle/pico-8").text);
    assert_int_equal(o.windowed, OPTION_UNSET);
    o = expect_launch(PARSE("-desktop", "d", "-windowed", "0", "-show_fps", "0", "-run", "a b.p8"));
    assert_string_equal(o.home.desktop.text, "d");
    assert_int_equal(o.windowed, 0);
    assert_int_equal(o.show_fps, 0);
    o = expect_launch(PARSE("-splore", "-preblit_scale", "3", "-pixel_perfect", "0"));
    assert_int_equal(o.preblit_scale, 3);
    o = expect_launch(PARSE("-width", "640", "-height", "480", "-scancodes", "-run", "a b.p8"));
    assert_int_equal(o.window_size[1], 480);
    o = expect_launch(PARSE("-timeout", "5", "-gui_theme", "1", "-show_fps", "a b.p8"));
    assert_int_equal(o.show_fps, 1);
}

static void the_joystick_wraps(void **state)
{
    (void)state;
    assert_int_equal(PARSE("-joystick", "-1").options.joystick, 7);
    assert_int_equal(PARSE("-joystick", "9").options.joystick, 1);
}

static void a_bad_flag_stops_only_a_run_with_no_window(void **state)
{
    (void)state;
    scratch_write("game.p8", "");
    Parsed parsed = PARSE("-theme", "dark", "-volume", "loud", "-level", "3", "game.p8", "-width");
    assert_true(parsed.is_accepted);
    assert_string_equal(parsed.options.cart, "game.p8");
    assert_int_equal(parsed.options.volume, OPTION_UNSET);
    assert_non_null(strstr(parsed.said, "-theme is not a flag"));
    assert_non_null(strstr(parsed.said, "\"loud\""));
    assert_non_null(strstr(parsed.said, "-width needs a value"));
    parsed = PARSE("-theme", "-x", "game.p8");
    assert_false(parsed.is_accepted);
    assert_non_null(strstr(parsed.said, "-theme"));
    assert_int_equal(PARSE("-theme", "-x", "--help").options.mode, MODE_HELP);
}

static void flags_override_the_config(void **state)
{
    (void)state;
    const char *config = "\xef\xbb\xbf// :: video\r\n"
                         "window_size 0 0 // window width, height\r\n"
                         "window_position -1 20\r\n"
                         "\tVolume\t100\r\n"
                         "windowed 1//yes\r\n"
                         "transform_screen 135\r"
                         "use_wm_close_button 1\n"
                         "desktop_path \n"
                         "root_path my roms//p8/ // comment\n"
                         "cdata_path C:/Users/me/cdata/\n"
                         "button_keys 4 7\n"
                         "gif_len many\n"
                         "boot_to_splore 1";
    scratch_write("h/config.txt", config);
    assert_true(files_make_folder("my roms/p8"));
    Parsed parsed = PARSE("-windowed", "0", "-home", "h");
    const Options *o = &parsed.options;
    assert_int_equal(o->window_size[0], OPTION_UNSET);
    assert_memory_equal(o->window_position, ((int[]){OPTION_UNSET, 20}), 2 * sizeof(int));
    assert_int_equal(o->volume, 100);
    assert_int_equal(o->windowed, 0);
    assert_int_equal(o->transform_screen, 135);
    assert_string_equal(o->home.desktop.text, "h/fc8/captures");
    assert_string_equal(o->home.root_path.text, "my roms//p8/");
    assert_string_equal(o->home.cdata_path.text, "h/cdata");
    assert_memory_equal(o->button_keys, ((int[]){4, 7, 0}), 3 * sizeof(int));
    assert_int_equal(o->gif_len, 16);
    assert_true(o->splore);
    assert_non_null(strstr(parsed.said, "h/config.txt:10: cdata_path"));
    assert_non_null(strstr(parsed.said, "h/config.txt:12: gif_len"));
    assert_null(strstr(parsed.said, "use_wm"));

    parsed = PARSE("-home", "h", "game.p8");
    assert_int_equal(parsed.options.windowed, 1);
    assert_false(parsed.options.splore);
    scratch_expect("h/config.txt", config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_home_with_no_value_is_the_root_path),
        SCRATCH_TEST(launchers_lines_are_understood),
        SCRATCH_TEST(the_joystick_wraps),
        SCRATCH_TEST(a_bad_flag_stops_only_a_run_with_no_window),
        SCRATCH_TEST(flags_override_the_config),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

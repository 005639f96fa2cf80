// The code editor, worked by keys and the mouse.
#include "support/studio_rig.h"

#include "platform/clock.h"
#include "studio/code/code.h"
#include "studio/code/view.h"
#include "studio/document/cart_text.h"
#include "support/sight.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CTRL_SHIFT = WITH_CTRL | WITH_SHIFT, PRESS_F4 = PRESS_F1 + 3 };

static StudioRig *open_code(void **state, const char *code)
{
    StudioRig *rig = *state;
    assert_true(document_set_part(rig->document, PART_CODE, code, strlen(code)));
    studio_rig_open(rig, EDITOR_CODE, &code_editor);
    return rig;
}

static const char *text_of(const StudioRig *rig, int part)
{
    return (const char *)rig->document->parts[part].bytes.bytes;
}

#define assert_code(rig, expected) assert_string_equal(text_of(rig, PART_CODE), expected)
#define assert_shows(rig, text) assert_true(sight_shows(studio_rig_look(rig), text))
#define assert_hides(rig, text) assert_false(sight_shows(studio_rig_look(rig), text))

// Types "|" where the cursor is, and takes it back.
#define assert_cursor(rig, expected)                                                               \
    do {                                                                                           \
        studio_rig_paste(rig, "|");                                                                \
        assert_code(rig, expected);                                                                \
        studio_rig_key(rig, PRESS_BACKSPACE, 0);                                                   \
    } while (0)

static const char *copied(StudioRig *rig)
{
    buffer_set(&rig->workspace.copied, "", 0);
    studio_rig_key(rig, 'c', WITH_CTRL);
    return (const char *)rig->workspace.copied.bytes;
}

static void press(StudioRig *rig, int key, unsigned modifiers, int times)
{
    while (times-- > 0)
        studio_rig_key(rig, key, modifiers);
}

static int x_of(int column)
{
    return VIEW_TEXT_X + column * CANVAS_GLYPH_WIDTH;
}

static int y_of(int row)
{
    return VIEW_TEXT_Y + row * CODE_LINE_HEIGHT + 2;
}

static void click_tab(StudioRig *rig, int cell)
{
    studio_rig_click(rig, 4 + 7 * cell, 3);
    studio_rig_point(rig, -1, -1);
}

static int colour_of(StudioRig *rig, const char *text)
{
    Box box = sight_find(studio_rig_look(rig), text);
    assert_true(box.width > 0);
    for (int at = 0;; at++) {
        int colour = rig->canvas.pixels[(box.y + at / 3) * FC8_WIDTH + box.x + at % 3];
        if (colour != CODE_GROUND)
            return colour;
    }
}

// For the checker's thread.
static void wait_until(StudioRig *rig, bool (*holds)(StudioRig *, const char *), const char *text)
{
    for (int64_t end = clock_now() + 120 * CLOCK_SECOND; !holds(rig, text);) {
        assert_true(clock_now() < end);
        studio_rig_run(rig, 10);
        clock_sleep_until(clock_now() + CLOCK_SECOND / 200);
    }
}

static bool shows(StudioRig *rig, const char *text)
{
    return sight_shows(studio_rig_look(rig), text);
}

static bool shows_at_error(StudioRig *rig, const char *text)
{
    studio_rig_key(rig, PRESS_F4, 0);
    return shows(rig, text);
}

static void fill_with(StudioRig *rig, const char *format, int count)
{
    Buffer code = {0};
    for (int number = 1; number <= count; number++)
        buffer_append_format(&code, format, number);
    assert_true(document_set_part(rig->document, PART_CODE, code.bytes, code.size));
    buffer_free(&code);
}

static void enter_keeps_the_indent_and_shift_closes_the_block(void **state)
{
    StudioRig *rig = open_code(state, "");
    static const char *const lines[] = {"function f()", "if a then", "elseif b then", "repeat"};
    for (size_t line = 0; line < sizeof lines / sizeof *lines; line++) {
        studio_rig_type(rig, lines[line]);
        studio_rig_key(rig, PRESS_ENTER, WITH_SHIFT);
    }
    studio_rig_type(rig, "if (c) d() --do");
    studio_rig_key(rig, PRESS_ENTER, WITH_SHIFT);
    studio_rig_type(rig, "e()\ng()");
    assert_code(rig, "function f()\n\tif a then\n\t\telseif b then\n\t\t\trepeat\n"
                     "\t\t\t\tif (c) d() --do\n\t\t\t\te()\n\t\t\t\tg()\n\t\t\tuntil \n\tend\nend");
}

static void keys_move_by_glyph_word_and_line(void **state)
{
    StudioRig *rig = open_code(state, "abc += d\n\n\x8e\x97z");
    press(rig, PRESS_RIGHT, WITH_CTRL, 2);
    assert_cursor(rig, "abc +=| d\n\n\x8e\x97z");
    press(rig, PRESS_LEFT, 0, 2);
    press(rig, PRESS_DOWN, 0, 2);
    assert_cursor(rig, "abc += d\n\n\x8e\x97|z");
    studio_rig_key(rig, 'w', CTRL_SHIFT);
    assert_string_equal(copied(rig), "🅾️❎");
    studio_rig_key(rig, PRESS_UP, WITH_CTRL);
    studio_rig_key(rig, 'e', WITH_CTRL);
    press(rig, PRESS_BACKSPACE, WITH_CTRL, 2);
    studio_rig_key(rig, PRESS_DELETE, 0);
    assert_cursor(rig, "abc |\n\x8e\x97z");
}

static void lines_are_indented_commented_and_duplicated(void **state)
{
    StudioRig *rig = open_code(state, "a\n\n [[b]]\nc");
    press(rig, PRESS_DOWN, WITH_SHIFT, 3);
    studio_rig_key(rig, PRESS_TAB, 0);
    assert_code(rig, "\ta\n\n\t [[b]]\nc");
    studio_rig_key(rig, 'b', WITH_CTRL);
    assert_code(rig, "\t--a\n\n\t -- [[b]]\nc");
    studio_rig_key(rig, 'b', WITH_CTRL);
    press(rig, PRESS_TAB, WITH_SHIFT, 3);
    assert_string_equal(copied(rig), "a\n\n[[b]]\n");
    studio_rig_key(rig, PRESS_DOWN, WITH_CTRL);
    studio_rig_key(rig, 'd', WITH_CTRL);
    assert_cursor(rig, "a\n\n[[b]]\nc\nc|");
}

static void undo_takes_back_a_word_and_shows_its_place(void **state)
{
    StudioRig *rig = open_code(state, "-->8\nsecond");
    studio_rig_type(rig, "one = two3\b\b");
    studio_rig_key(rig, PRESS_TAB, WITH_CTRL);
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_shows(rig, "two3");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_code(rig, "one = \n-->8\nsecond");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_code(rig, "-->8\nsecond");
}

static void the_mouse_selects(void **state)
{
    StudioRig *rig = open_code(state, "local speed=3\nnext()");
    studio_rig_double_click(rig, x_of(8), y_of(0));
    assert_string_equal(copied(rig), "speed");
    studio_rig_drag(rig, x_of(4), y_of(1), x_of(12), y_of(0));
    assert_string_equal(copied(rig), "3\nnext");
    assert_shows(rig, "2 tokens");
    studio_rig_key(rig, 'x', WITH_CTRL);
    studio_rig_click(rig, x_of(0), y_of(9));
    studio_rig_paste(rig, NULL);
    assert_code(rig, "local speed=()3\nnext");
}

static void wheel_and_dragging_scroll(void **state)
{
    StudioRig *rig = open_code(state, "");
    fill_with(rig, "row%dx ------------------------------ far\n", 60);
    studio_rig_point(rig, 60, 60);
    studio_rig_wheel(rig, -1);
    assert_hides(rig, "row3x");
    assert_shows(rig, "row4x");
    rig->modifiers = WITH_CTRL;
    studio_rig_wheel(rig, -9);
    assert_shows(rig, "far");
    studio_rig_wheel(rig, 9);
    rig->modifiers = 0;
    studio_rig_set_button(rig, MOUSE_LEFT, true);
    studio_rig_point(rig, 60, 140);
    studio_rig_run(rig, 60);
    studio_rig_set_button(rig, MOUSE_LEFT, false);
    assert_shows(rig, "row60x");
    assert_non_null(strstr(copied(rig), "row60x"));
}

static void tabs_are_added_named_and_removed(void **state)
{
    StudioRig *rig = open_code(state, "a=1");
    click_tab(rig, 1);
    studio_rig_type(rig, "-- foes");
    assert_code(rig, "a=1\n-->8\n-- foes");
    click_tab(rig, 0);
    assert_hides(rig, "foes");
    studio_rig_point(rig, 11, 3);
    assert_shows(rig, "tab 1: foes");
    studio_rig_key(rig, PRESS_TAB, CTRL_SHIFT);
    studio_rig_key(rig, 'a', WITH_CTRL);
    studio_rig_key(rig, PRESS_DELETE, 0);
    studio_rig_key(rig, PRESS_TAB, WITH_CTRL);
    assert_code(rig, "a=1");

    press(rig, 't', WITH_CTRL, MOST_NEW_TABS);
    assert_shows(rig, "at most 16 tabs");
    rig->workspace.notice = (Notice){0};
    studio_rig_type(rig, "last");
    click_tab(rig, 0);
    assert_shows(rig, "tab 8");
    click_tab(rig, 1);
    assert_shows(rig, "tab 0");
}

static void tabs_without_a_line_take_text_and_looking_changes_nothing(void **state)
{
    StudioRig *rig = open_code(state, "-->8\n-->8\n-->8");
    press(rig, PRESS_TAB, WITH_CTRL, 5);
    assert_int_equal(rig->document->history.count, 0);
    studio_rig_type(rig, "b");
    press(rig, PRESS_TAB, WITH_CTRL, 2);
    studio_rig_paste(rig, "d\n-->8\ne");
    assert_cursor(rig, "-->8\nb\n-->8\n-->8\nd\n-->8\ne|");
    studio_rig_right_click(rig, 4 + 7 * 2, 3);
    studio_rig_right_click(rig, 4, 3);
    studio_rig_right_click(rig, 4, 3);
    assert_cursor(rig, "b\n-->8\nd\n-->8\ne|");
}

static void included_files_are_tabs_and_are_counted(void **state)
{
    StudioRig *rig = open_code(state, "#include lib.lua\n#include lib.lua\na=1");
    int part = document_add_include(rig->document, "lib.lua", "b=2", 3);
    wait_until(rig, shows, "9/8192");
    studio_rig_key(rig, PRESS_TAB, WITH_CTRL);
    studio_rig_type(rig, "c=3 ");
    assert_string_equal(text_of(rig, part), "c=3 b=2");
    wait_until(rig, shows, "15/8192");
    rig->document->parts[part].is_dropped = true;
    assert_shows(rig, "#include");
}

static void code_is_coloured_across_lines(void **state)
{
    StudioRig *rig = open_code(state, "--[[\nhidden\n]] s=[=[\nquoted]]\n]=] while cls(70) o.spr");
    assert_int_equal(colour_of(rig, "hidden"), CODE_COMMENT);
    assert_int_equal(colour_of(rig, "quoted"), CODE_STRING);
    assert_int_equal(colour_of(rig, "while"), CODE_KEYWORD);
    assert_int_equal(colour_of(rig, "cls"), CODE_API);
    assert_int_equal(colour_of(rig, "70"), CODE_NUMBER);
    assert_int_equal(colour_of(rig, "spr"), CODE_NAME);
    studio_rig_type(rig, "-");
    assert_int_equal(colour_of(rig, "hidden"), CODE_NAME);
}

static void search_goes_round_the_tabs(void **state)
{
    StudioRig *rig = open_code(state, "hp=1\n-->8\nmaxhp=hp");
    studio_rig_key(rig, 'f', WITH_CTRL);
    studio_rig_type(rig, "hpx");
    assert_shows(rig, "not found");
    studio_rig_type(rig, "\b");
    studio_rig_key(rig, PRESS_UP, 0);
    assert_shows(rig, "3 of 3");
    studio_rig_type(rig, "\n");
    press(rig, 'g', WITH_CTRL, 2);
    assert_cursor(rig, "hp=1\n-->8\nmax|=hp");
    assert_false(studio_rig_send(rig, (Event){.kind = EVENT_KEY, .key = PRESS_ESCAPE}));
}

static void replacing_all_is_one_step_and_spares_the_marks(void **state)
{
    StudioRig *rig = open_code(state, "8 8\n-->8\n88 8\n#include a.lua");
    int part = document_add_include(rig->document, "a.lua", "b=8", 3);
    studio_rig_key(rig, 'h', WITH_CTRL);
    studio_rig_key(rig, 'b', WITH_CTRL);
    studio_rig_type(rig, "8\t8+1\n");
    assert_code(rig, "8+1 8\n-->8\n88 8\n#include a.lua");
    studio_rig_key(rig, PRESS_ENTER, WITH_CTRL);
    assert_code(rig, "8+1+1 8+1\n-->8\n88 8+1\n#include a.lua");
    assert_string_equal(text_of(rig, part), "b=8+1");
    studio_rig_key(rig, 'z', WITH_CTRL);
    assert_code(rig, "8+1 8\n-->8\n88 8\n#include a.lua");
    assert_string_equal(text_of(rig, part), "b=8");
}

static void jumps_reach_lines_functions_and_partners(void **state)
{
    StudioRig *rig = open_code(state, "--function no()\nfunction\ta()\n if (b) c('end')\nend\n"
                                      "-->8\nx=1\nship.fly=function(to) end");
    studio_rig_key(rig, PRESS_DOWN, WITH_ALT);
    assert_shows(rig, "line 2/4");
    studio_rig_key(rig, ']', WITH_CTRL);
    assert_shows(rig, "line 4/4");
    studio_rig_key(rig, 'l', WITH_CTRL);
    studio_rig_type(rig, "3\n");
    assert_shows(rig, "line 3/4");
    studio_rig_key(rig, 'o', WITH_CTRL);
    studio_rig_type(rig, "fl\n");
    studio_rig_key(rig, PRESS_RIGHT, CTRL_SHIFT);
    assert_string_equal(copied(rig), "ship");
    workspace_go_to_code(&rig->workspace, PART_CODE, 3);
    studio_rig_key(rig, PRESS_RIGHT, CTRL_SHIFT);
    assert_string_equal(copied(rig), "if");
}

static void help_knows_the_api_and_the_carts_functions(void **state)
{
    StudioRig *rig = open_code(state, "-- hurts\nfunction hit(who) end\n");
    studio_rig_key(rig, PRESS_DOWN, WITH_CTRL);
    studio_rig_type(rig, "dset(flr(1),");
    studio_rig_key(rig, 'u', WITH_CTRL);
    assert_shows(rig, "dset(index, number)");
    studio_rig_type(rig, "2)\nhit");
    assert_hides(rig, "dset(index, number)");
    studio_rig_key(rig, PRESS_UP, 0);
    studio_rig_key(rig, PRESS_END, 0);
    studio_rig_key(rig, 'u', WITH_CTRL);
    assert_shows(rig, "dset(index, number)");
    studio_rig_key(rig, PRESS_DOWN, WITH_CTRL);
    int grey = sight_count_colour(studio_rig_look(rig), THEME_DESK);
    studio_rig_key(rig, 'u', WITH_CTRL);
    assert_true(sight_count_colour(studio_rig_look(rig), THEME_DESK) > grey);
}

static void a_syntax_error_is_marked_until_it_is_mended(void **state)
{
    StudioRig *rig = open_code(state, "a=1\n-->8\n\nfunction f()\n a=2\n-->8\nb=1");
    wait_until(rig, shows_at_error, "line 2)");
    assert_shows(rig, "line 2/3");
    studio_rig_key(rig, PRESS_DOWN, WITH_CTRL);
    studio_rig_type(rig, " end");
    assert_int_equal(sight_count_colour(studio_rig_look(rig), THEME_ERROR), 0);
    wait_until(rig, shows_at_error, "no syntax error");
    rig->workspace.notice = (Notice){0};
    studio_rig_type(rig, "\n#include gone.lua");
    wait_until(rig, shows_at_error, "cannot include");
    assert_shows(rig, "line 4/4");
}

static void counts_follow_typing_and_warn(void **state)
{
    StudioRig *rig = open_code(state, "");
    studio_rig_type(rig, "local a,b=-1,f()");
    assert_shows(rig, "6/8192");
    studio_rig_right_click(rig, 120, 123);
    assert_shows(rig, "16/65535");
    studio_rig_right_click(rig, 120, 123);
    fc8_cart *cart = fc8_cart_parse_code((const uint8_t *)"local a,b=-1,f()", 16, NULL, NULL);
    char packed[32];
    snprintf(packed, sizeof packed, "%d/15616", (int)fc8_cart_packed_size(cart));
    fc8_cart_free(cart);
    wait_until(rig, shows, packed);
    studio_rig_right_click(rig, 120, 123);
    studio_rig_point(rig, -1, -1);
    assert_int_equal(sight_count_colour(studio_rig_look(rig), THEME_WARNING), 0);
    fill_with(rig, "a=%d\n", 2731);
    assert_shows(rig, "8193/8192");
    rig->gui.ticks = 0;
    assert_true(sight_count_colour(studio_rig_look(rig), THEME_WARNING) > 0);
}

static void glyphs_puny_letters_and_kana_are_typed(void **state)
{
    StudioRig *rig = open_code(state, "");
    studio_rig_type(rig, "LX");
    studio_rig_send(rig, (Event){.kind = EVENT_TEXT, .text = "Q"}); // Caps Lock
    studio_rig_key(rig, 'p', WITH_CTRL);
    studio_rig_type(rig, "eN ");
    studio_rig_key(rig, 'j', WITH_CTRL);
    studio_rig_type(rig, "konnnichiha, gakkou kyanpu.k");
    studio_rig_key(rig, PRESS_END, 0);
    studio_rig_type(rig, "a");
    studio_rig_key(rig, 'k', WITH_CTRL);
    studio_rig_type(rig, "ltsuja!");
    studio_rig_key(rig, 'a', WITH_CTRL);
    assert_string_equal(
        copied(rig),
        "⬅️❎q𝘦n こんにちは、 か゛っこう きゃんふ゜。kあッシ゛ャ■");
}

static void what_people_paste_is_made_code(void **state)
{
    StudioRig *rig = open_code(state, "");
    studio_rig_paste(rig, "\xef\xbb\xbfPRINT(“IT’S”)\r\n\xc2\xa0X=−1\xe2\x80\x8b —が⬅\r\n");
    assert_code(rig, "print(\"it's\")\n x=-1 --\x9f\x1e\x8b\n");
    assert_int_equal(rig->workspace.notice.lifetime, 0);
    studio_rig_key(rig, 'a', WITH_CTRL);
    studio_rig_paste(rig, "café\r漢");
    assert_code(rig, "caf?\n?");
    assert_shows(rig, "U+00E9");
    studio_rig_key(rig, 'a', WITH_CTRL);
    studio_rig_key(rig, 'p', WITH_CTRL);
    studio_rig_paste(rig, "_ENV.a");
    assert_code(rig, "_ENV.a");
}

static void every_character_survives_the_clipboard(void **state)
{
    char all[256] = "";
    for (int code = 1; code < 256; code++)
        all[code - 1] = (char)code;
    StudioRig *rig = open_code(state, all);
    for (int round = 0; round < 2; round++) {
        studio_rig_key(rig, 'a', WITH_CTRL);
        studio_rig_key(rig, 'x', WITH_CTRL);
        assert_code(rig, "");
        studio_rig_paste(rig, NULL);
        assert_code(rig, all);
        studio_rig_key(rig, 'p', WITH_CTRL);
    }
}

static void a_whole_cart_is_pasted_as_one_step(void **state)
{
    static const char file[] =
        "pico-8 cartridge\r\nversion 43\r\n__lua__\r\nA=1\r\n__gfx__\r\n70\r\n";
    StudioRig *rig = open_code(state, "mine");
    fc8_cart *cart = fc8_cart_parse((const uint8_t *)file, strlen(file), NULL, NULL);
    size_t size = 0;
    uint8_t *png = fc8_cart_write(cart, FC8_FORMAT_PNG, &size, NULL);
    Buffer tagged = cart_text_write(png, size);
    assert_memory_equal(tagged.bytes, "[cart]89504e47", 14);
    for (int form = 0; form < 2; form++) {
        studio_rig_paste(rig, form ? (char *)tagged.bytes : file);
        assert_code(rig, "A=1");
        assert_int_equal(document_rom(rig->document)[0], 7);
        studio_rig_key(rig, 'z', WITH_CTRL);
        assert_int_equal(document_rom(rig->document)[0], 0);
    }
    tagged.bytes[500] = '\0';
    studio_rig_paste(rig, (char *)tagged.bytes);
    assert_shows(rig, "short");
    assert_code(rig, "mine");
    buffer_free(&tagged);
    fc8_free(png);
    fc8_cart_free(cart);
}

static void a_field_edits_one_line(void **state)
{
    StudioRig *rig = open_code(state, "");
    studio_rig_key(rig, 'f', WITH_CTRL);
    studio_rig_paste(rig, "one\r\ntwo three\r\n");
    studio_rig_key(rig, PRESS_BACKSPACE, WITH_CTRL);
    studio_rig_key(rig, PRESS_HOME, 0);
    studio_rig_key(rig, PRESS_RIGHT, CTRL_SHIFT);
    studio_rig_key(rig, 'x', WITH_CTRL);
    studio_rig_key(rig, PRESS_DELETE, 0);
    studio_rig_click(rig, 80, BOTTOM_BAR_Y - 4);
    studio_rig_paste(rig, NULL);
    char too_long[2000] = "";
    memset(too_long, 'x', sizeof too_long - 1);
    studio_rig_paste(rig, too_long);
    assert_shows(rig, "holds only");
    studio_rig_key(rig, 'a', WITH_CTRL);
    assert_string_equal(copied(rig), "two one");
    assert_code(rig, "");
}

static void act_at_random(StudioRig *rig, uint32_t random)
{
    static const int keys[] = {PRESS_LEFT,  PRESS_RIGHT,     PRESS_UP,     PRESS_DOWN, PRESS_HOME,
                               PRESS_END,   PRESS_PAGE_DOWN, PRESS_DELETE, PRESS_TAB,  PRESS_ESCAPE,
                               PRESS_ENTER, PRESS_BACKSPACE, PRESS_F4};
    static const unsigned held[] = {0, 0, WITH_SHIFT, WITH_CTRL};
    static const char *const pieces[] = {
        "\n-->8\n", "-->8", "function f(", "end", "--[[",          "\"",
        "a",        "\n",   ")",           "♥",   "\n#include a\n"};
    static const char commands[] = "abdefghjlotuwxyzz]";
    int choice = (int)(random >> 8 & 0xfff), x = (int)(random >> 20 & 127), y = choice % 128;
    switch (random >> 29) {
    case 0:
        studio_rig_key(rig, commands[choice % (int)strlen(commands)], WITH_CTRL);
        break;
    case 1:
        studio_rig_paste(rig, pieces[choice % (int)(sizeof pieces / sizeof *pieces)]);
        break;
    case 2:
        studio_rig_key(rig, "ak1 "[choice % 4], 0);
        break;
    case 3:
        if (x % 2)
            studio_rig_drag(rig, x, y, y + 20, x - 20);
        else
            (x % 4 ? studio_rig_click : studio_rig_right_click)(rig, x, y % 8);
        studio_rig_run(rig, 8);
        break;
    case 4:
        studio_rig_key(rig, choice % 2 ? PRESS_UP : PRESS_DOWN, WITH_ALT);
        studio_rig_double_click(rig, x, y);
        break;
    default:
        studio_rig_key(rig, keys[choice % (int)(sizeof keys / sizeof *keys)], held[x % 4]);
    }
}

static void random_edits_are_all_undone(void **state)
{
    static const char code[] = "-->8\nfunction a()\n\tb=[[\n]]\nend\n-->8\n#include a\n-->8";
    StudioRig *rig = open_code(state, code);
    int part = document_add_include(rig->document, "a", "c=1", 3);
    uint32_t random = 1;
    size_t steps = 0;
    for (int round = 0; round < 12; round++) {
        for (int action = 0; action < 400; action++)
            act_at_random(rig, random = random * 1664525 + 1013904223);
        steps += rig->document->history.done;
        press(rig, 'z', WITH_CTRL, (int)rig->document->history.done);
        assert_code(rig, code);
        assert_string_equal(text_of(rig, part), "c=1");
    }
    assert_true(steps > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(enter_keeps_the_indent_and_shift_closes_the_block),
        STUDIO_TEST(keys_move_by_glyph_word_and_line),
        STUDIO_TEST(lines_are_indented_commented_and_duplicated),
        STUDIO_TEST(undo_takes_back_a_word_and_shows_its_place),
        STUDIO_TEST(the_mouse_selects),
        STUDIO_TEST(wheel_and_dragging_scroll),
        STUDIO_TEST(tabs_are_added_named_and_removed),
        STUDIO_TEST(tabs_without_a_line_take_text_and_looking_changes_nothing),
        STUDIO_TEST(included_files_are_tabs_and_are_counted),
        STUDIO_TEST(code_is_coloured_across_lines),
        STUDIO_TEST(search_goes_round_the_tabs),
        STUDIO_TEST(replacing_all_is_one_step_and_spares_the_marks),
        STUDIO_TEST(jumps_reach_lines_functions_and_partners),
        STUDIO_TEST(help_knows_the_api_and_the_carts_functions),
        STUDIO_TEST(a_syntax_error_is_marked_until_it_is_mended),
        STUDIO_TEST(counts_follow_typing_and_warn),
        STUDIO_TEST(glyphs_puny_letters_and_kana_are_typed),
        STUDIO_TEST(what_people_paste_is_made_code),
        STUDIO_TEST(every_character_survives_the_clipboard),
        STUDIO_TEST(a_whole_cart_is_pasted_as_one_step),
        STUDIO_TEST(a_field_edits_one_line),
        STUDIO_TEST(random_edits_are_all_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

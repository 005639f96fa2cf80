// The studio's debugger in the SDL player, by its keys, its mouse and its picture.
#include "studio/studio_parts.h"
#include "support/rig_sight.h"
#include "support/sight.h"

static const char game[] = "n=0 p={x=5,bag={7}}\n"
                           "function grow(by)\n"
                           " local was=n\n"
                           " n+=by\n"
                           "end\n"
                           "function _update60()\n"
                           " grow(1)\n"
                           " p.x+=0.5\n"
                           "end\n"
                           "function _draw()\n"
                           " cls(3)\n"
                           " rectfill(0,20,9,29,8)\n"
                           " pset(99,99,sget(0,0))\n"
                           "end\n";

static const char failing[] = "n=0 p={x=5}\n"
                              "function _update60()\n"
                              " n+=1\n"
                              " if (n==3) p.x=nil\n"
                              " if n==20 then\n"
                              "  local next=n+1\n"
                              "  p.x+=next\n"
                              " end\n"
                              "end\n"
                              "function _draw() cls(3) end\n";

static void press(Rig *rig, SDL_Scancode scancode, int modifiers)
{
    rig_set_key(scancode, modifiers, true);
    rig_set_key(scancode, 0, false);
    rig_run(rig, 4);
    const Hold *hold = &prompt_run(rig->shell->studio->prompt)->hold;
    while (hold->is_on && !hold_is_still(hold))
        rig_run(rig, 1);
}

static void tap(Rig *rig, SDL_Scancode scancode)
{
    press(rig, scancode, 0);
}

static void command(Rig *rig, const char *line)
{
    rig_type(rig, line);
    tap(rig, SDL_SCANCODE_RETURN);
}

static void edit(Rig *rig, const char *code)
{
    Path text = path_format("pico-8 cartridge\nversion 42\n__lua__\n%s", code);
    rig_launch(rig, rig_write(rig, "game.p8", text.text).text, "-edit");
}

static void run(Rig *rig)
{
    press(rig, SDL_SCANCODE_R, KMOD_LCTRL);
}

static void go_to_debugger(Rig *rig)
{
    press(rig, SDL_SCANCODE_D, KMOD_LCTRL | KMOD_LSHIFT);
}

// Code and variables are in several colours, all of them light.
static Box find(Rig *rig, const char *text)
{
    Canvas plain = *shell_draw(rig->shell);
    for (uint8_t *pixel = plain.pixels; pixel < plain.pixels + FC8_PIXELS; pixel++)
        *pixel = *pixel >= 5 && *pixel < 16;
    return sight_find(&plain, text);
}

static bool shows(Rig *rig, const char *text)
{
    return find(rig, text).width > 0 || rig_shows(rig, text);
}

static void click_text(Rig *rig, const char *text, int button)
{
    Box box = find(rig, text);
    assert_true(box.width > 0);
    rig_point(rig, box.x + 1, box.y + 2);
    rig_tap_mouse_button(rig, button);
    rig_point(rig, 120, 100);
    rig_run(rig, 2);
}

static void break_in_grow(Rig *rig)
{
    edit(rig, game);
    for (int line = 1; line < 4; line++)
        tap(rig, SDL_SCANCODE_DOWN);
    tap(rig, SDL_SCANCODE_F9);
    run(rig);
}

// The code editor's one breakpoint, by the row of its dot. 0 for none.
static int marked_line(Rig *rig)
{
    const Canvas *canvas = shell_draw(rig->shell);
    for (int line = 1; line < 18; line++)
        if (canvas->pixels[(6 + line * 6) * FC8_WIDTH + 123] == THEME_ERROR)
            return line;
    return 0;
}

static bool is_playing(const Rig *rig)
{
    return rig->shell->game.session != NULL;
}

#define assert_shows(rig, text) assert_true(shows(rig, text))
#define assert_stopped_at(rig, line) assert_shows(rig, "line " #line " tab 0")

static void a_breakpoint_stops_each_frame_in_both_directions(void **state)
{
    Rig *rig = *state;
    break_in_grow(rig);
    assert_stopped_at(rig, 4);
    assert_shows(rig, "was 0");
    tap(rig, SDL_SCANCODE_G);
    tap(rig, SDL_SCANCODE_G);
    assert_shows(rig, "was 2");
    press(rig, SDL_SCANCODE_G, KMOD_LSHIFT);
    assert_shows(rig, "was 1");
    tap(rig, SDL_SCANCODE_F9);
    tap(rig, SDL_SCANCODE_G);
    assert_true(is_playing(rig));
}

static void a_breakpoint_without_code_is_cleared_where_it_stops(void **state)
{
    Rig *rig = *state;
    edit(rig, "function _update60()\n -- next\n n=1\nend\n");
    click_text(rig, "next", SDL_BUTTON_RIGHT);
    run(rig);
    assert_stopped_at(rig, 3);
    tap(rig, SDL_SCANCODE_F9);
    tap(rig, SDL_SCANCODE_G);
    assert_true(is_playing(rig));
}

static void steps_go_out_over_in_and_back(void **state)
{
    Rig *rig = *state;
    break_in_grow(rig);
    tap(rig, SDL_SCANCODE_F9);
    tap(rig, SDL_SCANCODE_O);
    assert_false(shows(rig, "was 0"));
    for (int step = 0; step < 10 && !shows(rig, "line 7 tab 0"); step++)
        tap(rig, SDL_SCANCODE_SPACE);
    tap(rig, SDL_SCANCODE_B);
    tap(rig, SDL_SCANCODE_SPACE);
    assert_stopped_at(rig, 7);
    tap(rig, SDL_SCANCODE_I);
    assert_stopped_at(rig, 3);
    rig_click(rig, 13, 3);
    rig_run(rig, 2);
    assert_stopped_at(rig, 7);
}

static void tables_open_and_stay_open(void **state)
{
    Rig *rig = *state;
    break_in_grow(rig);
    click_text(rig, "p {", SDL_BUTTON_LEFT);
    click_text(rig, "x 5", SDL_BUTTON_LEFT);
    tap(rig, SDL_SCANCODE_G);
    assert_shows(rig, "x 5.5");
    assert_shows(rig, "0x0005.8000");
    tap(rig, SDL_SCANCODE_LEFT);
    tap(rig, SDL_SCANCODE_LEFT);
    assert_false(shows(rig, "x 5.5"));

    tap(rig, SDL_SCANCODE_TAB);
    tap(rig, SDL_SCANCODE_DOWN);
    tap(rig, SDL_SCANCODE_TAB);
    assert_stopped_at(rig, 7);
    assert_false(shows(rig, "was 1"));
}

static void an_error_is_followed_back_to_its_cause(void **state)
{
    Rig *rig = *state;
    edit(rig, failing);
    run(rig);
    rig_run_until_shown(rig, "type debug");
    command(rig, "?n");
    command(rig, "debug");
    assert_stopped_at(rig, 7);
    assert_shows(rig, "next 21");
    tap(rig, SDL_SCANCODE_SPACE);
    assert_stopped_at(rig, 7);
    tap(rig, SDL_SCANCODE_B);
    tap(rig, SDL_SCANCODE_B);
    assert_stopped_at(rig, 6);
    click_text(rig, "n 20", SDL_BUTTON_RIGHT);
    assert_stopped_at(rig, 3);
    assert_shows(rig, "19 -> 20");

    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "debug p.x");
    assert_stopped_at(rig, 4);
    assert_shows(rig, "5 -> nil");
    tap(rig, SDL_SCANCODE_G);
    tap(rig, SDL_SCANCODE_B);
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "debug next");
    assert_shows(rig, "name a global");
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "p.x=1");
    command(rig, "resume");
    rig_run(rig, 10);
    assert_true(is_playing(rig));
}

static void going_on_from_the_past_meets_the_error_again(void **state)
{
    Rig *rig = *state;
    edit(rig, failing);
    run(rig);
    rig_run_until_shown(rig, "type debug");
    go_to_debugger(rig);
    press(rig, SDL_SCANCODE_G, KMOD_LSHIFT);
    assert_shows(rig, "the past begins here");
    tap(rig, SDL_SCANCODE_G);
    assert_stopped_at(rig, 7);
    tap(rig, SDL_SCANCODE_G);
    assert_shows(rig, "runtime error");

    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_shows(rig, "arithmetic");
    rig_type(rig, " ");
    assert_false(shows(rig, "arithmetic"));
}

static void stop_and_escape_lead_to_the_view_and_on(void **state)
{
    Rig *rig = *state;
    edit(rig, "n=0\nfunction _update60()\n local m=n n+=1\n if (n==5) stop()\nend\n");
    run(rig);
    rig_run_until_shown(rig, "stopped at");
    command(rig, "debug");
    assert_stopped_at(rig, 4);
    assert_shows(rig, "m 4");
    tap(rig, SDL_SCANCODE_G);
    assert_true(is_playing(rig));
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "n=1000");
    command(rig, "debug");
    assert_stopped_at(rig, 3);
    assert_shows(rig, "n 1000");
    click_text(rig, "n 1000", SDL_BUTTON_RIGHT);
    assert_stopped_at(rig, 3);
    assert_false(shows(rig, "n 1000"));
}

static void a_pixel_leads_to_the_call_that_drew_it(void **state)
{
    Rig *rig = *state;
    edit(rig, game);
    run(rig);
    go_to_debugger(rig);
    tap(rig, SDL_SCANCODE_P);
    assert_int_equal(sight_count_colour(shell_draw(rig->shell), 8), 100);
    rig_click(rig, 5, 25);
    rig_point(rig, 120, 100);
    rig_run(rig, 4);
    assert_stopped_at(rig, 12);
    tap(rig, SDL_SCANCODE_P);
    assert_int_equal(sight_count_colour(shell_draw(rig->shell), 8), 0);
    tap(rig, SDL_SCANCODE_SPACE);
    assert_int_equal(sight_count_colour(shell_draw(rig->shell), 8), 100);
}

static void the_prompt_works_where_the_cart_is_held(void **state)
{
    Rig *rig = *state;
    break_in_grow(rig);
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "?by*1234");
    command(rig, "by=700");
    command(rig, "by+77");
    assert_shows(rig, "777");
    command(rig, "resume");
    assert_shows(rig, "was 700");
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, ".");
    assert_int_equal(shell_draw(rig->shell)->pixels[25 * FC8_WIDTH + 5], 8);
    command(rig, ".");
    assert_shows(rig, "was 701");
}

static void breakpoints_follow_edits_and_are_not_saved(void **state)
{
    Rig *rig = *state;
    edit(rig, game);
    click_text(rig, "local was", SDL_BUTTON_RIGHT);
    assert_int_equal(marked_line(rig), 3);
    assert_false(studio_summary(rig->shell->studio).has_unsaved);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(marked_line(rig), 4);
    press(rig, SDL_SCANCODE_A, KMOD_LCTRL);
    tap(rig, SDL_SCANCODE_BACKSPACE);
    assert_int_equal(marked_line(rig), 0);
    press(rig, SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_int_equal(marked_line(rig), 4);
    press(rig, SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_int_equal(marked_line(rig), 3);
    press(rig, SDL_SCANCODE_F9, KMOD_LSHIFT);
    assert_int_equal(marked_line(rig), 0);
}

static void edited_code_keeps_its_lines_until_it_is_reloaded(void **state)
{
    Rig *rig = *state;
    break_in_grow(rig);
    press(rig, SDL_SCANCODE_E, KMOD_LCTRL);
    tap(rig, SDL_SCANCODE_F9);
    command(rig, "n+=100");
    click_text(rig, "cls", SDL_BUTTON_RIGHT);
    go_to_debugger(rig);
    assert_shows(rig, "not your edits");
    tap(rig, SDL_SCANCODE_G);
    assert_stopped_at(rig, 11);
    assert_shows(rig, "n 1");
    press(rig, SDL_SCANCODE_R, KMOD_LCTRL | KMOD_LSHIFT);
    assert_stopped_at(rig, 12);
    assert_shows(rig, "n 102");
    assert_false(shows(rig, "not your edits"));
}

static void a_sprite_edit_waits_for_the_next_frame(void **state)
{
    Rig *rig = *state;
    break_in_grow(rig);
    document_poke(rig->shell->studio->workspace.document, 0, 12);
    tap(rig, SDL_SCANCODE_G);
    assert_shows(rig, "was 1");
    tap(rig, SDL_SCANCODE_G);
    tap(rig, SDL_SCANCODE_P);
    assert_int_equal(shell_draw(rig->shell)->pixels[99 * FC8_WIDTH + 99], 12);
}

static void an_included_file_and_an_untitled_cart_have_breakpoints(void **state)
{
    Rig *rig = *state;
    rig_write(rig, "carts/lib.lua", "a=1\nb=2\nc=3\n");
    rig_launch(rig, NULL, "-edit");
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "#include lib.lua");
    rig_type(rig, "d=4");
    tap(rig, SDL_SCANCODE_F9);
    run(rig);
    assert_stopped_at(rig, 2);
    click_text(rig, "b=2", SDL_BUTTON_RIGHT);
    press(rig, SDL_SCANCODE_S, KMOD_LCTRL);
    press(rig, SDL_SCANCODE_G, KMOD_LSHIFT);
    assert_shows(rig, "lib.lua:2");
    press(rig, SDL_SCANCODE_E, KMOD_LCTRL);
    assert_int_equal(marked_line(rig), 2);
}

static void the_pause_menu_and_rewind_work_with_breakpoints(void **state)
{
    Rig *rig = *state;
    edit(rig, "n=0\nmenuitem(1,\"poke\",function()\n n=-n\nend)\n"
              "function _update60() n+=1 end\n");
    click_text(rig, "-", SDL_BUTTON_RIGHT);
    run(rig);
    rig_run(rig, 60);
    uint64_t ticks = game_status(rig->shell).ticks;
    rig_set_key(SDL_SCANCODE_F1, 0, true);
    rig_run(rig, 10);
    rig_set_key(SDL_SCANCODE_F1, 0, false);
    assert_true(game_status(rig->shell).ticks < ticks);
    rig_tap_key(rig, SDL_SCANCODE_RETURN, 0);
    rig_choose(rig, rig_plug(rig, 0), "poke");
    assert_stopped_at(rig, 3);
    tap(rig, SDL_SCANCODE_B);
    assert_stopped_at(rig, 5);
    tap(rig, SDL_SCANCODE_G);
    tap(rig, SDL_SCANCODE_G);
    assert_true(is_playing(rig));
}

static void a_held_cart_can_be_run_again_put_away_and_quit(void **state)
{
    Rig *rig = *state;
    break_in_grow(rig);
    tap(rig, SDL_SCANCODE_G);
    run(rig);
    assert_shows(rig, "was 0");
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "load game");
    run(rig);
    assert_true(is_playing(rig));
    go_to_debugger(rig);
    tap(rig, SDL_SCANCODE_B);
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "reboot");
    command(rig, "load game");
    command(rig, "debug");
    assert_stopped_at(rig, 1);
    assert_int_equal(rig_quit(rig), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_breakpoint_stops_each_frame_in_both_directions),
        RIG_TEST(a_breakpoint_without_code_is_cleared_where_it_stops),
        RIG_TEST(steps_go_out_over_in_and_back),
        RIG_TEST(tables_open_and_stay_open),
        RIG_TEST(an_error_is_followed_back_to_its_cause),
        RIG_TEST(going_on_from_the_past_meets_the_error_again),
        RIG_TEST(stop_and_escape_lead_to_the_view_and_on),
        RIG_TEST(a_pixel_leads_to_the_call_that_drew_it),
        RIG_TEST(the_prompt_works_where_the_cart_is_held),
        RIG_TEST(breakpoints_follow_edits_and_are_not_saved),
        RIG_TEST(edited_code_keeps_its_lines_until_it_is_reloaded),
        RIG_TEST(a_sprite_edit_waits_for_the_next_frame),
        RIG_TEST(an_included_file_and_an_untitled_cart_have_breakpoints),
        RIG_TEST(the_pause_menu_and_rewind_work_with_breakpoints),
        RIG_TEST(a_held_cart_can_be_run_again_put_away_and_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

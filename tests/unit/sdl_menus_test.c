// The pause menu and the ways out, through the real SDL front end.
#include "support/rig.h"

#include "player/screens/stack.h"

#include <string.h>

static SDL_Joystick *start(Rig *rig, const char *code)
{
    SDL_Joystick *pad = rig_plug(rig, 0);
    rig_start(rig, code, "");
    return pad;
}

static void shut_down_by_pause_menu(Rig *rig, SDL_Joystick *pad)
{
    rig_tap(rig, pad, PAD_START);
    rig_tap(rig, pad, PAD_UP);
    assert_string_equal(rig_row(rig), "shutdown");
    rig_tap(rig, pad, PAD_A);
    assert_true(rig->shell->has_quit);
}

static void bounce_start(Rig *rig, SDL_Joystick *pad)
{
    static const int ticks[] = {0, 0, 1, 1, 2, 1, 12, 2, 1, 20};
    for (size_t i = 0; i < SDL_arraysize(ticks); i++) {
        rig_set_button(pad, PAD_START, i % 2 == 0);
        rig_run(rig, ticks[i]);
    }
}

// The device closes on its own thread. The count is put back, so that waiting adds no idle time.
static void expect_speaker_to_close(Rig *rig)
{
    int idle_ticks = rig->app.idle_ticks;
    for (int naps = 0; naps < 60000 && SDL_WasInit(SDL_INIT_AUDIO); naps++) {
        SDL_Delay(1);
        rig_run(rig, 1);
        rig->app.idle_ticks = idle_ticks;
    }
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

static void the_game_stands_still_under_the_menu(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, RIG_BUTTON_CART);
    rig_tap(rig, pad, PAD_START);
    int frames = rig_shown(rig, SHOWN_FRAMES);
    rig_run(rig, 6 * FC8_TICK_RATE);
    assert_int_equal(rig_shown(rig, SHOWN_FRAMES), frames);
    expect_speaker_to_close(rig);
    rig_tap(rig, pad, PAD_START);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
    assert_true(rig_shown(rig, SHOWN_FRAMES) > frames);
    shut_down_by_pause_menu(rig, pad);
    assert_int_equal(rig_quit(rig), 0);
}

static void a_muted_game_lets_go_of_the_speaker(void **state)
{
    Rig *rig = *state;
    start(rig, RIG_BUTTON_CART);
    rig_run(rig, 6 * FC8_TICK_RATE);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
    rig_tap_key(rig, SDL_SCANCODE_M, KMOD_LCTRL);
    rig_run(rig, 6 * FC8_TICK_RATE);
    expect_speaker_to_close(rig);
    rig_tap_key(rig, SDL_SCANCODE_M, KMOD_LCTRL);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
}

static void a_start_button_that_bounces_counts_once(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, RIG_BUTTON_CART);
    bounce_start(rig, pad);
    assert_string_equal(rig_row(rig), "continue");
    bounce_start(rig, pad);
    assert_string_equal(rig_row(rig), "");
}

static void start_and_a_typed_enter_count_once(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, RIG_BUTTON_CART);
    rig_set_button(pad, PAD_START, true);
    rig_run(rig, 3);
    rig_set_button(pad, PAD_START, false);
    rig_run(rig, 2);
    rig_tap_key(rig, SDL_SCANCODE_RETURN, 0);
    assert_string_equal(rig_row(rig), "continue");
}

static void a_bouncing_start_launches_nothing_from_the_browser(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = rig_plug(rig, 0);
    rig_write_cart(rig, "games/game.p8", RIG_BUTTON_CART);
    rig_launch(rig, path_join(rig->home.text, "games").text, "");
    bounce_start(rig, pad);
    assert_null(rig->shell->game.session);
    rig_tap(rig, pad, PAD_UP);
    rig_tap(rig, pad, PAD_A);
    assert_true(rig->shell->has_quit);
}

static void the_carts_items_get_their_buttons(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, "n=0 menuitem(2,'count',function(b) n+=1 last=b "
                                   "menuitem(nil,'count '..n) return n<2 end)\n"
                                   "function _draw() show(0,n) show(1,last) end");
    rig_tap(rig, pad, PAD_START);
    rig_choose(rig, pad, "count");
    assert_string_equal(rig_row(rig), "count 1");
    rig_tap(rig, pad, PAD_RIGHT);
    assert_string_equal(rig_row(rig), "count 2");
    rig_tap_key(rig, SDL_SCANCODE_ESCAPE, 0);
    assert_int_equal(rig_shown(rig, 0), 2);
    assert_int_equal(rig_shown(rig, 1), FC8_RIGHT);

    rig_tap(rig, pad, PAD_START);
    rig_choose(rig, pad, "count 2");
    assert_string_equal(rig_row(rig), "");
    assert_int_equal(rig_shown(rig, 0), 3);
}

static void the_breadcrumb_leads_back(void **state)
{
    Rig *rig = *state;
    rig_write_cart(rig, "part.p8", "function _draw() show(0,2) end");
    SDL_Joystick *pad =
        start(rig, "function _draw() show(0,1) if (btn(4)) load('part.p8','go home')\nend");
    rig_tap(rig, pad, PAD_A);
    rig_run(rig, 60);
    assert_int_equal(rig_shown(rig, 0), 2);
    rig_tap(rig, pad, PAD_START);
    rig_choose(rig, pad, "go home");
    rig_run(rig, 60);
    assert_int_equal(rig_shown(rig, 0), 1);
}

static void the_cart_is_reset_by_menu_and_by_key(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, RIG_BUTTON_CART);
    rig_run(rig, 100);
    rig_tap(rig, pad, PAD_START);
    rig_choose(rig, pad, "reset cart");
    assert_in_range(rig_shown(rig, SHOWN_FRAMES), 1, 20);
    rig_run(rig, 100);
    rig_tap(rig, pad, PAD_START);
    rig_tap_key(rig, SDL_SCANCODE_R, KMOD_RCTRL);
    assert_in_range(rig_shown(rig, SHOWN_FRAMES), 1, 20);
}

static void holding_pause_overrules_a_cart_that_suppresses_it(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, "function _update60() poke(0x5f30,1) end function _draw() end");
    rig_tap(rig, pad, PAD_START);
    assert_string_equal(rig_row(rig), "");
    rig_set_button(pad, PAD_START, true);
    rig_run(rig, 90);
    assert_string_equal(rig_row(rig), "continue");
}

static void select_and_start_quit_only_when_held(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, RIG_BUTTON_CART);
    rig_tap_chord(rig, pad, PAD_START);
    assert_false(rig->shell->has_quit);
    rig_set_button(pad, PAD_START, true);
    rig_set_button(pad, PAD_SELECT, true);
    rig_run(rig, 60);
    assert_true(rig->shell->has_quit);
}

static void a_busy_cart_is_marked_and_can_be_left(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, "function _update() while true do end end function _draw() end");
    const uint8_t *corner = &rig->shell->canvas.pixels[2 * FC8_WIDTH + FC8_WIDTH - 4];
    rig_run(rig, 100);
    assert_int_equal(*corner, COLOUR_BLACK);
    rig_run(rig, 30);
    assert_int_equal(*corner, COLOUR_PANEL);
    shut_down_by_pause_menu(rig, pad);
}

static void a_cart_that_never_flips_is_busy_only_once_it_stops_drawing(void **state)
{
    Rig *rig = *state;
    rig_start(rig, "for i=1,120 do pset(0,9,i) repeat until stat(1)>i end while true do end", "");
    const uint8_t *corner = &rig->shell->canvas.pixels[2 * FC8_WIDTH + FC8_WIDTH - 4];
    rig_run(rig, 4 * FC8_TICK_RATE);
    assert_int_equal(*corner, COLOUR_BLACK);
    rig_run(rig, 3 * FC8_TICK_RATE);
    assert_int_equal(*corner, COLOUR_PANEL);
}

static void a_finished_cart_offers_shutdown(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *pad = start(rig, "cls(3)");
    assert_non_null(strstr(rig->shell->notice.text, "ended"));
    shut_down_by_pause_menu(rig, pad);
}

static void a_cart_that_shuts_down_quits(void **state)
{
    Rig *rig = *state;
    rig_start(rig, "extcmd('shutdown')", "");
    assert_true(rig->shell->has_quit);
}

static void an_error_is_shown_with_its_place_source_and_calls(void **state)
{
    Rig *rig = *state;
    rig_write(rig, "part.lua", "\nfunction hop(t)\n  return t.height\nend\n");
    SDL_Joystick *pad = start(rig, "#include part.lua\nfunction _draw()\n hop()\nend");
    assert_ptr_equal(screens_top(&rig->shell->screens), &rig->shell->pause.error.base.screen);
    rig_tap_key(rig, SDL_SCANCODE_C, KMOD_LCTRL);
    char *copied = SDL_GetClipboardText();
    assert_non_null(strstr(copied, "part.lua:3\nattempt to index"));
    assert_non_null(strstr(copied, "\nreturn t.height\n"));
    assert_non_null(strstr(copied, "in hop, part.lua:3\n t=nil\nin _draw, line 7\n"));
    SDL_free(copied);

    rig_run(rig, 30);
    rig_tap(rig, pad, PAD_LEFT);
    assert_string_equal(rig_row(rig), "shutdown");
    rig_tap(rig, pad, PAD_A);
    assert_true(rig->shell->has_quit);
    assert_int_equal(rig_quit(rig), EXIT_CART_FAILED);
}

static void an_unreadable_cart_is_explained_in_the_window(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, path_join(rig->home.text, "absent.p8").text, "");
    assert_ptr_equal(screens_top(&rig->shell->screens), &rig->shell->refusal_screen.base.screen);
    assert_non_null(strstr(rig->shell->refusal_screen.base.page.plain, "absent.p8"));
    rig_tap_key(rig, SDL_SCANCODE_RIGHT, 0);
    rig_tap_key(rig, SDL_SCANCODE_RETURN, 0);
    assert_true(rig->shell->has_quit);
    assert_int_equal(rig_quit(rig), EXIT_BAD_INPUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_game_stands_still_under_the_menu),
        RIG_TEST(a_muted_game_lets_go_of_the_speaker),
        RIG_TEST(a_start_button_that_bounces_counts_once),
        RIG_TEST(start_and_a_typed_enter_count_once),
        RIG_TEST(a_bouncing_start_launches_nothing_from_the_browser),
        RIG_TEST(the_carts_items_get_their_buttons),
        RIG_TEST(the_breadcrumb_leads_back),
        RIG_TEST(the_cart_is_reset_by_menu_and_by_key),
        RIG_TEST(holding_pause_overrules_a_cart_that_suppresses_it),
        RIG_TEST(select_and_start_quit_only_when_held),
        RIG_TEST(a_busy_cart_is_marked_and_can_be_left),
        RIG_TEST(a_cart_that_never_flips_is_busy_only_once_it_stops_drawing),
        RIG_TEST(a_finished_cart_offers_shutdown),
        RIG_TEST(a_cart_that_shuts_down_quits),
        RIG_TEST(an_error_is_shown_with_its_place_source_and_calls),
        RIG_TEST(an_unreadable_cart_is_explained_in_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The studio in the SDL player: its keys, its questions, and the ways in and out.
#include "platform/files.h"
#include "studio/studio_parts.h"
#include "support/rig_sight.h"

#include <string.h>

static const char cart[] = "pico-8 cartridge\nversion 42\n__lua__\nfunction _draw() cls(11) end\n";

static void tap(Rig *rig, SDL_Scancode scancode)
{
    rig_tap_key(rig, scancode, 0);
}

static void tap_control(Rig *rig, SDL_Scancode scancode)
{
    rig_set_key(scancode, KMOD_LCTRL, true);
    rig_set_key(scancode, 0, false);
    rig_run(rig, 4);
}

static void command(Rig *rig, const char *line)
{
    rig_type(rig, line);
    tap(rig, SDL_SCANCODE_RETURN);
}

static void edit(Rig *rig)
{
    rig_launch(rig, rig_write(rig, "game.p8", cart).text, "-edit");
}

static const char *code_of(const Rig *rig)
{
    return (const char *)rig->shell->studio->workspace.document->parts[PART_CODE].bytes.bytes;
}

static bool file_holds(const Rig *rig, const char *name, const char *text)
{
    Buffer file = files_read(path_join(rig->home.text, name).text, FILES_CART_LIMIT, NULL);
    bool holds = file.bytes && strstr((const char *)file.bytes, text);
    buffer_free(&file);
    return holds;
}

static const char *title_of(const Rig *rig)
{
    return SDL_GetWindowTitle(rig->app.window.window);
}

static void close_window(Rig *rig)
{
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    rig_run(rig, 2);
}

static void a_missing_cart_is_made_when_it_is_saved(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, path_join(rig->home.text, "new").text, "-edit");
    assert_string_equal(title_of(rig), "new.p8 - fc8");
    rig_type(rig, "x=1");
    assert_string_equal(title_of(rig), "*new.p8 - fc8");
    assert_false(file_holds(rig, "new.p8", ""));
    tap_control(rig, SDL_SCANCODE_S);
    assert_true(file_holds(rig, "new.p8", "__lua__\nx=1\n"));
    assert_string_equal(title_of(rig), "new.p8 - fc8");
    assert_true(rig_shows(rig, "saved new.p8"));
}

static void an_untitled_cart_is_saved_in_the_drive(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, NULL, "-edit");
    tap(rig, SDL_SCANCODE_ESCAPE);
    rig_type(rig, "x=1");
    tap_control(rig, SDL_SCANCODE_S);
    assert_true(file_holds(rig, "carts/untitled.p8", "x=1"));
}

static void a_cart_plays_in_the_player_until_escape(void **state)
{
    Rig *rig = *state;
    rig_start(rig, RIG_BUTTON_CART, "-edit");
    SDL_Joystick *pad = rig_plug(rig, 0);
    tap_control(rig, SDL_SCANCODE_R);
    rig_tap(rig, pad, PAD_A);
    tap(rig, SDL_SCANCODE_Z);
    assert_int_equal(rig_shown(rig, SHOWN_PRESSES), 2);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(rig_row(rig), "continue");
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap_control(rig, SDL_SCANCODE_R);
    assert_int_equal(rig_shown(rig, SHOWN_PRESSES), 0);

    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_true(rig->shell->studio->is_at_prompt);
    command(rig, "presses=41");
    command(rig, "resume");
    tap(rig, SDL_SCANCODE_Z);
    assert_int_equal(rig_shown(rig, SHOWN_PRESSES), 42);
    rig_tap(rig, pad, PAD_START);
    rig_choose(rig, pad, "edit");
    assert_true(shell_status(rig->shell).is_editing);
    rig_tap_key(rig, SDL_SCANCODE_R, KMOD_LCTRL | KMOD_LSHIFT);
    assert_int_equal(rig_shown(rig, SHOWN_PRESSES), 42);
}

static void an_error_lands_at_the_prompt_and_held_keys_are_not_typed(void **state)
{
    Rig *rig = *state;
    rig_start(rig, "function _update() if (btn(4)) missing()\nend", "-edit");
    tap_control(rig, SDL_SCANCODE_R);
    rig_set_key(SDL_SCANCODE_Z, 0, true);
    rig_run(rig, 6);
    assert_true(rig_shows(rig, "runtime error"));
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_Z, SDLK_z, 0, 0}}});
    rig_type(rig, "zzz");
    assert_false(rig_shows(rig, "zzz"));
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_false(rig->shell->studio->is_at_prompt);
    assert_int_equal(rig_quit(rig), 0);
}

static void only_a_few_hotkeys_work_while_typing(void **state)
{
    Rig *rig = *state;
    rig_write(rig, "fc8/settings.txt", "hotkey_key_quit 14\n");
    edit(rig);
    tap(rig, SDL_SCANCODE_K);
    tap(rig, SDL_SCANCODE_P);
    rig_tap_key(rig, SDL_SCANCODE_M, KMOD_LCTRL | KMOD_RALT);
    assert_true(shell_status(rig->shell).is_editing);
    assert_false(rig->shell->has_quit || rig->shell->is_muted);
    tap_control(rig, SDL_SCANCODE_M);
    assert_true(rig->shell->is_muted);
    tap(rig, SDL_SCANCODE_F6);
    rig_run_until_shown(rig, "game_0.png");
    assert_true(file_holds(rig, "game_0.png", "PNG"));
    tap_control(rig, SDL_SCANCODE_R);
    tap(rig, SDL_SCANCODE_K);
    assert_true(rig->shell->has_quit);
}

static void the_text_of_a_shortcut_is_not_typed(void **state)
{
    Rig *rig = *state;
    edit(rig);
    rig_set_key(SDL_SCANCODE_1, KMOD_LCTRL, true);
    rig_type(rig, "1");
    rig_set_key(SDL_SCANCODE_8, KMOD_LCTRL | KMOD_RALT, true);
    rig_type(rig, "-");
    assert_memory_equal(code_of(rig), "-function", 9);
}

static void the_clipboard_goes_both_ways(void **state)
{
    Rig *rig = *state;
    edit(rig);
    tap_control(rig, SDL_SCANCODE_A);
    tap_control(rig, SDL_SCANCODE_C);
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, "function _draw() cls(11) end");
    SDL_free(copied);
    SDL_SetClipboardText("x=2");
    tap_control(rig, SDL_SCANCODE_V);
    assert_string_equal(code_of(rig), "x=2");
}

static void a_label_is_captured_and_can_be_undone(void **state)
{
    Rig *rig = *state;
    edit(rig);
    tap(rig, SDL_SCANCODE_F7);
    assert_true(rig_shows(rig, "run the cart"));
    tap_control(rig, SDL_SCANCODE_R);
    tap_control(rig, SDL_SCANCODE_7);
    assert_false(file_holds(rig, "game.p8", "__label__"));
    tap_control(rig, SDL_SCANCODE_S);
    assert_true(file_holds(rig, "game.p8", "__label__\nbbbbbbbb"));
    assert_non_null(rig->shell->game.session);
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap_control(rig, SDL_SCANCODE_Z);
    tap_control(rig, SDL_SCANCODE_S);
    assert_false(file_holds(rig, "game.p8", "__label__"));
}

static void quitting_asks_by_any_way_out(void **state)
{
    Rig *rig = *state;
    edit(rig);
    rig_type(rig, "x=1 ");
    close_window(rig);
    assert_true(rig_shows(rig, "game.p8 has unsaved"));
    rig_type(rig, "y");
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_false(rig_shows(rig, "unsaved"));
    assert_memory_equal(code_of(rig), "x=1 function", 12);

    tap_control(rig, SDL_SCANCODE_R);
    tap_control(rig, SDL_SCANCODE_Q);
    rig_click_text(rig, "cancel");
    command(rig, "shutdown");
    assert_false(rig->shell->has_quit);
    rig_tap(rig, rig_plug(rig, 0), PAD_A);
    assert_true(rig->shell->has_quit);
    assert_true(file_holds(rig, "game.p8", "x=1 function"));
}

static void a_failed_save_does_not_quit(void **state)
{
    Rig *rig = *state;
    rig_write(rig, "file", "");
    rig_launch(rig, path_join(rig->home.text, "file/new.p8").text, "-edit");
    rig_type(rig, "x=1");
    close_window(rig);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_true(rig_shows(rig, "not saved"));
    tap(rig, SDL_SCANCODE_RETURN);
    assert_false(rig->shell->has_quit);
    assert_string_equal(code_of(rig), "x=1");
}

static void work_is_offered_after_a_signal_but_not_once_refused(void **state)
{
    Rig *rig = *state;
    edit(rig);
    rig_type(rig, "x=1 ");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    rig_run(rig, 1);
    assert_true(rig->shell->has_quit);
    rig_quit(rig);

    rig_launch(rig, NULL, "-edit");
    rig_click_text(rig, "ask next time");
    rig_quit(rig);
    rig_launch(rig, NULL, "-edit");
    tap(rig, SDL_SCANCODE_RETURN);
    assert_memory_equal(code_of(rig), "x=1 function", 12);
    close_window(rig);
    rig_click_text(rig, "don't save");
    assert_true(rig->shell->has_quit);
    rig_quit(rig);

    rig_launch(rig, NULL, "-edit");
    assert_false(rig_shows(rig, "recover"));
    assert_false(file_holds(rig, "game.p8", "x=1"));
}

static void a_file_that_changed_here_and_outside_is_asked_about(void **state)
{
    Rig *rig = *state;
    edit(rig);
    rig_type(rig, "x=1 ");
    rig_write(rig, "game.p8", "pico-8 cartridge\nversion 42\n__lua__\ntheirs=1\n");
    tap_control(rig, SDL_SCANCODE_S);
    assert_true(file_holds(rig, "game.p8", "theirs"));
    rig_click_text(rig, "take the disk's");
    assert_string_equal(code_of(rig), "theirs=1");
    tap_control(rig, SDL_SCANCODE_Z);
    assert_memory_equal(code_of(rig), "x=1 function", 12);
}

static void a_dropped_cart_is_opened_after_asking(void **state)
{
    Rig *rig = *state;
    edit(rig);
    rig_drop(rig, rig_write(rig, "bad.p8.png", "not a picture").text);
    assert_true(rig_shows(rig, "cannot open it"));
    tap(rig, SDL_SCANCODE_RETURN);
    rig_type(rig, "x=1 ");
    rig_drop(rig, rig_write_cart(rig, "other.p8", "other=1").text);
    assert_true(rig_shows(rig, "save before loading?"));
    tap(rig, SDL_SCANCODE_RETURN);
    assert_true(file_holds(rig, "game.p8", "x=1"));
    assert_non_null(strstr(code_of(rig), "other=1"));
    assert_string_equal(title_of(rig), "other.p8 - fc8");
}

static void work_waits_behind_the_browser(void **state)
{
    Rig *rig = *state;
    edit(rig);
    SDL_Joystick *pad = rig_plug(rig, 0);
    rig_type(rig, "x=1 ");
    tap(rig, SDL_SCANCODE_ESCAPE);
    command(rig, "splore");
    assert_true(shell_status(rig->shell).is_browsing);
    tap(rig, SDL_SCANCODE_RETURN);
    rig_click_text(rig, "studio");
    assert_string_equal(title_of(rig), "*game.p8 - fc8");
    command(rig, "splore");
    tap(rig, SDL_SCANCODE_RETURN);
    rig_click_text(rig, "shutdown");
    assert_true(rig_shows(rig, "save before quitting?"));
    rig_tap(rig, pad, PAD_B);
    assert_false(rig->shell->has_quit);
    assert_memory_equal(code_of(rig), "x=1 function", 12);
}

static void edit_is_offered_once_a_keyboard_is_seen(void **state)
{
    Rig *rig = *state;
    rig_start(rig, RIG_BUTTON_CART, "");
    SDL_Joystick *pad = rig_plug(rig, 0);
    // As a handheld's buttons may come.
    tap(rig, SDL_SCANCODE_X);
    tap(rig, SDL_SCANCODE_RETURN);
    tap(rig, SDL_SCANCODE_UP);
    assert_true(rig_shows(rig, "browse carts"));
    assert_false(rig_shows(rig, "edit"));
    tap(rig, SDL_SCANCODE_H);
    rig_choose(rig, pad, "edit");
    assert_non_null(strstr(code_of(rig), "presses=0"));
    assert_false(rig->shell->studio->is_at_prompt);
}

static void the_browser_edits_the_cart_under_its_cursor(void **state)
{
    Rig *rig = *state;
    rig_write_cart(rig, "carts/mine.p8", "mine=1");
    rig_launch(rig, NULL, "");
    rig_run_until_shown(rig, "mine");
    tap(rig, SDL_SCANCODE_RETURN);
    assert_true(rig_shows(rig, "favourite"));
    assert_false(rig_shows(rig, "edit") || rig_shows(rig, "studio"));
    tap(rig, SDL_SCANCODE_H);
    rig_click_text(rig, "edit");
    assert_non_null(strstr(code_of(rig), "mine=1"));
}

static void an_exported_game_has_no_studio(void **state)
{
    Rig *rig = *state;
    rig->exported_title = "game";
    rig_start(rig, RIG_BUTTON_CART, "-edit");
    tap(rig, SDL_SCANCODE_H);
    tap(rig, SDL_SCANCODE_RETURN);
    tap(rig, SDL_SCANCODE_UP);
    assert_true(rig_shows(rig, "reset cart"));
    assert_false(rig_shows(rig, "edit"));
}

static void an_idle_studio_stands_still(void **state)
{
    Rig *rig = *state;
    edit(rig);
    Canvas first = *shell_draw(rig->shell);
    rig_run(rig, 24);
    assert_memory_not_equal(&first, shell_draw(rig->shell), sizeof first);
    rig_run(rig, 6 * FC8_TICK_RATE);
    for (int tick = 0; tick < FC8_TICK_RATE; tick++) {
        shell_tick(rig->shell);
        assert_false(rig->shell->studio->is_stale || shell_status(rig->shell).is_moving);
    }
    assert_memory_equal(&first, shell_draw(rig->shell), sizeof first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_missing_cart_is_made_when_it_is_saved),
        RIG_TEST(an_untitled_cart_is_saved_in_the_drive),
        RIG_TEST(a_cart_plays_in_the_player_until_escape),
        RIG_TEST(an_error_lands_at_the_prompt_and_held_keys_are_not_typed),
        RIG_TEST(only_a_few_hotkeys_work_while_typing),
        RIG_TEST(the_text_of_a_shortcut_is_not_typed),
        RIG_TEST(the_clipboard_goes_both_ways),
        RIG_TEST(a_label_is_captured_and_can_be_undone),
        RIG_TEST(quitting_asks_by_any_way_out),
        RIG_TEST(a_failed_save_does_not_quit),
        RIG_TEST(work_is_offered_after_a_signal_but_not_once_refused),
        RIG_TEST(a_file_that_changed_here_and_outside_is_asked_about),
        RIG_TEST(a_dropped_cart_is_opened_after_asking),
        RIG_TEST(work_waits_behind_the_browser),
        RIG_TEST(edit_is_offered_once_a_keyboard_is_seen),
        RIG_TEST(the_browser_edits_the_cart_under_its_cursor),
        RIG_TEST(an_exported_game_has_no_studio),
        RIG_TEST(an_idle_studio_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

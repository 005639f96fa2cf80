// What docs/library.md promises of the public functions.
#include "support/cart_samples.h"

#include "fc8/fc8.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { TEXT_SIZE = 512, FREE_RAM = 0x4300, START_TICKS = 10 };

static void run_ticks(fc8_console *console, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        fc8_tick(console, &(fc8_input){0});
}

static fc8_console *start_in(fc8_console *console, const char *code)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, SAMPLE_HEADER "__lua__\n%s\n", code);
    fc8_cart *cart = sample_parse(text, NULL);
    fc8_start(console, cart, "");
    fc8_cart_free(cart);
    run_ticks(console, START_TICKS);
    return console;
}

static int ram_at(const fc8_console *console, uint16_t address)
{
    uint8_t byte;
    fc8_read_ram(console, address, &byte, 1);
    return byte;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is fc8_includer's
static uint8_t *refuse_include(void *user, const char *name, size_t *size, fc8_message *why)
{
    (void)size;
    ++*(int *)user;
    snprintf(why->text, sizeof why->text, "no %s", name);
    return NULL;
}

static void carts_are_refused_with_no_why(void **state)
{
    (void)state;
    static const char *const files[] = {"", "no cart", "\x89PNG\r\n\x1a\nshort",
                                        SAMPLE_HEADER "__lua__\n#include lost.lua\n"};
    int asked = 0;
    fc8_includer includer = {&asked, refuse_include};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        assert_null(fc8_cart_parse((const uint8_t *)files[i], strlen(files[i]), &includer, NULL));
    assert_int_equal(asked, 1);

    size_t size;
    static const uint8_t rom[FC8_ROM_SIZE];
    assert_null(fc8_cart_rewrite((const uint8_t *)"no cart", 7, rom, NULL, &size, NULL));
    uint32_t seed = 1;
    fc8_cart *too_long = sample_random_cart(&seed, FC8_CHARACTER_LIMIT + 1);
    assert_null(fc8_cart_write(too_long, FC8_FORMAT_PNG, &size, NULL));
    assert_null(fc8_cart_write(too_long, FC8_FORMAT_ROM, &size, NULL));
    fc8_cart_free(too_long);
}

static void states_are_taken_and_refused_with_no_why(void **state)
{
    (void)state;
    fc8_console *console = start_in(fc8_create(NULL), "function _draw() end");
    size_t size;
    uint8_t *saved = fc8_save_state(console, &size);
    assert_true(fc8_load_state(console, saved, size, NULL));
    assert_false(fc8_load_state(console, saved, size / 2, NULL));
    assert_false(fc8_load_state(start_in(console, "other=1"), saved, size, NULL));
    fc8_free(saved);
    fc8_destroy(console);
}

static void ram_is_what_the_cart_peeks_and_pokes(void **state)
{
    (void)state;
    fc8_console *console = start_in(
        fc8_create(NULL), "poke(0x5f55,0) sset(0,0,9) function _draw() poke(0x4300,@-1+@0) end");
    assert_int_equal(ram_at(console, 0x6000), 9);
    fc8_write_ram(console, 0xffff, (const uint8_t[]){20, 3}, 2);
    run_ticks(console, 2);
    assert_int_equal(ram_at(console, FREE_RAM), 23);
    fc8_destroy(console);
}

static void ram_equals_what_was_read_of_it_and_nothing_else(void **state)
{
    (void)state;
    static uint8_t copy[FC8_RAM_SIZE];
    fc8_console *console = start_in(fc8_create(NULL), "poke(0x8000,5) poke(0x5f54,0x80)");
    fc8_read_ram(console, 0, copy, sizeof copy);
    assert_int_equal(copy[0], 5);
    assert_true(fc8_ram_equals(console, copy));
    for (size_t address = 0; address < FC8_RAM_SIZE; address += 0x1111) {
        copy[address] ^= 1;
        assert_false(fc8_ram_equals(console, copy));
        copy[address] ^= 1;
    }
    fc8_destroy(console);
}

static int32_t count_seeds(void *user, uint64_t tick)
{
    (void)tick;
    return ++*(int *)user;
}

static void fields_past_a_programs_size_are_left_alone(void **state)
{
    (void)state;
    static const char code[] =
        "poke(0x5f2d,1) function _update60() poke(0x4300,btn(),stat(32)) end";
    int seeds = 0;
    fc8_host host = {.user = &seeds, .seed = count_seeds};
    fc8_destroy(start_in(fc8_create_sized(&host, offsetof(fc8_host, seed)), code));
    assert_int_equal(seeds, 0);
    fc8_console *console = start_in(fc8_create(&host), code);
    assert_int_equal(seeds, 1);

    fc8_input input = {.buttons = {FC8_X}, .mouse_x = 50};
    for (int tick = 0; tick < 2; tick++)
        fc8_tick_sized(console, &input, offsetof(fc8_input, mouse_x));
    assert_int_equal(ram_at(console, FREE_RAM), FC8_X);
    assert_int_equal(ram_at(console, FREE_RAM + 1), 0);
    for (int tick = 0; tick < 2; tick++)
        fc8_tick(console, &input);
    assert_int_equal(ram_at(console, FREE_RAM + 1), 50);

    fc8_status status = {.frame_rate = -1};
    fc8_get_status_sized(console, &status, offsetof(fc8_status, frame_rate));
    assert_int_equal(status.ticks, START_TICKS + 4);
    assert_int_equal(status.frame_rate, -1);
    fc8_destroy(console);
}

static void every_listed_function_has_help_and_is_a_global(void **state)
{
    (void)state;
    fc8_console *console = fc8_create(NULL);
    size_t count = 0;
    for (const fc8_function *function; (function = fc8_function_at(count)); count++) {
        char code[TEXT_SIZE / 2];
        snprintf(code, sizeof code, "poke(0x4300,#type(%s))", function->name);
        if (!*function->help || ram_at(start_in(console, code), FREE_RAM) != strlen("function"))
            fail_msg("%s has no help, or is no function", function->name);
    }
    assert_true(count > 100);
    fc8_destroy(console);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(carts_are_refused_with_no_why),
        cmocka_unit_test(states_are_taken_and_refused_with_no_why),
        cmocka_unit_test(ram_is_what_the_cart_peeks_and_pokes),
        cmocka_unit_test(ram_equals_what_was_read_of_it_and_nothing_else),
        cmocka_unit_test(fields_past_a_programs_size_are_left_alone),
        cmocka_unit_test(every_listed_function_has_help_and_is_a_global),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

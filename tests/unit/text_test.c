#include "core/gfx/text.h"
#include "support/cart_samples.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum { ROUNDS = 2000, TEXT_SIZE = 40 };

static size_t skip_no_notes(void *user, const uint8_t *text, size_t size)
{
    (void)user, (void)text, (void)size;
    return 0;
}

static void fill_randomly(uint8_t *bytes, int size, uint32_t *seed)
{
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(sample_random(seed) >> 8);
}

static int pick(uint32_t *seed, int low, int high)
{
    return low + (int)((sample_random(seed) >> 8) % (uint32_t)(high - low + 1));
}

static Ram *fresh_ram(void)
{
    Ram *ram = calloc(1, sizeof *ram);
    assert_non_null(ram);
    ram_reset_registers(ram);
    return ram;
}

static PrintJob job_for(Ram *ram, const uint8_t *text, int size, bool scrolls)
{
    PrintJob job = {.ram = ram, .text = text, .size = size, .play = skip_no_notes};
    text_begin(&job.printer, ram, scrolls);
    return job;
}

static void vary_font_and_place(Ram *ram, uint32_t *seed)
{
    fill_randomly(ram->bytes + RAM_FONT, 2048, seed);
    for (int i = 0; i < 5; i++)
        ram->bytes[RAM_FONT + i] %= 11;
    for (int i = 0; i < 4; i++)
        ram->bytes[RAM_CLIP + i] = (uint8_t)(pick(seed, 0, 40) + i / 2 * 90);
    ram->bytes[RAM_PRINT_DEFAULTS] = (uint8_t)(pick(seed, 0, 255) & (TEXT_CUSTOM_FONT | 3));
    ram->bytes[RAM_MISC_FLAGS] = (uint8_t)(pick(seed, 0, 1) << 7);
    text_set_home(ram, (Point){pick(seed, -40, 130), pick(seed, -10, 130)});
}

static void the_short_cut_for_plain_text_changes_nothing(void **state)
{
    (void)state;
    Ram *quick = fresh_ram(), *slow = fresh_ram();
    uint32_t seed = 1;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t text[TEXT_SIZE];
        for (int i = 0; i < TEXT_SIZE; i++)
            text[i] = (uint8_t)pick(&seed, 16, 255);
        vary_font_and_place(quick, &seed);
        quick->bytes[RAM_PEN] = (uint8_t)round;
        *slow = *quick;
        PrintJob plain = job_for(quick, text, TEXT_SIZE, round % 2);
        PrintJob outlined = job_for(slow, text, TEXT_SIZE, round % 2);
        outlined.printer.outline = 0x100; // an outline, but on no side
        assert_int_equal(text_run(&plain), TEXT_DONE);
        assert_int_equal(text_run(&outlined), TEXT_DONE);
        outlined.printer.outline = 0;
        assert_memory_equal(&plain.printer, &outlined.printer, sizeof plain.printer);
        assert_int_equal(memcmp(quick->bytes, slow->bytes, RAM_SIZE), 0);
    }
    free(quick);
    free(slow);
}

static void a_long_run_of_codes_is_done_in_parts(void **state)
{
    (void)state;
    static const uint8_t clears[] = "\x01\xff\x06"
                                    "c5"; // 168 times
    enum { CODE_SIZE = sizeof clears - 1, CODES = 20, CLEAR_CYCLES = 2048 };
    uint8_t text[CODES * CODE_SIZE];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = clears[i % CODE_SIZE];
    Ram *ram = fresh_ram();
    PrintJob job = job_for(ram, text, sizeof text, false);
    int cleared = 0;
    for (TextStop stop = TEXT_RESTS; stop != TEXT_DONE;) {
        stop = text_run(&job);
        assert_in_range(job.cycles / CLEAR_CYCLES, 1, 512);
        cleared += job.cycles / CLEAR_CYCLES;
    }
    assert_int_equal(cleared, CODES * 168);
    free(ram);
}

static void any_unpacked_state_draws_only_on_the_screen(void **state)
{
    (void)state;
    Ram *ram = fresh_ram(), *before = fresh_ram();
    uint32_t seed = 2;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t text[TEXT_SIZE];
        for (int i = 0; i < TEXT_SIZE; i++) {
            text[i] = (uint8_t)(i % 3 ? pick(&seed, 1, 127) : pick(&seed, 1, 15));
            text[i] += text[i] == '@' || text[i] == '!'; // these poke
        }
        int32_t fields[PRINTER_FIELDS];
        for (int i = 0; i < PRINTER_FIELDS; i++)
            fields[i] = (int32_t)sample_random(&seed) >> pick(&seed, 0, 1) * pick(&seed, 16, 31);
        vary_font_and_place(ram, &seed);
        *before = *ram;
        PrintJob job = job_for(ram, text, TEXT_SIZE, false);
        text_unpack(&job.printer, fields);
        while (text_run(&job) != TEXT_DONE)
            job.printer.frames_to_wait = 0;
        memcpy(before->bytes + RAM_PEN, ram->bytes + RAM_PEN, RAM_CAMERA - RAM_PEN);
        memcpy(gfx_screen(before), gfx_screen(ram), RAM_PAGE_SIZE);
        assert_int_equal(memcmp(before->bytes, ram->bytes, RAM_SIZE), 0);
    }
    free(ram);
    free(before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_short_cut_for_plain_text_changes_nothing),
        cmocka_unit_test(a_long_run_of_codes_is_done_in_parts),
        cmocka_unit_test(any_unpacked_state_draws_only_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "core/cart/pack.h"
#include "core/cart/unpack.h"
#include "support/cart_samples.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static void assert_unpacks(const void *stored, size_t size, const char *expected)
{
    size_t code_size = 0;
    char *code = unpack_code(stored, size, &code_size, NULL);
    assert_non_null(code);
    assert_int_equal(code_size, strlen(expected));
    assert_string_equal(code, expected);
    free(code);
}

static size_t assert_round_trip(const char *code)
{
    size_t size = 0;
    uint8_t *packed = pack_code(code, strlen(code), &size);
    assert_non_null(packed);
    assert_int_equal(packed[6] << 8 | packed[7], size & 0xffff);
    assert_unpacks(packed, size, code);
    free(packed);
    return size;
}

#define ASSERT_UNPACKS(literal, expected) assert_unpacks(literal, sizeof(literal) - 1, expected)

static void plain_code_ends_at_a_zero_or_fills_its_room(void **state)
{
    (void)state;
    ASSERT_UNPACKS("a=1\0junk", "a=1");
    ASSERT_UNPACKS("a=1", "a=1");
}

static void the_old_packing_has_common_characters_literals_and_copies(void **state)
{
    (void)state;
    ASSERT_UNPACKS(":c:\0\0\x08\0\0\x0d\0Z\x3c\x32\x3b", "aZaZaZa_");
}

static void the_old_packing_loses_the_fallback_at_its_end(void **state)
{
    (void)state;
    static const char *const codes[][2] = {
        {"a=1 if(_update60)_update=function()_update60()_update60()end", "a=1 "},
        {"if(_update60)_update=function()_update60()_update_buttons()_update60()end", ""},
        {"if(_update60)_update=function()_update60()_update60()end\n",
         "if(_update60)_update=function()_update60()_update60()end\n"},
    };
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        size_t size = strlen(codes[i][0]);
        char stored[256] = {':', 'c', ':', [5] = (char)size};
        for (size_t place = 0; place < size; place++)
            stored[9 + 2 * place] = codes[i][0][place];
        assert_unpacks(stored, sizeof stored, codes[i][1]);
    }
}

static void pxa_has_literals_copies_and_raw_runs(void **state)
{
    (void)state;
    static const char *const fields[] = {
        "1 110 100011",                      // rank 97
        "0 11 00000 111 100",                // offset 1, length 11
        "0 10 0000000000 01011010 00000000", // a raw Z
        "1 0 0000",                          // rank 0
    };
    uint8_t stored[24] = "\0pxa\0\x0e";
    size_t bit = 64;
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        for (const char *digit = fields[i]; *digit; digit++) {
            stored[bit / 8] |= (uint8_t)((*digit == '1') << bit % 8);
            bit += *digit != ' ';
        }
    }
    assert_unpacks(stored, sizeof stored, "aaaaaaaaaaaaZa");
}

static void damaged_code_is_refused(void **state)
{
    (void)state;
    static const char damaged[][12] = {
        ":c:\0\0\x09\0\0\x0d\x3c\x32",     // a copy from before the start
        ":c:\0\0\x09\0\0\x0d\x0d\x0d\x0d", // cut short
        "\0pxa\0\x09\0\0\xff\xff\xff",     // a rank past 255
        "\0pxa\0\x09\0\0\x06",             // a copy from before the start
    };
    for (size_t i = 0; i < sizeof damaged / sizeof *damaged; i++)
        sample_assert_refused(damaged[i], sizeof damaged[i], "damaged");
}

static void packing_then_unpacking_gives_the_code(void **state)
{
    (void)state;
    uint32_t seed = 1;
    for (size_t size = 0; size <= FC8_CHARACTER_LIMIT; size += size < 40 ? 1 : size / 2) {
        char *code = sample_random_code(&seed, size);
        assert_round_trip(code);
        free(code);
    }
}

static void noise_grows_by_a_few_bytes_at_most(void **state)
{
    (void)state;
    uint32_t seed = 2;
    char code[2001] = {0};
    for (size_t i = 0; i < 2000; i++)
        code[i] = (char)(1 + sample_random(&seed) % 255);
    assert_in_range(assert_round_trip(code), 1900, 2000 + 8 + 3);
}

static void the_longest_run_costs_three_bits_for_seven_characters(void **state)
{
    (void)state;
    static char code[FC8_CHARACTER_LIMIT + 1];
    memset(code, '0', FC8_CHARACTER_LIMIT);
    size_t least = FC8_CHARACTER_LIMIT / 7 * 3 / 8;
    assert_in_range(assert_round_trip(code), least, least + least / 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_code_ends_at_a_zero_or_fills_its_room),
        cmocka_unit_test(the_old_packing_has_common_characters_literals_and_copies),
        cmocka_unit_test(the_old_packing_loses_the_fallback_at_its_end),
        cmocka_unit_test(pxa_has_literals_copies_and_raw_runs),
        cmocka_unit_test(damaged_code_is_refused),
        cmocka_unit_test(packing_then_unpacking_gives_the_code),
        cmocka_unit_test(noise_grows_by_a_few_bytes_at_most),
        cmocka_unit_test(the_longest_run_costs_three_bits_for_seven_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

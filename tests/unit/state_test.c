// Save states: a restored console goes on as the one that was saved, and a bad state changes
// nothing.
#include "base/little_endian.h"
#include "core/builtins/builtins.h"
#include "support/autoplayer.h"
#include "support/cart_samples.h"
#include "support/interrupted_carts.h"
#include "support/scratch.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { TICKS = 40, VERSION_AT = 8, CHECKSUM_AT = 16, HEADER_SIZE = 20 };

typedef struct {
    const char *code;
    uint32_t sums[TICKS];
    size_t printed;
    fc8_phase phase;
} Run;

static void *play_through(void *context)
{
    Run *run = context;
    Autoplayer player = {.other_code = INTERRUPTED_OTHER_CART};
    autoplayer_start(&player, run->code);
    for (int tick = 0; tick < TICKS; tick++)
        run->sums[tick] = autoplayer_tick(&player);
    run->printed = strlen(player.printed);
    run->phase = fc8_get_status(player.console).phase;
    autoplayer_close(&player);
    return NULL;
}

// Each state is saved from a console that was itself restored a tick earlier, so whatever any state
// loses is lost to the end.
static void restores_at_every_tick(void **state)
{
    const struct InterruptedCart *cart = *state;
    Run whole = {.code = cart->code};
    play_through(&whole);
    assert_true(whole.printed > 0);
    assert_int_equal(whole.phase, strstr(cart->name, "error") ? FC8_FAILED : FC8_RUNNING);

    Autoplayer players[2] = {{.other_code = INTERRUPTED_OTHER_CART}};
    autoplayer_start(&players[0], cart->code);
    for (int tick = 0; tick < TICKS; tick++) {
        Autoplayer *next = &players[(tick + 1) % 2];
        autoplayer_copy(next, &players[tick % 2], cart->code);
        if (autoplayer_tick(next) != whole.sums[tick])
            fail_msg("tick %d differs", tick);
    }
    autoplayer_close(&players[0]);
    autoplayer_close(&players[1]);
}

static void consoles_side_by_side_share_nothing(void **state)
{
    (void)state;
    static Run alone[INTERRUPTED_CARTS], together[INTERRUPTED_CARTS];
    pthread_t threads[INTERRUPTED_CARTS];
    for (int index = 0; index < INTERRUPTED_CARTS; index++) {
        alone[index].code = together[index].code = interrupted_carts[index].code;
        play_through(&alone[index]);
    }
    for (int index = 0; index < INTERRUPTED_CARTS; index++)
        assert_int_equal(pthread_create(&threads[index], NULL, play_through, &together[index]), 0);
    for (int index = 0; index < INTERRUPTED_CARTS; index++) {
        pthread_join(threads[index], NULL);
        assert_memory_equal(alone[index].sums, together[index].sums, sizeof alone->sums);
    }
}

static uint8_t *state_of(const char *code, size_t *size)
{
    Autoplayer player = {.other_code = INTERRUPTED_OTHER_CART};
    autoplayer_start(&player, code);
    for (int tick = 0; tick < TICKS; tick++)
        autoplayer_tick(&player);
    uint8_t *bytes = fc8_save_state(player.console, size);
    autoplayer_close(&player);
    assert_non_null(bytes);
    return bytes;
}

// The game must go on as if nothing had been tried.
static void expect_refusal(const char *code, const char *other_code, const uint8_t *bytes,
                           size_t size, const char *reason)
{
    Autoplayer player = {.other_code = other_code}, undisturbed = player;
    autoplayer_start(&player, code);
    autoplayer_start(&undisturbed, code);
    for (int tick = 0; tick < 6; tick++) {
        fc8_message why = {""};
        assert_false(fc8_load_state(player.console, bytes, size, &why));
        sample_assert_holds(why.text, reason);
        assert_int_equal(autoplayer_tick(&player), autoplayer_tick(&undisturbed));
    }
    autoplayer_close(&player);
    autoplayer_close(&undisturbed);
}

static void damage_is_refused_with_its_reason(void **state)
{
    (void)state;
    const char *code = interrupted_carts[1].code;
    size_t size = 0;
    uint8_t *bytes = state_of(code, &size);
    expect_refusal(code, NULL, bytes, 0, "not an fc8 save state");
    expect_refusal(code, NULL, bytes + 1, size - 1, "not an fc8 save state");
    expect_refusal(code, NULL, bytes, size - 1, "cut short");
    for (size_t place = CHECKSUM_AT; place < size; place += size / 8) {
        bytes[place] ^= 4;
        expect_refusal(code, NULL, bytes, size, "checksum is wrong");
        bytes[place] ^= 4;
    }

    // This shows only at the very end, when the whole console has been overwritten.
    bytes[size - 1] |= 0x80;
    store32(bytes + CHECKSUM_AT, crc32(0, bytes + HEADER_SIZE, size - HEADER_SIZE));
    expect_refusal(code, NULL, bytes, size, "is damaged");
    bytes[VERSION_AT]++;
    expect_refusal(code, NULL, bytes, size, "newer fc8");
    free(bytes);
}

static void another_cart_is_refused_with_its_reason(void **state)
{
    (void)state;
    const char *code = "for i=1,9 do printh(rnd()) flip() end load('other','back')";
    size_t size = 0;
    uint8_t *bytes = state_of(code, &size);
    expect_refusal(interrupted_carts[0].code, INTERRUPTED_OTHER_CART, bytes, size,
                   "of another cart");
    expect_refusal(code, INTERRUPTED_OTHER_CART " x=1", bytes, size, "code has since changed");
    expect_refusal(code, NULL, bytes, size, "there is no other cart");
    free(bytes);
}

static void expect_continuations(const char *path, int expected)
{
    FILE *list = fopen(path, "r");
    assert_non_null(list);
    int count = 0;
    for (char name[32]; fscanf(list, "%31s", name) == 1; count++)
        if (!builtins_find(name))
            fail_msg("a save state may be waiting in %s", name);
    fclose(list);
    assert_int_equal(count, expected);
}

// The stored states are inside only some of them.
static void the_continuations_of_every_version_are_all_there(void **state)
{
    (void)state;
    expect_continuations(FC8_SOURCE_DIR "/tests/samples/continuations-1.txt", 32);
    expect_continuations(FC8_SOURCE_DIR "/tests/samples/continuations-2.txt", 4);
}

int main(void)
{
    enum { OTHERS = 4 };
    struct CMUnitTest tests[OTHERS + INTERRUPTED_CARTS] = {
        cmocka_unit_test(consoles_side_by_side_share_nothing),
        cmocka_unit_test(damage_is_refused_with_its_reason),
        cmocka_unit_test(another_cart_is_refused_with_its_reason),
        cmocka_unit_test(the_continuations_of_every_version_are_all_there),
    };
    for (int index = 0; index < INTERRUPTED_CARTS; index++)
        tests[OTHERS + index] =
            (struct CMUnitTest){.name = interrupted_carts[index].name,
                                .test_func = restores_at_every_tick,
                                .initial_state = (void *)&interrupted_carts[index]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The screens of _map_display() are in states and snapshots, but only once a cart uses them.
#include "core/memory/screens.h"
#include "support/autoplayer.h"
#include "support/scratch.h"

#include <stdlib.h>

enum { FIRST_USE = 6, TICKS = 20, SPARE_SIZE = (SCREENS - 1) * RAM_PAGE_SIZE };

// From tick FIRST_USE on, each tick shows what one of the spare screens has gathered.
static const char code[] = "poke(0x5f36,1) n=0 function _update60() n+=1 if n>6 then\n"
                           "pset(n,stat(3),7) _map_display(n%3+1) pset(n,9,n)\n"
                           "memcpy(0x8000,0x6000,0x2000) _map_display(0)\n"
                           "memcpy(0x6000,0x8000,0x2000) _map_display(n%4) end end";

static void play(Autoplayer *player, int ticks)
{
    while (ticks-- > 0)
        autoplayer_tick(player);
}

static size_t state_size(const Autoplayer *player)
{
    size_t size = 0;
    free(fc8_save_state(player->console, &size));
    return size;
}

static void a_state_holds_them_once_they_are_used(void **state)
{
    (void)state;
    Autoplayer player = {0}, copy = {0};
    autoplayer_start(&player, code);
    play(&player, FIRST_USE - 1);
    size_t before = state_size(&player);
    play(&player, TICKS);
    assert_true(state_size(&player) >= before + SPARE_SIZE - RAM_PAGE_SIZE / 8);
    autoplayer_copy(&copy, &player, code);
    for (int tick = 0; tick < TICKS; tick++)
        assert_int_equal(autoplayer_tick(&copy), autoplayer_tick(&player));
    autoplayer_close(&player);
    autoplayer_close(&copy);
}

// Returns the size of the snapshot.
static size_t go_back_to(int start)
{
    Autoplayer player = {0};
    autoplayer_start(&player, code);
    play(&player, start);
    size_t size = 0;
    const void *snapshot = fc8_snapshot(player.console, &size);
    void *kept = malloc(size);
    assert_non_null(kept);
    memcpy(kept, snapshot, size);
    static uint8_t pictures[2][TICKS][FC8_PIXELS];
    for (int pass = 0; pass < 2; pass++) {
        for (int tick = 0; tick < TICKS; tick++) {
            autoplayer_tick(&player);
            fc8_picture(player.console, pictures[pass][tick]);
        }
        fc8_restore(player.console, kept, size);
    }
    free(kept);
    autoplayer_close(&player);
    assert_memory_equal(pictures[0], pictures[1], sizeof pictures[0]);
    return size;
}

static void a_snapshot_holds_them_once_they_are_used(void **state)
{
    (void)state;
    size_t before = go_back_to(FIRST_USE - 1);
    assert_true(go_back_to(FIRST_USE + SCREENS) >= before + SPARE_SIZE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_holds_them_once_they_are_used),
        cmocka_unit_test(a_snapshot_holds_them_once_they_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

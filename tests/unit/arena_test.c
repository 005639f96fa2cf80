// The Lua arena. The first tests end it at each of its grains in turn, so that every allocation
// which needs new room fails once: while compiling, while playing and while loading a state.
#include "core/console/console.h"
#include "core/vm/objects.h"
#include "support/autoplayer.h"
#include "support/cart_samples.h"
#include "support/scratch.h"

#include <stdlib.h>

static const char code[] =
    "local t,s={},'a' for i=1,20 do t[i]={i} t['k'..i]=function() return i end s..=i end\n"
    "local function deep(n,...) return n>0 and deep(n-1,n,...)+1 or yield(#split(s,1)) end\n"
    "menuitem(1,'m',function() t[t]=pack(1,2,3) end)\n"
    "local c=cocreate(deep) local ok,size=coresume(c,12) assert(ok,size)\n"
    "for v in all(t) do s..=tostr(v[1],1) end print('\\^d1a') flip()\n"
    "printh(size..' '..#s..' '..#t..' '..#trace(c)\\1000)";

static const char printed[] = "32 252 20 0\n";

enum { TICKS = 8, LEAST_ROOM = 2048 };

static void play(Autoplayer *player, int ticks)
{
    fc8_input input = {0};
    for (int tick = 0; tick < ticks; tick++)
        fc8_tick(player->console, &input);
}

static void a_cart_ends_with_a_message(void **state)
{
    (void)state;
    Autoplayer player = {0};
    int failures = 0;
    for (size_t room = LEAST_ROOM; !*player.printed; room += ARENA_GRAIN) {
        autoplayer_start(&player, code);
        player.console->memory_size = room;
        for (int tick = 0; tick < TICKS && !fc8_failure(player.console); tick++)
            play(&player, 1);
        const fc8_error *error = fc8_failure(player.console);
        if (error)
            sample_assert_holds(error->message.text, "out of memory");
        else
            assert_string_equal(player.printed, printed);
        failures += error != NULL;
    }
    assert_true(failures > 1000);
    autoplayer_close(&player);
}

static void a_state_is_refused_and_the_game_goes_on(void **state)
{
    (void)state;
    Autoplayer player = {0};
    autoplayer_start(&player, code);
    play(&player, 1);
    size_t size = 0;
    uint8_t *bytes = fc8_save_state(player.console, &size);
    fc8_message why;
    int refusals = 0;
    player.console->memory_size = LEAST_ROOM;
    for (; !fc8_load_state(player.console, bytes, size, &why); refusals++) {
        sample_assert_holds(why.text, "not enough memory");
        player.console->memory_size += ARENA_GRAIN;
    }
    assert_true(refusals > 1000);

    player.console->memory_size = CONSOLE_MEMORY_SIZE;
    assert_true(fc8_load_state(player.console, bytes, size, &why));
    player.console->memory_size = LEAST_ROOM + (size_t)refusals / 2 * ARENA_GRAIN;
    assert_false(fc8_load_state(player.console, bytes, size, &why));
    play(&player, TICKS);
    assert_string_equal(player.printed, printed);
    free(bytes);
    autoplayer_close(&player);
}

// About 1 MiB is in use, in blocks of every size and age, which scatter the free room.
static void an_hour_of_garbage_keeps_the_arena_small(void **state)
{
    (void)state;
    Autoplayer player = {0};
    autoplayer_start(&player, "kept,s={},'a' for i=1,12 do s..=s end\n"
                              "function _update() kept[rnd(rnd(200))\\1]=\n"
                              " {sub(s,rnd(#s)),cocreate(t),unpack(kept,-rnd(99),-1)} end");
    play(&player, 60 * 60 * FC8_TICK_RATE);
    assert_in_range(player.console->machine.vm.arena.top, 0, 5 << 20);
    assert_int_equal(fc8_get_status(player.console).phase, FC8_RUNNING);
    autoplayer_close(&player);
}

static void the_sanitizer_sees_overruns_and_freed_objects(void **state)
{
    (void)state;
#ifdef ASAN_POISON_MEMORY_REGION
    Autoplayer player = {0};
    autoplayer_start(&player, "_ENV[1]={} flip() _ENV[1]=nil stat(0) while(true) flip()");
    play(&player, 1);
    const char *table = (char *)value_table(table_get_int(player.console->machine.vm.globals, 1));
    assert_null(__asan_region_is_poisoned((void *)table, sizeof(Table)));
    assert_true(__asan_address_is_poisoned(table + sizeof(Table)));
    play(&player, TICKS);
    for (size_t at = 0; at < sizeof(Table); at++)
        assert_true(__asan_address_is_poisoned(table + at));
    autoplayer_close(&player);
#else
    skip();
#endif
}

static void free_neighbours_are_joined_and_the_rest_is_left_alone(void **state)
{
    (void)state;
    enum { ROOM = 1 << 16, MOST_BLOCKS = ROOM / ARENA_GRAIN, KEPT_EVERY = 100, LARGE = 2000 };
    uint8_t *memory = malloc(ROOM);
    static uint8_t *blocks[MOST_BLOCKS];
    Arena arena;
    arena_open(&arena, memory, ROOM);
    int count = 0;
    for (; (blocks[count] = arena_take(&arena, 1 + count % 61)); count++)
        memset(blocks[count], count, 1 + count % 61);
    for (int i = 0; i < count; i++)
        if (i % KEPT_EVERY)
            arena_give_back(&arena, blocks[i], 1 + i % 61);

    int larges = 0;
    for (uint8_t *large; (large = arena_take(&arena, LARGE)); larges++)
        memset(large, 0xff, LARGE);
    assert_true(larges >= count / KEPT_EVERY);
    for (int i = 0; i < count; i += KEPT_EVERY)
        for (int at = 0; at <= i % 61; at++)
            assert_int_equal(blocks[i][at], (uint8_t)i);
    ARENA_ALLOW(memory, ROOM);
    free(memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cart_ends_with_a_message),
        cmocka_unit_test(a_state_is_refused_and_the_game_goes_on),
        cmocka_unit_test(an_hour_of_garbage_keeps_the_arena_small),
        cmocka_unit_test(free_neighbours_are_joined_and_the_rest_is_left_alone),
        cmocka_unit_test(the_sanitizer_sees_overruns_and_freed_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

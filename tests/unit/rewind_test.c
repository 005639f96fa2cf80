#include "session/rewind/rewind.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { LARGEST = 200000, PUSHES = 300 };

static uint32_t next_random(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

static void snapshots_of_any_size_come_back_in_order(void **state)
{
    (void)state;
    Rewind *rewind = calloc(1, sizeof *rewind);
    uint8_t *memory = calloc(1, LARGEST);
    size_t sizes[PUSHES];
    uLong sums[PUSHES];
    uint32_t seed = 1;
    for (int push = 0, depth = 0; push < PUSHES; push++) {
        for (uint32_t changes = next_random(&seed) % 2000; changes > 0; changes--)
            memory[next_random(&seed) % LARGEST] = (uint8_t)next_random(&seed);
        sizes[depth] = 1 + next_random(&seed) % (1000 + push * 600);
        sums[depth] = crc32_z(0, memory, sizes[depth]);
        rewind_push(rewind, memory, sizes[depth++]);
        while (depth > 1 && (push == PUSHES - 1 || next_random(&seed) % 3 == 0)) {
            assert_true(rewind_pop(rewind));
            depth--;
            assert_int_equal(rewind->size, sizes[depth - 1]);
            assert_int_equal(crc32_z(0, rewind->newest, rewind->size), sums[depth - 1]);
        }
    }
    assert_false(rewind_pop(rewind));
    rewind_clear(rewind);
    free(memory);
    free(rewind);
}

static int steps_kept(size_t size, int pushes)
{
    Rewind *rewind = calloc(1, sizeof *rewind);
    uint8_t *memory = malloc(size);
    for (int i = 0; i < pushes; i++)
        rewind_push(rewind, memset(memory, i, size), size);
    assert_true(2 * rewind->room + rewind->step_bytes <= REWIND_BUDGET);
    int steps = 0;
    while (rewind_pop(rewind))
        assert_int_equal(rewind->newest[size - 1], (uint8_t)(pushes - 1 - ++steps));
    rewind_clear(rewind);
    free(memory);
    free(rewind);
    return steps;
}

static void the_oldest_steps_give_way(void **state)
{
    (void)state;
    assert_in_range(steps_kept(1 << 20, 40), 25, 30);
    assert_int_equal(steps_kept(100, REWIND_STEPS + 50), REWIND_STEPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapshots_of_any_size_come_back_in_order),
        cmocka_unit_test(the_oldest_steps_give_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

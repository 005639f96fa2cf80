// Drawing with no GPU. e2e/blit.sh holds its pictures against OpenGL's.
#include "frontends/sdl/video/changes.h"
#include "frontends/sdl/video/scaler.h"
#include "support/placements.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static const Box whole = {0, 0, FC8_WIDTH, FC8_HEIGHT};

static void a_whole_scale_repeats_each_pixel(void **state)
{
    enum { WIDTH = 400, HEIGHT = 260, STRIDE = 403 };
    (void)state;
    Canvas picture = {0};
    scatter_pixels(&picture, 4 * FC8_PIXELS, &(uint32_t){1});
    Box box = {7, 2, 3 * FC8_WIDTH, 2 * FC8_HEIGHT};
    Scaler *scaler = scaler_create(&(Placement){.box = box}, WIDTH, HEIGHT);
    uint32_t *pixels = calloc(STRIDE * HEIGHT, sizeof *pixels);
    Box area = scaler_draw(scaler, &picture, whole, pixels, STRIDE);
    assert_memory_equal(&area, &box, sizeof box);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < STRIDE; x++) {
            int source = (y - box.y) / 2 * FC8_WIDTH + (x - box.x) / 3;
            assert_int_equal(pixels[y * STRIDE + x],
                             box_holds(box, x, y) ? fc8_palette[picture.pixels[source]] : 0);
        }
    }
    area = scaler_draw(scaler, &picture, (Box){8, 16, 24, 8}, pixels, STRIDE);
    assert_memory_equal(&area, (&(Box){7 + 24, 2 + 32, 72, 16}), sizeof area);
    free(pixels);
    scaler_free(scaler);
}

// Only the boxes that the scaler returns reach the screen.
static void update(Scaler *scaler, const Canvas *picture, Box part, uint32_t *surface,
                   uint32_t *screen, int width)
{
    Box area = scaler_draw(scaler, picture, part, surface, width);
    for (int y = area.y; y < area.y + area.height; y++)
        memcpy(&screen[y * width + area.x], &surface[y * width + area.x],
               (size_t)area.width * sizeof *screen);
}

static void drawing_the_changes_is_as_good_as_drawing_it_all(void **state)
{
    (void)state;
    uint32_t seed = 1;
    for (const PlacementCase *example = placement_cases; example->name; example++) {
        Placement placement = placement_of_case(example);
        Scaler *scaler = scaler_create(&placement, example->width, example->height);
        size_t count = (size_t)example->width * (size_t)example->height;
        uint32_t *surface = calloc(3 * count, sizeof *surface);
        uint32_t *screen = surface + count, *expected = screen + count;
        Canvas picture = {0};
        for (int pixels = 4096; pixels > 0; pixels /= 2) {
            Canvas before = picture;
            scatter_pixels(&picture, pixels, &seed);
            Box parts[MAX_CHANGES];
            for (int i = changes_find(&before, &picture, parts) - 1; i >= 0; i--)
                update(scaler, &picture, parts[i], surface, screen, example->width);
            scaler_draw(scaler, &picture, whole, expected, example->width);
            if (memcmp(screen, expected, count * sizeof *screen) != 0)
                fail_msg("%s, with %d new pixels", example->name, pixels);
        }
        free(surface);
        scaler_free(scaler);
    }
}

static void changes_are_few_boxes_and_no_larger_than_their_tiles(void **state)
{
    (void)state;
    Canvas before = {0}, after = {0};
    Box boxes[MAX_CHANGES];
    assert_int_equal(changes_find(&before, &after, boxes), 0);
    canvas_fill(&after, (Box){15, 7, 2, 10}, 1);
    canvas_dot(&after, 127, 127, 1);
    assert_int_equal(changes_find(&before, &after, boxes), 2);
    static const Box expected[] = {{8, 0, 16, 24}, {120, 120, 8, 8}};
    assert_memory_equal(boxes, expected, sizeof expected);
    canvas_clear(&after, 1);
    assert_int_equal(changes_find(&before, &after, boxes), 1);
    assert_memory_equal(boxes, &whole, sizeof whole);
}

static void a_chequerboard_of_changes_just_fits(void **state)
{
    (void)state;
    Canvas before = {0}, after = {0};
    for (int y = 0; y < FC8_HEIGHT; y += CHANGE_TILE) {
        for (int x = y % (2 * CHANGE_TILE); x < FC8_WIDTH; x += 2 * CHANGE_TILE)
            canvas_dot(&after, x, y, 1);
    }
    Box boxes[MAX_CHANGES];
    assert_int_equal(changes_find(&before, &after, boxes), MAX_CHANGES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_scale_repeats_each_pixel),
        cmocka_unit_test(drawing_the_changes_is_as_good_as_drawing_it_all),
        cmocka_unit_test(changes_are_few_boxes_and_no_larger_than_their_tiles),
        cmocka_unit_test(a_chequerboard_of_changes_just_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

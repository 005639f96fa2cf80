#include "support/placements.h"

const PlacementCase placement_cases[] = {
    {.name = "actual size", .width = 128, .height = 128, .box = {0, 0, 128, 128}},
    {.name = "whole", .width = 400, .height = 300, .box = {72, 22, 256, 256}},
    {.name = "whole and stretched", .width = 384, .height = 256, .box = {0, 0, 384, 256}},
    {.name = "between scales", .width = 341, .height = 300, .box = {20, 0, 300, 300}},
    {.name = "stretched", .width = 427, .height = 256, .box = {0, 0, 427, 256}},
    {.name = "shrunk", .width = 100, .height = 50, .box = {0, 0, 100, 50}},
    {.name = "partly outside", .width = 250, .height = 200, .box = {-101, 60, 400, 333}},
    {.name = "outside", .width = 128, .height = 128, .box = {200, -300, 200, 200}},
    {.name = "smoothed throughout",
     .width = 300,
     .height = 300,
     .box = {0, 0, 300, 300},
     .chosen_enlargement = 1},
    {.name = "enlarged by 2",
     .width = 420,
     .height = 420,
     .box = {0, 0, 420, 420},
     .chosen_enlargement = 2},
    {.name = "enlarged by 8",
     .width = 200,
     .height = 200,
     .box = {0, 0, 200, 200},
     .chosen_enlargement = 8},
    {.name = "scanlines",
     .width = 384,
     .height = 384,
     .box = {0, 0, 384, 384},
     .look = LOOK_SCANLINES},
    {.name = "sideways scanlines",
     .width = 340,
     .height = 330,
     .box = {5, 0, 330, 330},
     .look = LOOK_SCANLINES,
     .is_sideways = true},
    {.name = "grid between scales",
     .width = 400,
     .height = 300,
     .box = {0, -9, 400, 318},
     .look = LOOK_LCD},
    {.name = NULL},
};

Placement placement_of_case(const PlacementCase *example)
{
    return (Placement){example->box,
                       placement_enlargement(example->box, example->chosen_enlargement),
                       example->look, example->is_sideways};
}

void scatter_pixels(Canvas *canvas, int count, uint32_t *seed)
{
    for (int i = 0; i < count; i++) {
        *seed = *seed * 1664525 + 1013904223;
        canvas->pixels[(*seed >> 18) % FC8_PIXELS] = (*seed >> 10) % FC8_COLOURS;
    }
}

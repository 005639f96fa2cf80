// compare_blitters: on an X server whose OpenGL is emulated, checks that fc8 turns that down, and
// that it draws the same pictures without it. Exit status 77 if there is no OpenGL.
#include "frontends/sdl/video/blitter.h"
#include "platform/gpu.h"
#include "support/placements.h"

#include <stdio.h>
#include <stdlib.h>

// Of 255. Each side rounds after each of its steps.
enum { TOLERANCE = 4, SKIPPED = 77 };

// In place of the platform's, so that OpenGL is asked for its name on any machine.
bool gpu_may_exist(void)
{
    return true;
}

static void open_blitter(Blitter *blitter, SDL_Window **window, BlitMethod method)
{
    *window = SDL_CreateWindow("", 0, 0, 512, 512, 0);
    if (!*window || !blitter_open(blitter, *window, method)) {
        printf("cannot open a window: %s\n", SDL_GetError());
        exit(EXIT_FAILURE);
    }
}

static int largest_difference(const Blitter *gpu, const SDL_Surface *surface)
{
    size_t size = (size_t)surface->pitch * (size_t)surface->h;
    uint8_t *theirs = calloc(size, 1);
    const uint8_t *ours = surface->pixels;
    SDL_RenderReadPixels(gpu->gpu.renderer, NULL, SDL_PIXELFORMAT_RGB888, theirs, surface->pitch);
    int largest = 0;
    for (size_t i = 0; i < size; i++) {
        if (i % sizeof(uint32_t) < 3)
            largest = SDL_max(largest, abs(ours[i] - theirs[i]));
    }
    free(theirs);
    return largest;
}

int main(void)
{
    blitter_set_hints();
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *gpu_window, *chosen_window;
    Blitter gpu, chosen;
    open_blitter(&chosen, &chosen_window, BLIT_AUTO);
    open_blitter(&gpu, &gpu_window, BLIT_GPU);
    if (gpu.is_software) {
        puts("skipped: there is no OpenGL");
        return SKIPPED;
    }
    if (!chosen.is_software) {
        puts("an emulated OpenGL was taken for a GPU");
        return EXIT_FAILURE;
    }

    int failures = 0;
    uint32_t seed = 1;
    Canvas picture = {0};
    for (const PlacementCase *example = placement_cases; example->name; example++) {
        Placement placement = placement_of_case(example);
        scatter_pixels(&picture, FC8_PIXELS, &seed);
        blitter_draw(&gpu, &picture, &placement, false);
        blitter_draw(&chosen, &picture, &placement, false);
        int difference = largest_difference(&gpu, SDL_GetWindowSurface(chosen_window));
        printf("%s: differs by %d\n", example->name, difference);
        failures += difference > (placement.enlargement || placement.look ? TOLERANCE : 0);
    }
    blitter_close(&gpu);
    blitter_close(&chosen);
    SDL_Quit();
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}

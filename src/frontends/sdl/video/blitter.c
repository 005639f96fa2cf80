#include "frontends/sdl/video/blitter.h"

#include "platform/gpu.h"

#include <string.h>

// Or SDL sends the window's surface through OpenGL, however slow that is.
void blitter_set_hints(void)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

// Elsewhere a surface is a texture at best, and a larger one than the picture.
static bool windows_take_pixels(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !strcmp(driver, "x11") || !strcmp(driver, "windows");
}

static bool open_software(Blitter *blitter, SDL_Window *window)
{
    blitter->is_software = software_blitter_open(&blitter->software, window);
    return blitter->is_software;
}

bool blitter_open(Blitter *blitter, SDL_Window *window, BlitMethod method)
{
    *blitter = (Blitter){0};
    bool may_choose = method == BLIT_AUTO && windows_take_pixels();
    // Loading an emulated OpenGL only to ask its name takes longer than all the rest of starting.
    bool wants_software = method == BLIT_SOFTWARE || (may_choose && !gpu_may_exist());
    if (wants_software && open_software(blitter, window))
        return true;
    GpuBlitter *gpu = &blitter->gpu;
    if (gpu_blitter_open(gpu, window) && !(gpu->info.flags & SDL_RENDERER_SOFTWARE) &&
        !(may_choose && gpu_blitter_is_emulated(gpu)))
        return true;
    gpu_blitter_close(gpu);
    return open_software(blitter, window) || gpu_blitter_open(gpu, window);
}

void blitter_close(Blitter *blitter)
{
    software_blitter_close(&blitter->software);
    gpu_blitter_close(&blitter->gpu);
}

const char *blitter_name(const Blitter *blitter)
{
    return blitter->is_software ? "software" : blitter->gpu.info.name;
}

SDL_Point blitter_size(const Blitter *blitter)
{
    return blitter->is_software ? software_blitter_size(&blitter->software)
                                : gpu_blitter_size(&blitter->gpu);
}

void blitter_draw(Blitter *blitter, const Canvas *picture, const Placement *placement,
                  bool is_stale)
{
    if (blitter->is_software)
        software_blitter_draw(&blitter->software, picture, placement, is_stale);
    else
        gpu_blitter_draw(&blitter->gpu, picture, placement);
}

void blitter_present(const Blitter *blitter)
{
    if (blitter->is_software)
        software_blitter_present(&blitter->software);
    else
        gpu_blitter_present(&blitter->gpu);
}

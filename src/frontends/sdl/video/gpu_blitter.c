#include "frontends/sdl/video/gpu_blitter.h"

#include <stdlib.h>
#include <string.h>

bool gpu_blitter_open(GpuBlitter *blitter, SDL_Window *window)
{
    *blitter = (GpuBlitter){.renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC)};
    if (!blitter->renderer)
        blitter->renderer = SDL_CreateRenderer(window, -1, 0);
    return blitter->renderer && SDL_GetRendererInfo(blitter->renderer, &blitter->info) == 0;
}

static void drop_texture(SDL_Texture **texture)
{
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void gpu_blitter_drop_textures(GpuBlitter *blitter)
{
    drop_texture(&blitter->picture);
    drop_texture(&blitter->enlarged);
    drop_texture(&blitter->shades[ROWS]);
    drop_texture(&blitter->shades[COLUMNS]);
}

void gpu_blitter_close(GpuBlitter *blitter)
{
    gpu_blitter_drop_textures(blitter);
    if (blitter->renderer)
        SDL_DestroyRenderer(blitter->renderer);
    blitter->renderer = NULL;
}

// A new renderer leaves its context current.
bool gpu_blitter_is_emulated(const GpuBlitter *blitter)
{
    enum { RENDERER_NAME = 0x1f01 }; // GL_RENDERER
    static const char *const emulators[] = {"llvmpipe",    "softpipe",
                                            "swrast",      "Software Rasterizer",
                                            "SwiftShader", "Microsoft Basic Render"};
    if (strncmp(blitter->info.name, "opengl", strlen("opengl")) != 0)
        return false;
    const char *(*get_string)(unsigned) = SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(RENDERER_NAME) : NULL;
    for (size_t i = 0; name && i < SDL_arraysize(emulators); i++) {
        if (strstr(name, emulators[i]))
            return true;
    }
    return false;
}

SDL_Point gpu_blitter_size(const GpuBlitter *blitter)
{
    SDL_Point size = {0, 0};
    SDL_GetRendererOutputSize(blitter->renderer, &size.x, &size.y);
    return size;
}

static void set_smoothing(bool is_on)
{
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, is_on ? "linear" : "nearest",
                            SDL_HINT_OVERRIDE);
}

// NULL if no line has a shade.
static SDL_Texture *make_shades(const GpuBlitter *blitter, Axis axis)
{
    int lines = placement_lines(&blitter->placement, axis);
    uint32_t *texels = calloc((size_t)lines, sizeof *texels);
    bool has_shade = false;
    for (int line = 0; texels && line < lines; line++) {
        texels[line] = (uint32_t)placement_shade(&blitter->placement, axis, line) << 24;
        has_shade = has_shade || texels[line];
    }
    int width = axis == COLUMNS ? lines : 1;
    set_smoothing(false);
    SDL_Texture *strip = has_shade
                             ? SDL_CreateTexture(blitter->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                 SDL_TEXTUREACCESS_STATIC, width, lines / width)
                             : NULL;
    if (strip) {
        SDL_UpdateTexture(strip, NULL, texels, width * (int)sizeof *texels);
        SDL_SetTextureBlendMode(strip, SDL_BLENDMODE_BLEND);
    }
    free(texels);
    return strip;
}

static SDL_Texture *make_square(const GpuBlitter *blitter, int access, int side, bool is_smooth)
{
    set_smoothing(is_smooth);
    return SDL_CreateTexture(blitter->renderer, SDL_PIXELFORMAT_RGB888, access, side, side);
}

static void make_textures(GpuBlitter *blitter, const Placement *placement)
{
    int factor = placement->enlargement;
    if (!blitter->picture || factor != blitter->placement.enlargement) {
        gpu_blitter_drop_textures(blitter);
        blitter->picture =
            make_square(blitter, SDL_TEXTUREACCESS_STREAMING, FC8_WIDTH, factor == 1);
        if (factor > 1 && blitter->info.flags & SDL_RENDERER_TARGETTEXTURE)
            blitter->enlarged =
                make_square(blitter, SDL_TEXTUREACCESS_TARGET, factor * FC8_WIDTH, true);
    }
    blitter->placement = *placement;
    for (Axis axis = ROWS; axis < AXES; axis++) {
        drop_texture(&blitter->shades[axis]);
        blitter->shades[axis] = make_shades(blitter, axis);
    }
}

static void upload(const GpuBlitter *blitter, const Canvas *picture)
{
    uint32_t pixels[FC8_PIXELS];
    for (int i = 0; i < FC8_PIXELS; i++)
        pixels[i] = fc8_palette[picture->pixels[i] % FC8_COLOURS];
    SDL_UpdateTexture(blitter->picture, NULL, pixels, FC8_WIDTH * sizeof *pixels);
}

// SDL has no shaders, with which this pass could be part of the next.
static SDL_Texture *enlarge(const GpuBlitter *blitter)
{
    if (!blitter->enlarged || SDL_SetRenderTarget(blitter->renderer, blitter->enlarged) != 0)
        return blitter->picture;
    SDL_RenderCopy(blitter->renderer, blitter->picture, NULL, NULL);
    SDL_SetRenderTarget(blitter->renderer, NULL);
    return blitter->enlarged;
}

void gpu_blitter_draw(GpuBlitter *blitter, const Canvas *picture, const Placement *placement)
{
    if (!blitter->picture || !placement_equals(placement, &blitter->placement))
        make_textures(blitter, placement);
    upload(blitter, picture);
    SDL_Texture *texture = enlarge(blitter);
    Box box = placement->box;
    SDL_Rect place = {box.x, box.y, box.width, box.height};
    SDL_SetRenderDrawColor(blitter->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(blitter->renderer);
    SDL_RenderCopy(blitter->renderer, texture, NULL, &place);
    for (Axis axis = ROWS; axis < AXES; axis++) {
        if (blitter->shades[axis])
            SDL_RenderCopy(blitter->renderer, blitter->shades[axis], NULL, &place);
    }
}

void gpu_blitter_present(const GpuBlitter *blitter)
{
    SDL_RenderPresent(blitter->renderer);
}

// Draws with an SDL renderer. All that a frame uploads is its 128x128 picture.
#ifndef FC8_SDL_VIDEO_GPU_BLITTER_H
#define FC8_SDL_VIDEO_GPU_BLITTER_H

#include "frontends/sdl/video/placement.h"

#include <SDL.h>

typedef struct {
    SDL_Renderer *renderer;
    SDL_RendererInfo info;
    SDL_Texture *picture;

    Placement placement;       // what these were made for; each is NULL where it needs none
    SDL_Texture *enlarged;     // by a whole factor, to be smoothed to a size in between
    SDL_Texture *shades[AXES]; // the look, as a strip of one texel for each row or column
} GpuBlitter;

// False if it fails, with the reason in SDL_GetError(). Close it either way.
bool gpu_blitter_open(GpuBlitter *blitter, SDL_Window *window);
void gpu_blitter_close(GpuBlitter *blitter);

// Whether the renderer is an OpenGL that runs on the CPU.
bool gpu_blitter_is_emulated(const GpuBlitter *blitter);

// For SDL_RENDER_DEVICE_RESET.
void gpu_blitter_drop_textures(GpuBlitter *blitter);

// In pixels.
SDL_Point gpu_blitter_size(const GpuBlitter *blitter);

void gpu_blitter_draw(GpuBlitter *blitter, const Canvas *picture, const Placement *placement);
void gpu_blitter_present(const GpuBlitter *blitter);

#endif

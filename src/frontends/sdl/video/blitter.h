// Puts pictures in a window, with the GPU or without.
#ifndef FC8_SDL_VIDEO_BLITTER_H
#define FC8_SDL_VIDEO_BLITTER_H

#include "cli/window_config.h"
#include "frontends/sdl/video/gpu_blitter.h"
#include "frontends/sdl/video/software_blitter.h"

typedef struct {
    bool is_software; // which of these is open
    SoftwareBlitter software;
    GpuBlitter gpu;
} Blitter;

// Call before SDL's video starts.
void blitter_set_hints(void);

// Where the chosen method cannot work, it takes the other. False if both fail, with the reason in
// SDL_GetError(). Close it either way.
bool blitter_open(Blitter *blitter, SDL_Window *window, BlitMethod method);
void blitter_close(Blitter *blitter);

// "software", or the name of SDL's renderer.
const char *blitter_name(const Blitter *blitter);

// The window's size in pixels, which on a dense display are not its points.
SDL_Point blitter_size(const Blitter *blitter);

// `is_stale` if the window may have lost what it showed.
void blitter_draw(Blitter *blitter, const Canvas *picture, const Placement *placement,
                  bool is_stale);
void blitter_present(const Blitter *blitter);

#endif

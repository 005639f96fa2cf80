// Draws with no GPU, into the window's own pixels, and only where the picture has changed.
#ifndef FC8_SDL_VIDEO_SOFTWARE_BLITTER_H
#define FC8_SDL_VIDEO_SOFTWARE_BLITTER_H

#include "frontends/sdl/video/changes.h"
#include "frontends/sdl/video/scaler.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    Scaler *scaler; // for this placement and size; or NULL
    Placement placement;
    int width, height;
    SDL_Surface *staging; // where the window's pixels are not 0xRRGGBB; or NULL

    Canvas picture; // the last one drawn
    SDL_Rect updates[MAX_CHANGES];
    int update_count;
} SoftwareBlitter;

// False where only a GPU can reach the window, as on Wayland, KMSDRM and macOS.
bool software_blitter_open(SoftwareBlitter *blitter, SDL_Window *window);
void software_blitter_close(SoftwareBlitter *blitter);

// In pixels.
SDL_Point software_blitter_size(const SoftwareBlitter *blitter);

// `is_stale` if the window may have lost what it showed.
void software_blitter_draw(SoftwareBlitter *blitter, const Canvas *picture,
                           const Placement *placement, bool is_stale);
void software_blitter_present(const SoftwareBlitter *blitter);

#endif

#include "frontends/sdl/video/software_blitter.h"

bool software_blitter_open(SoftwareBlitter *blitter, SDL_Window *window)
{
    *blitter = (SoftwareBlitter){.window = window};
    return SDL_GetWindowSurface(window) != NULL;
}

static void drop_scaler(SoftwareBlitter *blitter)
{
    scaler_free(blitter->scaler);
    SDL_FreeSurface(blitter->staging);
    blitter->scaler = NULL;
    blitter->staging = NULL;
}

void software_blitter_close(SoftwareBlitter *blitter)
{
    drop_scaler(blitter);
}

SDL_Point software_blitter_size(const SoftwareBlitter *blitter)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(blitter->window);
    return surface ? (SDL_Point){surface->w, surface->h} : (SDL_Point){0, 0};
}

static bool has_scaler_for(const SoftwareBlitter *blitter, const SDL_Surface *surface,
                           const Placement *placement)
{
    return blitter->scaler && blitter->width == surface->w && blitter->height == surface->h &&
           placement_equals(placement, &blitter->placement);
}

static bool make_scaler(SoftwareBlitter *blitter, const SDL_Surface *surface,
                        const Placement *placement)
{
    drop_scaler(blitter);
    blitter->placement = *placement;
    blitter->width = surface->w;
    blitter->height = surface->h;
    if (surface->format->format != SDL_PIXELFORMAT_RGB888) {
        blitter->staging =
            SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32, SDL_PIXELFORMAT_RGB888);
        if (!blitter->staging)
            return false;
    }
    blitter->scaler = scaler_create(placement, surface->w, surface->h);
    return blitter->scaler != NULL;
}

static void draw_part(SoftwareBlitter *blitter, SDL_Surface *surface, Box part)
{
    SDL_Surface *target = blitter->staging ? blitter->staging : surface;
    Box area = scaler_draw(blitter->scaler, &blitter->picture, part, target->pixels,
                           target->pitch / (int)sizeof(uint32_t));
    if (area.width == 0)
        return;
    SDL_Rect *update = &blitter->updates[blitter->update_count++];
    *update = (SDL_Rect){area.x, area.y, area.width, area.height};
    if (blitter->staging)
        SDL_BlitSurface(blitter->staging, update, surface, update);
}

void software_blitter_draw(SoftwareBlitter *blitter, const Canvas *picture,
                           const Placement *placement, bool is_stale)
{
    blitter->update_count = 0;
    SDL_Surface *surface = SDL_GetWindowSurface(blitter->window);
    if (!surface) {
        drop_scaler(blitter);
    } else if (!is_stale && has_scaler_for(blitter, surface, placement)) {
        Box parts[MAX_CHANGES];
        int count = changes_find(&blitter->picture, picture, parts);
        blitter->picture = *picture;
        for (int i = 0; i < count; i++)
            draw_part(blitter, surface, parts[i]);
    } else if (make_scaler(blitter, surface, placement)) {
        blitter->picture = *picture;
        SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0));
        draw_part(blitter, surface, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT});
        blitter->updates[0] = (SDL_Rect){0, 0, surface->w, surface->h};
        blitter->update_count = 1;
    }
}

void software_blitter_present(const SoftwareBlitter *blitter)
{
    SDL_UpdateWindowSurfaceRects(blitter->window, blitter->updates, blitter->update_count);
}

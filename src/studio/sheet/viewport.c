#include "studio/sheet/viewport.h"

#include "base/clamp.h"

Point viewport_cell_at(const Viewport *viewport, int x, int y)
{
    return (Point){floor_quotient(x - viewport->frame.x + viewport->camera.x, viewport->scale),
                   floor_quotient(y - viewport->frame.y + viewport->camera.y, viewport->scale)};
}

Box viewport_place(const Viewport *viewport, Box cells)
{
    Box box = box_scaled(cells, viewport->scale);
    box.x += viewport->frame.x - viewport->camera.x;
    box.y += viewport->frame.y - viewport->camera.y;
    return box;
}

Box viewport_visible(const Viewport *viewport)
{
    Box frame = viewport->frame;
    Box cells = box_between(
        viewport_cell_at(viewport, frame.x, frame.y),
        viewport_cell_at(viewport, frame.x + frame.width - 1, frame.y + frame.height - 1));
    return box_overlap(cells, grid_bounds(viewport->kind));
}

static int limit_camera(const Viewport *viewport, int camera, int cells, int frame)
{
    int scale = viewport->scale;
    if (viewport->is_snug)
        return clamp(floor_quotient(camera + scale / 2, scale), 0, cells - SPRITE_SIZE) * scale;
    return clamp(camera, -frame / 2, cells * scale - frame / 2);
}

void viewport_set_camera(Viewport *viewport, Point camera)
{
    Box bounds = grid_bounds(viewport->kind);
    viewport->camera.x = limit_camera(viewport, camera.x, bounds.width, viewport->frame.width);
    viewport->camera.y = limit_camera(viewport, camera.y, bounds.height, viewport->frame.height);
}

void viewport_centre(Viewport *viewport, Box cells)
{
    Box box = box_scaled(cells, viewport->scale);
    viewport_set_camera(viewport, (Point){box.x + (box.width - viewport->frame.width) / 2,
                                          box.y + (box.height - viewport->frame.height) / 2});
}

// A side that fits in the frame is centred in it.
static int zoom_camera(int camera, int fixed, int old, int scale, int cells, int frame)
{
    if (cells * scale <= frame)
        return (cells * scale - frame) / 2;
    return floor_quotient((camera + fixed) * scale, old) - fixed;
}

void viewport_set_scale(Viewport *viewport, int scale, Point fixed)
{
    int old = viewport->scale;
    scale = viewport->scale = clamp(scale, 1, LARGEST_SCALE);
    if (scale == old)
        return;
    Box frame = viewport->frame, bounds = grid_bounds(viewport->kind);
    Point camera = viewport->camera;
    if (viewport->is_snug) {
        camera = (Point){camera.x / old * scale, camera.y / old * scale};
    } else {
        camera.x = zoom_camera(camera.x, fixed.x - frame.x, old, scale, bounds.width, frame.width);
        camera.y =
            zoom_camera(camera.y, fixed.y - frame.y, old, scale, bounds.height, frame.height);
    }
    viewport_set_camera(viewport, camera);
}

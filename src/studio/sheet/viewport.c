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

// Leaves no margin where the grid is larger than the frame, and centres it where it is not.
static int fill_frame(int camera, int length, int frame)
{
    return length <= frame ? (length - frame) / 2 : clamp(camera, 0, length - frame);
}

static void set_camera_inside(Viewport *viewport, Point camera)
{
    Box all = box_scaled(grid_bounds(viewport->kind), viewport->scale);
    viewport->camera = (Point){fill_frame(camera.x, all.width, viewport->frame.width),
                               fill_frame(camera.y, all.height, viewport->frame.height)};
}

void viewport_centre(Viewport *viewport, Box cells)
{
    Box box = box_scaled(cells, viewport->scale);
    set_camera_inside(viewport, (Point){box.x + (box.width - viewport->frame.width) / 2,
                                        box.y + (box.height - viewport->frame.height) / 2});
}

void viewport_set_scale(Viewport *viewport, int scale, Point fixed)
{
    int old = viewport->scale;
    scale = viewport->scale = clamp(scale, 1, LARGEST_SCALE);
    Point offset = {fixed.x - viewport->frame.x, fixed.y - viewport->frame.y};
    if (viewport->is_snug)
        offset = (Point){0, 0};
    Point camera = {floor_quotient((viewport->camera.x + offset.x) * scale, old) - offset.x,
                    floor_quotient((viewport->camera.y + offset.y) * scale, old) - offset.y};
    if (scale < old && !viewport->is_snug)
        set_camera_inside(viewport, camera);
    else
        viewport_set_camera(viewport, camera);
}

#include "studio/sheet/framing.h"

static Box chosen_pixels(const Easel *easel)
{
    return box_scaled(sheet_chosen(easel->sheet), SPRITE_SIZE);
}

static bool has_block(const Easel *easel)
{
    return easel->sheet->block.x * easel->sheet->block.y > 1;
}

Box framing_work_area(const Easel *easel)
{
    Box visible = viewport_visible(&easel->viewport);
    return easel->viewport.is_snug && has_block(easel) ? box_overlap(visible, chosen_pixels(easel))
                                                       : visible;
}

Box framing_sprite_area(const Easel *easel)
{
    return easel->viewport.is_snug && !has_block(easel) ? viewport_visible(&easel->viewport)
                                                        : chosen_pixels(easel);
}

Box framing_reach(const Easel *easel)
{
    return easel->viewport.is_snug ? framing_work_area(easel) : grid_bounds(easel->class->kind);
}

Point framing_stride(const Easel *easel)
{
    const Viewport *viewport = &easel->viewport;
    if (!viewport->is_snug || has_block(easel))
        return easel->sheet->block;
    int sprites = viewport->frame.width / viewport->scale / SPRITE_SIZE;
    return (Point){sprites, sprites};
}

static void zoom_out_for(Viewport *viewport, Box cells)
{
    while (viewport->scale > 1 && (cells.width * viewport->scale > viewport->frame.width ||
                                   cells.height * viewport->scale > viewport->frame.height))
        viewport->scale /= 2;
}

void framing_bring_into_view(Easel *easel, Box cells)
{
    Viewport *viewport = &easel->viewport;
    zoom_out_for(viewport, cells);
    if (viewport->is_snug)
        viewport_set_camera(viewport,
                            (Point){cells.x * viewport->scale, cells.y * viewport->scale});
    else
        viewport_centre(viewport, cells);
}

void framing_go_to_sprites(Easel *easel)
{
    bool was_block = easel->followed.width * easel->followed.height > 1;
    easel->followed = sheet_chosen(easel->sheet);
    if (easel->class->kind != GRID_PIXELS)
        return;
    // A block has the zoom that fits it, and leaves none behind.
    if (easel->viewport.is_snug && (was_block || has_block(easel)))
        easel->viewport.scale = LARGEST_SCALE;
    selection_set(&easel->selection, (Box){0});
    framing_bring_into_view(easel, chosen_pixels(easel));
}

static void choose_sprite_at(Easel *easel, Point pixel)
{
    Box sprite = {pixel.x / SPRITE_SIZE, pixel.y / SPRITE_SIZE, 1, 1};
    if (!box_holds(grid_bounds(GRID_PIXELS), pixel.x, pixel.y))
        return;
    sheet_choose(easel->sheet, sprite);
    easel->followed = sprite;
}

static Point middle_of(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

// The chosen sprite stays one that can be seen: that in the corner, or in a full view's middle.
static void follow_view(Easel *easel)
{
    const Viewport *viewport = &easel->viewport;
    Box visible = viewport_visible(viewport);
    if (viewport->is_snug)
        choose_sprite_at(easel, (Point){visible.x + SPRITE_SIZE / 2, visible.y + SPRITE_SIZE / 2});
    else if (viewport->kind == GRID_PIXELS &&
             box_is_empty(box_overlap(visible, chosen_pixels(easel))))
        choose_sprite_at(easel, middle_of(visible));
}

void framing_pan(Easel *easel, Point camera)
{
    Point old = easel->viewport.camera;
    viewport_set_camera(&easel->viewport, camera);
    if (old.x != easel->viewport.camera.x || old.y != easel->viewport.camera.y)
        follow_view(easel);
}

void framing_set_scale(Easel *easel, int scale, Point fixed)
{
    int old = easel->viewport.scale;
    viewport_set_scale(&easel->viewport, scale, fixed);
    if (easel->viewport.scale != old)
        follow_view(easel);
}

void framing_set_layout(Easel *easel, Layout layout)
{
    const Box frames[] = {
        [LAYOUT_PANELS] = easel->class->frame,
        [LAYOUT_FULL] = {0, BAR_HEIGHT, FC8_WIDTH, BOTTOM_BAR_Y - BAR_HEIGHT},
        [LAYOUT_NO_BARS] = {0, 0, FC8_WIDTH, FC8_HEIGHT},
    };
    Viewport *viewport = &easel->viewport;
    bool was_snug = viewport->is_snug;
    Box area = framing_sprite_area(easel);
    easel->layout = layout;
    viewport->frame = frames[layout];
    viewport->is_snug = easel->class->is_snug && layout == LAYOUT_PANELS;
    if (viewport->is_snug != was_snug)
        framing_bring_into_view(easel, area);
    else
        viewport_set_camera(viewport, viewport->camera);
}

void framing_take_keys(Easel *easel, Gui *gui)
{
    if (gui_key(gui, PRESS_TAB, 0))
        framing_set_layout(easel, easel->layout == LAYOUT_PANELS ? LAYOUT_FULL : LAYOUT_PANELS);
    if (gui_key(gui, PRESS_TAB, WITH_SHIFT))
        framing_set_layout(easel, easel->layout == LAYOUT_NO_BARS ? LAYOUT_PANELS : LAYOUT_NO_BARS);
    if (gui_key(gui, 'g', WITH_CTRL))
        easel->shows_grid = !easel->shows_grid;

    Box frame = easel->viewport.frame;
    int wheel = gui_wheel(gui, frame);
    int steps = wheel + (gui_typed(gui, ">") || gui_typed(gui, ".")) -
                (gui_typed(gui, "<") || gui_typed(gui, ","));
    int scale = easel->viewport.scale;
    if (steps)
        framing_set_scale(easel, steps > 0 ? scale * 2 : scale / 2,
                          wheel ? (Point){gui->x, gui->y} : middle_of(frame));
}

#include "studio/sheet/view.h"
#include "studio/sprites/sprite_controls.h"

enum { LEAST_SCALE_FOR_GRID = 4 };

static void draw_pixels(const Easel *easel, Graphics *graphics, Canvas *canvas)
{
    const Viewport *viewport = &easel->viewport;
    Box visible = viewport_visible(viewport);
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++)
            canvas_fill(canvas, viewport_place(viewport, (Box){x, y, 1, 1}),
                        grid_get((Grid){graphics, GRID_PIXELS}, x, y));
    if (easel->shows_grid && viewport->scale >= LEAST_SCALE_FOR_GRID)
        view_draw_lines(viewport, canvas, 1, COLOUR_PANEL);
    if (easel->shows_grid)
        view_draw_lines(viewport, canvas, SPRITE_SIZE, THEME_BAR);
}

static void *open_editor(Workspace *workspace)
{
    static const EaselClass class = {
        .kind = GRID_PIXELS,
        .frame = {8, 12, 64, 64},
        .is_snug = true,
        .draw_cells = draw_pixels,
        .show_controls = sprite_controls_show,
    };
    return easel_open(workspace, &class);
}

const EditorClass sprite_editor = {
    .name = "sprites",
    .open = open_editor,
    .close = easel_close,
    .show = easel_show,
    .reveal = easel_reveal,
    .tick = easel_tick,
    .is_full_view = easel_is_full_view,
};

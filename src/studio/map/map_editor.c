#include "studio/map/tiles.h"
#include "studio/sheet/navigator.h"

static void *open_editor(Workspace *workspace)
{
    static const EaselClass class = {
        .kind = GRID_TILES,
        .frame = {0, BAR_HEIGHT, FC8_WIDTH, TOOLBAR_Y - 1 - BAR_HEIGHT},
        .draw_cells = tiles_draw,
    };
    return easel_open(workspace, &class);
}

const EditorClass map_editor = {
    .name = "map",
    .open = open_editor,
    .close = easel_close,
    .show = easel_show,
    .reveal = easel_reveal,
    .tick = easel_tick,
    .is_full_view = easel_is_full_view,
};

#include "studio/sheet/selection.h"

#include "base/clamp.h"
#include "studio/sheet/pen.h"

#include <string.h>

void selection_set(Selection *selection, Box box)
{
    selection->box = box;
    selection->is_floating = false;
}

static void put_down(const Selection *selection, Grid grid)
{
    *grid.graphics = selection->beneath;
    piece_put(&selection->piece, grid, (Point){selection->box.x, selection->box.y}, selection->clip,
              selection->skips_zero);
}

// Any other edit, or an undo, has set it down for good.
static bool still_floats(const Selection *selection, Grid grid)
{
    if (!selection->is_floating)
        return false;
    Graphics expected;
    put_down(selection, (Grid){&expected, grid.kind});
    return memcmp(expected.bytes, grid.graphics->bytes, GRAPHICS_SIZE) == 0;
}

static void begin_floating(Selection *selection, Grid grid, Box clip)
{
    selection->is_floating = true;
    selection->beneath = *grid.graphics;
    selection->clip = clip;
    selection->skips_zero = false;
}

static void lift(Selection *selection, Grid grid)
{
    if (still_floats(selection, grid))
        return;
    piece_take(&selection->piece, grid, selection->box);
    begin_floating(selection, grid, selection->box);
    pen_erase((Grid){&selection->beneath, grid.kind}, selection->box);
}

void selection_paste(Selection *selection, Grid grid, const Piece *piece, Point corner, Box clip)
{
    selection->box = (Box){corner.x, corner.y, piece->width, piece->height};
    selection->piece = *piece;
    begin_floating(selection, grid, box_around(selection->box, clip));
    put_down(selection, grid);
}

void selection_move(Selection *selection, Grid grid, Point corner, Box clip, bool skips_zero)
{
    lift(selection, grid);
    Box *box = &selection->box;
    clip = selection->clip = box_overlap(box_around(selection->clip, clip), grid_bounds(grid.kind));
    box->x = clamp(corner.x, clip.x - box->width + 1, clip.x + clip.width - 1);
    box->y = clamp(corner.y, clip.y - box->height + 1, clip.y + clip.height - 1);
    selection->skips_zero = skips_zero;
    put_down(selection, grid);
}

void selection_transform(Selection *selection, Grid grid, Transform transform)
{
    lift(selection, grid);
    piece_transform(&selection->piece, transform);
    put_down(selection, grid);
}

void selection_erase(Selection *selection, Grid grid)
{
    lift(selection, grid);
    *grid.graphics = selection->beneath;
    selection->is_floating = false;
}

void selection_take(Selection *selection, Grid grid, Piece *piece)
{
    if (still_floats(selection, grid))
        *piece = selection->piece;
    else
        piece_take(piece, grid, selection->box);
}

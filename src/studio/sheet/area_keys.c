#include "studio/sheet/area_keys.h"

#include "studio/sheet/framing.h"
#include "studio/sheet/pen.h"

enum { PAN_STEP = 16 };

Box area_keys_whole_sprites(Box pixels)
{
    Box sprites = {pixels.x / SPRITE_SIZE, pixels.y / SPRITE_SIZE, pixels.width / SPRITE_SIZE,
                   pixels.height / SPRITE_SIZE};
    return box_equals(box_scaled(sprites, SPRITE_SIZE), pixels) ? sprites : (Box){0};
}

// The cells to act on. The map has none but a selection's.
static Box area_of(const Easel *easel)
{
    if (easel_has_selection(easel))
        return easel->selection.box;
    if (easel->class->kind == GRID_PIXELS)
        return framing_sprite_area(easel);
    workspace_notify(easel->sheet->workspace, "select some of the map first");
    return (Box){0};
}

void area_keys_erase(Easel *easel)
{
    Box area = area_of(easel);
    if (easel_has_selection(easel)) {
        selection_erase(&easel->selection, easel_grid(easel));
    } else {
        pen_erase(easel_grid(easel), area);
        pen_erase((Grid){&easel->sheet->draft, GRID_FLAGS}, area_keys_whole_sprites(area));
    }
    sheet_commit(easel->sheet);
}

static void transform_area(Easel *easel, Transform transform)
{
    Box area = area_of(easel);
    if (transform == TURN_CLOCKWISE && area.width != area.height) {
        workspace_notify(easel->sheet->workspace, "only a square can be turned");
    } else if (easel_has_selection(easel)) {
        selection_transform(&easel->selection, easel_grid(easel), transform);
    } else {
        Piece piece;
        piece_take(&piece, easel_grid(easel), area);
        piece_transform(&piece, transform);
        piece_put(&piece, easel_grid(easel), (Point){area.x, area.y}, area, false);
    }
    sheet_commit(easel->sheet);
}

static void shift_area(Easel *easel, Point by)
{
    Selection *selection = &easel->selection;
    if (easel_has_selection(easel)) {
        Point corner = {selection->box.x + by.x, selection->box.y + by.y};
        selection_move(selection, easel_grid(easel), corner, framing_reach(easel),
                       selection->is_floating && selection->skips_zero);
    } else if (easel->class->kind == GRID_PIXELS) {
        Box area = framing_sprite_area(easel);
        Piece piece;
        piece_take(&piece, easel_grid(easel), area);
        piece_shift(&piece, by);
        piece_put(&piece, easel_grid(easel), (Point){area.x, area.y}, area, false);
    } else {
        Point camera = easel->viewport.camera;
        framing_pan(easel, (Point){camera.x + by.x * PAN_STEP, camera.y + by.y * PAN_STEP});
    }
    sheet_commit(easel->sheet);
}

// As in PICO-8, the map begins with its own half and the sprite sheet with both.
static void select_all(Easel *easel)
{
    Box all = grid_bounds(easel->class->kind), upper = {0, 0, all.width, all.height / 2};
    Box first = easel->class->kind == GRID_TILES ? upper : all;
    Box second = easel->class->kind == GRID_TILES ? all : upper;
    selection_set(&easel->selection, box_equals(easel->selection.box, first) ? second : first);
}

void area_keys_take(Easel *easel, Gui *gui)
{
    if (gui_key(gui, 'a', WITH_CTRL))
        select_all(easel);
    if (gui_key(gui, PRESS_ENTER, 0))
        selection_set(&easel->selection, (Box){0});
    if (gui_key(gui, 'f', 0) || gui_key(gui, 'h', 0))
        transform_area(easel, FLIP_ACROSS);
    if (gui_key(gui, 'v', 0))
        transform_area(easel, FLIP_DOWN);
    if (gui_key(gui, 'r', 0))
        transform_area(easel, TURN_CLOCKWISE);
    if (gui_key(gui, PRESS_DELETE, 0) || gui_key(gui, PRESS_BACKSPACE, 0))
        area_keys_erase(easel);
    Point by = {gui_key(gui, PRESS_RIGHT, 0), gui_key(gui, PRESS_DOWN, 0)};
    by.x -= gui_key(gui, PRESS_LEFT, 0);
    by.y -= gui_key(gui, PRESS_UP, 0);
    if (by.x || by.y)
        shift_area(easel, by);
}

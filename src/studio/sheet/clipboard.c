#include "studio/sheet/clipboard.h"

#include "studio/sheet/area_keys.h"
#include "studio/sheet/framing.h"
#include "studio/sheet/piece_text.h"
#include "studio/sheet/sprite_move.h"

static void copy(Easel *easel)
{
    Sheet *sheet = easel->sheet;
    GridKind kind = easel_has_selection(easel) ? easel->class->kind : GRID_PIXELS;
    Piece *piece = &sheet->copies[kind];
    Box sprites = {0};
    if (easel_has_selection(easel)) {
        selection_take(&easel->selection, easel_grid(easel), piece);
    } else {
        piece_take(piece, (Grid){&sheet->draft, GRID_PIXELS}, framing_sprite_area(easel));
        sprites = area_keys_whole_sprites(framing_sprite_area(easel));
    }
    piece_take(&sheet->copied_flags, (Grid){&sheet->draft, GRID_FLAGS}, sprites);
    sheet->moving = (Box){0};

    Buffer text = piece_text_write(piece, kind);
    if (!text.bytes) {
        workspace_notify(sheet->workspace, "there is no memory to copy that");
        return;
    }
    workspace_notify(sheet->workspace, "copied %dx%d %s", piece->width, piece->height,
                     kind == GRID_TILES ? "tiles" : "pixels");
    workspace_copy(sheet->workspace, (const char *)text.bytes, text.size);
    buffer_free(&text);
}

// Sprites that the map editor cuts stay until the paste, so that the whole move is one step.
static void cut(Easel *easel)
{
    copy(easel);
    if (easel->class->kind == GRID_PIXELS || easel_has_selection(easel)) {
        area_keys_erase(easel);
        return;
    }
    easel->sheet->moving = sheet_chosen(easel->sheet);
    workspace_notify(easel->sheet->workspace, "choose a new place, and paste");
}

static void move_sprites(Easel *easel)
{
    Sheet *sheet = easel->sheet;
    Box from = sheet->moving, to = sheet_chosen(sheet), area = easel->selection.box;
    if (to.x + from.width > SPRITES_ACROSS || to.y + from.height > SPRITES_ACROSS) {
        workspace_notify(sheet->workspace, "the sprites would pass the sheet's edge there");
        return;
    }
    bool is_selected = easel->class->kind == GRID_TILES && easel_has_selection(easel);
    if (!is_selected)
        area = (Box){0, 0, grid_bounds(GRID_TILES).width, MAP_UPPER_ROWS};
    int count = sprite_move(&sheet->draft, from, (Point){to.x, to.y}, area);
    sheet->moving = (Box){0};
    sheet_choose(sheet, (Box){to.x, to.y, from.width, from.height});
    sheet_commit(sheet);
    if (!sheet->is_asking)
        workspace_notify(sheet->workspace, "moved, with %d %s in the %s", count,
                         count == 1 ? "tile" : "tiles",
                         is_selected ? "selection" : "map's upper half");
}

static void paste_floating(Easel *easel, const Piece *piece, Point corner)
{
    selection_paste(&easel->selection, easel_grid(easel), piece, corner, framing_reach(easel));
    easel->tool = TOOL_SELECT;
}

static void paste_tiles(Easel *easel, const Gui *gui, const Piece *piece)
{
    Box visible = viewport_visible(&easel->viewport);
    Point corner = viewport_cell_at(&easel->viewport, gui->x, gui->y);
    if (!gui_hovers(gui, easel->viewport.frame) || !box_holds(visible, corner.x, corner.y))
        corner = (Point){visible.x, visible.y};
    // A piece as wide as the map has only one place.
    if (piece->width == grid_bounds(GRID_TILES).width)
        corner = (Point){0, piece->height >= MAP_UPPER_ROWS ? 0 : corner.y};
    paste_floating(easel, piece, corner);
}

// Whole sprites are put down, and chosen if the view is too small for them. The rest floats.
static void paste_pixels(Easel *easel, const Piece *piece, const Piece *flags)
{
    Sheet *sheet = easel->sheet;
    bool is_own = easel->class->kind == GRID_PIXELS;
    bool is_selected = is_own && easel_has_selection(easel);
    Box area = is_selected ? easel->selection.box : framing_sprite_area(easel);
    Box box = {area.x, area.y, piece->width, piece->height};
    Box sprites = area_keys_whole_sprites(box), bounds = grid_bounds(GRID_PIXELS);
    if (!box_equals(box_overlap(box, bounds), box))
        workspace_notify(sheet->workspace, "part of it is past the sheet's edge");
    if (is_own && (is_selected || box_is_empty(sprites))) {
        paste_floating(easel, piece, (Point){box.x, box.y});
        return;
    }
    piece_put(piece, (Grid){&sheet->draft, GRID_PIXELS}, (Point){box.x, box.y}, bounds, false);
    if (flags)
        piece_put(flags, (Grid){&sheet->draft, GRID_FLAGS}, (Point){sprites.x, sprites.y}, sprites,
                  false);
    if (!box_is_empty(sprites) && (box.width > area.width || box.height > area.height))
        sheet_choose(sheet, sprites);
}

static void paste_text(Easel *easel, const Gui *gui, const char *utf8)
{
    Sheet *sheet = easel->sheet;
    Piece piece;
    GridKind kind = GRID_PIXELS;
    fc8_message why;
    if (!piece_text_read(utf8, &piece, &kind, &why)) {
        workspace_notify(sheet->workspace, "%s", why.text);
        return;
    }
    if (kind == GRID_TILES && easel->class->kind != GRID_TILES) {
        workspace_notify(sheet->workspace, "those are tiles: paste them in the map editor");
        return;
    }
    // The text has no flags, so they are known only of what was copied here.
    if (kind != GRID_PIXELS || !piece_equals(&piece, &sheet->copies[kind])) {
        sheet->copied_flags.width = sheet->copied_flags.height = 0;
        sheet->moving = (Box){0};
    }
    sheet->copies[kind] = piece;
    if (!box_is_empty(sheet->moving)) {
        move_sprites(easel);
        return;
    }
    if (kind == GRID_TILES)
        paste_tiles(easel, gui, &piece);
    else
        paste_pixels(easel, &piece, &sheet->copied_flags);
    sheet_commit(sheet);
}

static void paste_big(Easel *easel)
{
    Piece piece = easel->sheet->copies[GRID_PIXELS];
    if (piece.width == 0) {
        workspace_notify(easel->sheet->workspace, "copy something to enlarge first");
        return;
    }
    piece_enlarge(&piece);
    paste_pixels(easel, &piece, NULL);
    sheet_commit(easel->sheet);
}

void clipboard_take_keys(Easel *easel, Gui *gui)
{
    if (gui_key(gui, 'c', WITH_CTRL))
        copy(easel);
    if (gui_key(gui, 'x', WITH_CTRL))
        cut(easel);
    if (easel->class->kind == GRID_PIXELS && gui_key(gui, 'b', WITH_CTRL))
        paste_big(easel);
    if (gui_take(gui, EVENT_PASTE))
        paste_text(easel, gui, gui->event.text);
}

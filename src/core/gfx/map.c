#include "core/gfx/map.h"

#include "core/gfx/tile_row.h"

void map_set(Ram *ram, int x, int y, uint8_t sprite)
{
    MapLayout map = map_layout(ram);
    if (!map_holds(map, x, y))
        return;
    int cell = y * map.width + x, address = map.start + cell, shared = address - RAM_SPRITE_FLAGS;
    if (shared < 0 || shared >= RAM_SHARED_SIZE) {
        ram->bytes[address] = sprite;
        return;
    }
    ram->shared_map[shared] = sprite;
    // The sprite sheet is written as if the map began at its usual page. See
    // registers/a-moved-map-writes-the-sheet-as-if-unmoved.
    if (cell >= RAM_SHARED)
        ram_poke(ram, (uint16_t)cell, sprite);
}

// Where the sheet is the screen, each pixel of a tile may read one that it has just drawn.
static void draw_in_order(const Stamp *stamp, Point from, Box to)
{
    for (int y = to.top; y < to.bottom; y++) {
        for (int x = to.left; x < to.right; x++) {
            int colour = gfx_get(stamp->sheet, from.x + x - to.left, from.y + y - to.top);
            stamp_entry(stamp->ram, stamp->screen, x, y,
                        stamp->ram->bytes[RAM_DRAW_PALETTE + colour]);
        }
    }
}

static inline Work draw_tile(const Stamp *stamp, int sprite, Point at, Box shown)
{
    Box to = {at.x, at.y, at.x + GFX_TILE, at.y + GFX_TILE};
    Point from = sprite_corner(sprite);
    if (box_encloses(shown, to) && stamp->sheet != stamp->screen) {
        stamp_tile(stamp, sprite_rows(stamp->sheet, from), at.x, at.y, (Flip){0});
        return box_area(to);
    }
    to = box_overlap(to, shown);
    from = (Point){from.x + to.left - at.x, from.y + to.top - at.y};
    if (stamp->sheet == stamp->screen)
        draw_in_order(stamp, from, to);
    else
        stamp_strip(stamp, strip_of(stamp->sheet, from), to);
    return box_area(to);
}

// The sprites of `count` cells in a row: where they are stored if they lie side by side there, and
// otherwise in `spare`.
static inline const uint8_t *read_cells(const Ram *ram, MapLayout map, Point first, int count,
                                        uint8_t *spare)
{
    if (map_holds(map, first.x, first.y) && first.x + count <= map.width) {
        int address = map.start + first.y * map.width + first.x;
        if (address >= RAM_UPPER || address + count <= RAM_SPRITE_FLAGS)
            return ram->bytes + address;
        if (address >= RAM_SPRITE_FLAGS)
            return ram->shared_map + (address - RAM_SPRITE_FLAGS);
    }
    for (int i = 0; i < count; i++)
        spare[i] = (uint8_t)map_get(ram, map, first.x + i, first.y);
    return spare;
}

// The cells of a row that are not clipped away. The first is drawn at `at`.
typedef struct {
    const uint8_t *sprites;
    int count;
    Point at;
    int layers;
} Cells;

static Work draw_apart(const Stamp *stamp, Cells cells, Box shown)
{
    Work work = 0;
    for (int i = 0; i < cells.count; i++, cells.at.x += GFX_TILE) {
        if (map_shows(stamp->ram, cells.sprites[i], cells.layers))
            work += draw_tile(stamp, cells.sprites[i], cells.at, shown);
    }
    return work;
}

static Work draw_together(const Stamp *stamp, TileRow *row, Cells cells, Box shown)
{
    const Ram *ram = stamp->ram;
    const uint8_t *sheet = stamp->sheet;
    int first_tile = (cells.at.x + GFX_TILE - 1) >> 3;
    uint32_t drawn = 0;
    for (int i = 0; i < cells.count; i++)
        drawn |= (uint32_t)map_shows(ram, cells.sprites[i], cells.layers) << i;
    if (!drawn)
        return 0;
    int width = 0;
    for (uint32_t rest = drawn; rest; rest &= rest - 1, width += GFX_TILE) {
        size_t i = (size_t)__builtin_ctz(rest);
        tile_row_add(row, first_tile + i, sprite_rows(sheet, sprite_corner(cells.sprites[i])));
    }
    if (drawn & 1)
        width -= shown.left - cells.at.x;
    if (drawn >> (cells.count - 1))
        width -= cells.at.x + cells.count * GFX_TILE - shown.right;
    shown.top = gfx_max(shown.top, cells.at.y);
    shown.bottom = gfx_min(shown.bottom, cells.at.y + GFX_TILE);
    tile_row_draw(row, stamp, (Point){cells.at.x - first_tile * GFX_TILE, cells.at.y}, shown);
    return width * (shown.bottom - shown.top);
}

Work map_draw(Ram *ram, Box cells, Point to, int layers)
{
    Box covered = {to.x, to.y, to.x + (cells.right - cells.left) * GFX_TILE,
                   to.y + (cells.bottom - cells.top) * GFX_TILE};
    Box shown = box_overlap(covered, gfx_clip(ram));
    if (box_is_empty(shown))
        return 1;
    Box seen = {(shown.left - to.x) / GFX_TILE, (shown.top - to.y) / GFX_TILE,
                (shown.right - 1 - to.x) / GFX_TILE + 1, (shown.bottom - 1 - to.y) / GFX_TILE + 1};
    int count = seen.right - seen.left;
    MapLayout map = map_layout(ram);
    Stamp stamp;
    stamp_begin(&stamp, ram);
    bool is_gathered = stamp.kind != STAMP_PATTERNED && stamp.sheet != stamp.screen && count > 1;
    TileRow gathered;
    if (is_gathered)
        gathered = (TileRow){0};
    Work work = 0;
    for (int y = seen.top; y < seen.bottom; y++) {
        uint8_t spare[TILES_ACROSS];
        Point first = {cells.left + seen.left, cells.top + y};
        Cells row = {read_cells(ram, map, first, count, spare),
                     count,
                     {to.x + seen.left * GFX_TILE, to.y + y * GFX_TILE},
                     layers};
        work += is_gathered ? draw_together(&stamp, &gathered, row, shown)
                            : draw_apart(&stamp, row, shown);
    }
    return gfx_max(work, 1);
}

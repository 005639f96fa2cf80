#include "studio/sheet/grid.h"

Box grid_bounds(GridKind kind)
{
    static const Box bounds[GRID_KINDS] = {
        [GRID_PIXELS] = {0, 0, 128, 128},
        [GRID_TILES] = {0, 0, 128, 2 * MAP_UPPER_ROWS},
        [GRID_FLAGS] = {0, 0, SPRITES_ACROSS, SPRITES_ACROSS},
    };
    return bounds[kind];
}

static int address_of(GridKind kind, int x, int y)
{
    int index = y * grid_bounds(kind).width + x;
    if (kind == GRID_PIXELS)
        return index / 2;
    if (kind == GRID_FLAGS)
        return FLAGS_ADDRESS + index;
    // The map's lower half lies just below its upper one.
    return y < MAP_UPPER_ROWS ? MAP_ADDRESS + index : index;
}

static uint8_t cell_in(const uint8_t *bytes, GridKind kind, int x, int y)
{
    uint8_t byte = bytes[address_of(kind, x, y)];
    return kind == GRID_PIXELS ? byte >> x % 2 * 4 & 0xf : byte;
}

uint8_t grid_get(Grid grid, int x, int y)
{
    if (!box_holds(grid_bounds(grid.kind), x, y))
        return 0;
    return cell_in(grid.graphics->bytes, grid.kind, x, y);
}

void grid_set(Grid grid, int x, int y, uint8_t value)
{
    if (!box_holds(grid_bounds(grid.kind), x, y) || grid_get(grid, x, y) == value)
        return;
    uint8_t *byte = &grid.graphics->bytes[address_of(grid.kind, x, y)];
    if (grid.kind == GRID_PIXELS)
        value = (uint8_t)(x % 2 ? (*byte & 0x0f) | value << 4 : (*byte & 0xf0) | value);
    *byte = value;
    int band = grid_band(grid.kind, y);
    if (band >= 0)
        grid.graphics->changed_bands[grid.kind] |= 1U << band;
}

int grid_band(GridKind kind, int y)
{
    if (!box_holds(grid_bounds(kind), 0, y))
        return -1;
    int address = address_of(kind, 0, y);
    bool is_shared = address >= SHARED_ADDRESS && address < MAP_ADDRESS;
    return is_shared ? (address - SHARED_ADDRESS) / BAND_SIZE : -1;
}

Box grid_difference(Grid grid, const uint8_t *rom, size_t at, size_t size)
{
    Box bounds = grid_bounds(grid.kind), box = {0};
    for (int y = 0; y < bounds.height; y++) {
        for (int x = 0; x < bounds.width; x++) {
            size_t address = (size_t)address_of(grid.kind, x, y);
            if (address >= at && address < at + size &&
                grid_get(grid, x, y) != cell_in(rom, grid.kind, x, y))
                box = box_around(box, (Box){x, y, 1, 1});
        }
    }
    return box;
}
